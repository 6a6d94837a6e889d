import type { Messages } from '../../../src/text/format.js';

export default {
  'highway.editor.pages': 'Que modifier',
  'highway.editor.highways': 'Routes',
  'highway.editor.city': 'Ville',
  'highway.editor.missions': 'Missions',
  'highway.editor.keys':
    'Flèches : déplacer l’élément. Entrée : ajouter une route. N : élément suivant. Suppr : retirer. V : plan.',
  'highway.editor.help.open':
    'Touchez l’endroit où finit la prochaine route. Faites glisser un support pour le déplacer.',
  'highway.editor.help.closed': 'Aucune route ne part d’ici. Touchez un autre support, ou faites glisser celui-ci.',
  'highway.editor.help.city': 'Une partie de la ville suffit. Touchez un élément pour le déplacer ou le retirer.',
  'highway.editor.help.object': 'Touchez l’endroit où se trouve {object:highway.object}.',
  'highway.editor.piece': 'Élément',
  'highway.editor.post': '{owner:seat} {number} : {kind:highway.post}, hauteur {height}',
  'highway.editor.object': '{object:highway.object} {number}',
  'highway.editor.add-road': 'Ajouter une route',
  'highway.editor.add': 'Ajouter',
  'highway.editor.car': 'Voiture {number}',
  'highway.editor.unknown': 'Inconnue',
  'highway.editor.in-run': 'A compté dans une série',
  'highway.editor.loop': 'Boucle : {object}',
  'highway.editor.matches': 'Paires',
  'highway.editor.to-pick': 'Voitures à choisir',
  'highway.editor.out': '{seat:seat} est hors jeu',
  'highway.editor.left':
    '{seat:seat} : score {score}. Reste : {cars} {cars|voiture|voitures}, {roads} {roads|route|routes}, {grey} {grey|grise|grises}, {yellow} {yellow|jaune|jaunes}.',
} satisfies Messages;
