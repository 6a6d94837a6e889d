import type { Messages } from '../../../src/text/format.js';

export default {
  'highway.rules.build': 'Construisez votre autoroute',
  'highway.rules.build.text':
    'À votre tour, posez une route de votre pilier libre à un nouveau, plus haut ou plus bas d’une pièce. L’anneau montre votre portée : évitez les autres piliers et routes. Les piliers usent vos pièces grises.',
  'highway.rules.cars': 'Croisez pour placer des voitures',
  'highway.rules.cars.text':
    'Placez une voiture, pour 1 point, chaque fois que vous êtes le premier à passer sur une route rivale, ou le premier à passer dessous. Une route peut en rapporter plusieurs. △ et ▽ montrent les passages libres.',
  'highway.rules.one-way': 'Une nouvelle route commence toujours avec ses deux passages libres.',
  'highway.rules.both-ways': 'Une route posée au-dessus d’une autre en a déjà une dessous, et inversement.',
  'highway.rules.gap': 'Quand deux routes se croisent, l’une doit être plus haute d’au moins un quart de pièce.',
  'highway.rules.junction': 'Jonctions',
  'highway.rules.junction.text':
    'Un pilier coiffé d’une pièce jaune a la hauteur de votre choix, de 2 à 10, et deux routes peuvent en partir.',
  'highway.rules.city': 'La ville',
  'highway.rules.city.text':
    'Les immeubles, la tour et les pieds de l’arc-en-ciel sont des obstacles, mais pas l’aéroport ni le parc.',
  'highway.rules.placing': 'Les joueurs les placent d’abord à tour de rôle.',
  'highway.rules.exit': 'Sorties et fin',
  'highway.rules.exit.text':
    'Seul un pilier de hauteur 1 permet une sortie au sol : elle vaut une voiture de plus, mais ferme la branche. Si vous ne pouvez pas construire, vous êtes hors jeu.',
  'highway.rules.supplies': 'Routes et pièces ne reviennent jamais : surveillez votre réserve, sous votre nom.',
  'highway.rules.most-cars':
    'Quand tous les joueurs en jeu ont posé leurs routes, le plus de voitures gagne. À égalité, celui qui joue après l’emporte.',
  'highway.rules.last-car': 'Pour gagner, placez votre dernière voiture ou restez seul en jeu.',
  'highway.rules.most-points':
    'Quand un joueur place sa dernière voiture, ou que tous sont hors jeu, le meilleur score gagne.',
  'highway.rules.missions': 'Missions',
  'highway.rules.missions.text': 'Vous choisissez le modèle de chaque voiture, et les missions ajoutent des points.',
} satisfies Messages;
