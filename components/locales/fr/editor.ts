import type { Messages } from '../../../src/text/format.js';

export default {
  'editor.setup': 'Réglages',
  'editor.players': 'Joueurs',
  'editor.turn': 'Au tour de',
  'editor.score': 'Score',
  'editor.clear': 'Vider la table',
  'editor.remove': 'Retirer',
  'editor.none': 'Rien',
  'editor.less': '{label} : moins',
  'editor.more': '{label} : plus',
  'editor.impossible': 'Impossible ici',
  'editor.doubtful': 'À vérifier ici',
  'editor.position': 'Cette position',
  'editor.of': '{seat:seat}, {piece}',
  'editor.problem': '{piece} : {problem}.',
  'editor.range': '{piece} : ici, de {min} à {max} seulement.',
  'editor.wrong': '{piece} : c’est impossible.',
  'editor.show': 'Voir',
} satisfies Messages;
