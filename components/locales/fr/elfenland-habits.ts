import type { Messages } from '../../../src/text/format.js';

export default {
  'elfenland.habit.short-journey': 'Laisser des pions à portée',
  'elfenland.habit.short-journey.advice':
    'Essayez plusieurs trajets avant de partir. Rivières, caravanes et demi-tours peuvent chacun ajouter une ville.',
  'elfenland.habit.stranded': 'Isoler une ville',
  'elfenland.habit.stranded.advice':
    'Un pion dont vous avez pris tous les voisins vous coûtera un détour. Finissez un coin de la carte avant de le quitter.',
  'elfenland.habit.spent-cards': 'Dépenser des cartes pour peu',
  'elfenland.habit.spent-cards.advice':
    'Les cartes gardées servent à la manche suivante. Renoncez à une dernière étape coûteuse, et choisissez le trajet le moins cher.',
  'elfenland.habit.town-card': 'Finir loin de sa carte ville',
  'elfenland.habit.town-card.advice':
    'À la dernière manche, chaque étape entre votre botte et votre carte ville coûte un point. Préparez ce voyage en partant de la fin.',
  'elfenland.habit.early-pass': 'Passer avec un jeton à poser',
  'elfenland.habit.early-pass.advice':
    'La planification s’arrête dès que tous passent à la suite. Posez d’abord les jetons dont vous avez besoin.',
  'elfenland.habit.idle-counter': 'Poser des jetons hors de son trajet',
  'elfenland.habit.idle-counter.advice':
    'Imaginez d’abord tout le voyage. Posez ensuite les jetons qui le relient, sur des routes que vos cartes peuvent payer.',
  'elfenland.habit.dear-counter': 'Rendre son voyage trop coûteux',
  'elfenland.habit.dear-counter.advice':
    'Les mêmes villes coûtent souvent moins de cartes. Consultez les coûts, et posez chaque jeton là où il ne demande qu’une carte.',
  'elfenland.habit.obstacle': 'Mal choisir le moment de l’obstacle',
  'elfenland.habit.obstacle.advice':
    'Vous n’avez qu’un obstacle par partie. Posez-le sur une route dont un adversaire a besoin et pas vous, une fois les vôtres en place.',
  'elfenland.habit.no-cards': 'Prendre des jetons sans les cartes',
  'elfenland.habit.no-cards.advice':
    'Un jeton vous sert surtout avec des cartes de son type. Regardez votre main avant de choisir.',
} satisfies Messages;
