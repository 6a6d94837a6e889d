import type { Messages } from '../../../src/text/format.js';

export default {
  'highway.habit.grey': 'Manquer de pièces grises',
  'highway.habit.grey.advice':
    'Un pilier demande autant de pièces grises que sa hauteur, et qui ne peut plus construire est éliminé. Ne montez que si cela rapporte plus.',
  'highway.habit.dead-end': 'Fermer son dernier pilier',
  'highway.habit.dead-end.advice':
    'Une sortie termine sa branche. Construisez d’abord une jonction, pour qu’un autre pilier reste ouvert.',
  'highway.habit.missed-cars': 'Laisser passer des voitures',
  'highway.habit.missed-cars.advice':
    'Avant de construire, essayez de monter et de descendre depuis chaque pilier ouvert, et cherchez les routes marquées △ ou ▽.',
  'highway.habit.missed-mission': 'Oublier les missions',
  'highway.habit.missed-mission.advice':
    'Les missions rapportent des points en plus des voitures. Consultez-les avant de construire.',
  'highway.habit.open-roads': 'Offrir des voitures à l’adversaire',
  'highway.habit.open-roads.advice':
    'Chaque nouvelle route peut rapporter des voitures à vos adversaires. Posez-la hors de portée de leurs piliers ouverts.',
  'highway.habit.no-plan': 'Ne pas préparer la voiture suivante',
  'highway.habit.no-plan.advice':
    'Terminez votre route à portée d’une route adverse, à une hauteur qui permet de la croiser au tour suivant.',
} satisfies Messages;
