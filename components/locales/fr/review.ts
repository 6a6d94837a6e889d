import type { Messages } from '../../../src/text/format.js';

export default {
  'review.graph': 'Chances de gagner, coup par coup',
  'review.next': 'Erreur suivante',
  'review.next-own': 'Mon erreur suivante',
  'review.resume': 'Continuer',
  'review.practise': 'Revoir {count} {count|erreur|erreurs}',
  'review.summary': 'Bilan',
  'review.mean-loss': 'Perte moyenne',
  'review.mean-loss.about':
    'La perte moyenne mesure, en points, les chances de gagner qu’un joueur a cédées à chaque choix.',
  'review.turning-point': 'Le tournant',
  'review.costliest': 'Le tour le plus coûteux',
  'review.move': 'Coup {n}',
  'review.habit': 'Ce qui a coûté le plus, en {count} {count|tour|tours}',
  'review.downfall': 'La cause de l’élimination',
  'review.habit.lesson': 'Voir la leçon',
  'review.habit.puzzles': 'Problèmes liés',
  'review.clean': 'Une partie sans faute.',
  'review.clean.about': 'Aucun tour n’a coûté 5 points de chances de gain ou plus.',
  'review.part-of': 'Jugé avec le reste de son tour.',
  'review.go-on': 'Jusqu’ici, tout va bien. Terminez le tour.',
  'review.better': 'Mieux : {move} · {chance}',
  'review.open': 'Trouvez un meilleur coup pour {seat:seat}.',
  'review.judging': 'Vérification : {move}…',
  'review.right': 'Oui ! Il n’y a pas mieux : {move}.',
  'review.wrong': '{move} ne suffit pas. Essayez un autre coup.',
} satisfies Messages;
