import type { Messages } from '../../../src/text/format.js';

export default {
  'learn.place': 'Leçon {n} sur {total}',
  'learn.list': 'Leçons',
  'learn.leave': 'Retour à la partie',
  'learn.restart': 'Recommencer la leçon',
  'learn.show': 'Montrer',
  'learn.answer': 'La solution : {move}. À vous de la jouer.',
  'learn.solved': 'Réussie',
  'learn.right': 'Bravo.',
  'learn.wrong': 'L’objectif n’est pas atteint.',
  'learn.again': 'Réessayez.',
  'learn.play': 'Jouer au niveau 1',
  'learn.finale': 'Affrontez maintenant le robot le plus facile.',
  'learn.kept': 'Votre partie précédente est dans « Mes parties ».',
  'learn.stuck': 'L’objectif ne peut plus être atteint d’ici.',

  'input.course': 'Cours',
  'learn.problem.key': 'la clé {key} est inconnue, les seules clés sont {known}',
  'learn.problem.game': 'la première leçon porte sur {game}, et un cours n’enseigne qu’un jeu',
  'learn.problem.turn': 'les réponses qui précèdent ne rendent pas la main à l’élève',
  'learn.problem.not-right': 'le test de "right" n’est pas satisfait',
} satisfies Messages;
