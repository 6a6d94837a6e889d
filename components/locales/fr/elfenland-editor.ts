import type { Messages } from '../../../src/text/format.js';

export default {
  'elfenland.edit.pages': 'Zones de la table',
  'elfenland.edit.towns': 'Villes',
  'elfenland.edit.roads': 'Routes',
  'elfenland.edit.hands': 'Mains',
  'elfenland.edit.seat': 'Pièces de',
  'elfenland.edit.tools': 'Effet d’un appui sur le plateau',
  'elfenland.edit.boot': 'Botte',
  'elfenland.edit.markers': 'Pions',
  'elfenland.edit.help.boot': 'Touchez la ville où se trouve {seat:seat}.',
  'elfenland.edit.help.markers': 'Touchez chaque ville où {seat:seat} a pris son pion.',
  'elfenland.edit.help.townCard': 'Touchez la ville secrète de {seat:seat}, si vous la connaissez.',
  'elfenland.edit.help.counter': 'Touchez chaque route qui a ce jeton : {kind:elfenland.kind}.',
  'elfenland.edit.help.obstacle': 'Touchez un jeton pour y poser un obstacle.',
  'elfenland.edit.help.eraser': 'Touchez une route pour retirer son obstacle, puis son jeton.',
  'elfenland.edit.clear-roads': 'Vider les routes',
  'elfenland.edit.hand': 'Cartes en main',
  'elfenland.edit.openCounters': 'Jetons visibles',
  'elfenland.edit.secretCounters': 'Jetons cachés',
  'elfenland.edit.paid': 'Cartes payées dans cette manche',
  'elfenland.edit.discarded': 'Cartes défaussées dans cette manche',
  'elfenland.edit.obstacle': 'A encore son obstacle',
  'elfenland.edit.add': 'Ajouter : {kind:elfenland.kind}',
  'elfenland.edit.remove': 'Retirer : {kind:elfenland.kind}',
  'elfenland.edit.round': 'Manche',
  'elfenland.edit.phase': 'Phase',
  'elfenland.edit.draws': 'Jetons à piocher, celui-ci compris',
  'elfenland.edit.passes': 'Joueurs ayant passé de suite',
  'elfenland.edit.doubt.cards': '{seat:seat} ne peut pas avoir plus de {max} cartes dans cette manche.',
  'elfenland.edit.doubt.obstacles': '{players} joueurs n’ont que {players} obstacles.',
  'elfenland.edit.doubt.few-cards':
    '{seat:seat} a {count} {count|carte|cartes}, or une manche commence avec au moins {min}. En manque-t-il ?',
  'elfenland.edit.doubt.no-counters':
    '{seat:seat} n’a aucun jeton ? Certains jetons piochés ne sont ni en main ni sur une route.',
  'elfenland.edit.doubt.spent': '{seat:seat} a dépensé des cartes sans avoir voyagé dans cette manche.',
  'elfenland.edit.doubt.held': '{seat:seat} ne peut avoir que {max} {max|jeton|jetons} de ce genre dans cette manche.',
  'elfenland.edit.doubt.set-out': '{seat:seat} n’a pas encore pu quitter Elvenhold. Est-ce bien la manche {round} ?',
  'elfenland.edit.doubt.markers':
    '{seat:seat} ne peut avoir que {max} pions à ce stade. Est-ce bien la manche {round} ?',
  'elfenland.edit.doubt.cut-off':
    'Par où {seat:seat} a-t-il rejoint {town:elfenland.town} ? Il manque un pion en chemin.',
  'elfenland.edit.ask.hand': 'Quelles cartes a {seat:seat} ? Un conseil en a besoin.',
  'elfenland.edit.ask.counter': 'Quels jetons a {seat:seat} ? Un conseil en a besoin.',
  'elfenland.edit.ask.row': 'Quels jetons sont offerts à la pioche ? Un conseil en a besoin.',
  'elfenland.edit.ask.town-card':
    'Quelle est la ville secrète de {seat:seat} ? À la dernière manche, un conseil en a besoin.',
  'elfenland.edit.doubt.counters':
    '{players} joueurs n’ont que {max} jetons à poser. Ajoutez des joueurs dans « Réglages ».',
} satisfies Messages;
