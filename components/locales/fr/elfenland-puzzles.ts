import type { Messages } from '../../../src/text/format.js';

export default {
  'puzzle.title.markers': 'Prenez {count} {count|pion|pions}',
  'puzzle.title.points': 'Finissez à {count} {count|point|points}',
  'puzzle.goal.markers':
    'Vous jouez {seat:seat}. Prenez {count} {count|pion|pions} en un voyage, avec vos cartes en main.',
  'puzzle.goal.points':
    'Vous jouez {seat:seat}. Finissez votre dernier voyage à {count} {count|point|points} : vos pions, moins 1 par étape jusqu’à votre ville.',
  'puzzle.hint.end': 'Un des meilleurs voyages finit à {town:elfenland.town}',
  'puzzle.hint.start': 'Partez vers {town:elfenland.town}',
  'puzzle.hint.stay': 'Aucun voyage ne vaut mieux que de rester sur place',
  'puzzle.short.markers':
    'Après l’étape {n}, vers {town:elfenland.town}, vos cartes prennent au plus {count} {count|pion|pions} au lieu de {other}',
  'puzzle.short.points':
    'Après l’étape {n}, vers {town:elfenland.town}, vous finissez au mieux à {count} {count|point|points} au lieu de {other}',
  'puzzle.short.stop': 'Vous vous arrêtez trop tôt : ces cartes mènent plus loin',
} satisfies Messages;
