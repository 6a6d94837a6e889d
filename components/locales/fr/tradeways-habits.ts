import type { Messages } from '../../../src/text/format.js';

export default {
  'tradeways.habit.own-path': 'Gâcher ses propres chemins',
  'tradeways.habit.own-path.advice':
    'Un glissement déplace tous les chemins de la colonne. Avant de confirmer, regardez ce qu’il fait au prix de vos marchandises.',
  'tradeways.habit.open-path': 'Exposer son chemin à un glissement',
  'tradeways.habit.open-path.advice':
    'Plus vous avez d’une marchandise, plus un adversaire gagne à couper son chemin. Regardez quelles cartes il peut faire glisser, et vendez avant.',
  'tradeways.habit.cheap-sale': 'Vendre trop bas',
  'tradeways.habit.cheap-sale.advice':
    'Vous pouvez garder vos marchandises en arrivant. À un prix de 1 ou 2, il vaut souvent mieux le faire monter d’abord.',
  'tradeways.habit.missed-sale': 'Laisser passer une vente',
  'tradeways.habit.missed-sale.advice':
    'Les marchandises ne comptent qu’une fois vendues, et tout glissement peut faire chuter un prix. Saisissez une bonne vente quand elle se présente.',
  'tradeways.habit.rival-sale': 'Laisser vendre l’adversaire',
  'tradeways.habit.rival-sale.advice':
    'À chaque tour, regardez ce que vos adversaires pourraient vendre. Un glissement peut couper ce chemin ou en baisser le prix.',
  'tradeways.habit.no-plan': 'Ne pas préparer de vente',
  'tradeways.habit.no-plan.advice':
    'Prévoyez un tour d’avance : placez-vous là où votre prochain coup peut vendre la marchandise que vous avez le plus.',
  'tradeways.habit.no-cube': 'Jouer sans prendre de marchandise',
  'tradeways.habit.no-cube.advice':
    'Un coup qui ne prend ni ne vend offre un tour à vos adversaires. Prenez une marchandise, sauf bonne raison.',
} satisfies Messages;
