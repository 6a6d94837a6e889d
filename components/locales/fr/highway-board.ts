import type { Messages } from '../../../src/text/format.js';

export default {
  'highway.title': 'Highway',
  'highway.tagline': 'Passez sur et sous les routes rivales.',
  'highway.option.mode': 'Mode',
  'highway.option.mode.basic': 'De base',
  'highway.option.mode.missions': 'Missions',
  'highway.option.city': 'Ville',
  'highway.option.city.random': 'Au hasard',
  'highway.option.city.players': 'Placée par les joueurs',
  'highway.option.city.none': 'Aucune',

  'highway.move.car': 'Voiture : {first:highway.type}',

  'highway.table': 'Table',
  'highway.keys':
    'Flèches : viser. Entrée : valider. U, D, E, J : monter, descendre, sortie, jonction. P : autre pilier. V : plan.',
  'highway.camera': 'Caméra',
  'highway.places': 'Places',
  'highway.hour': 'à {hour} h',
  'highway.signs': 'Libre : △ dessus, ▽ dessous',
  'highway.prompt.build': 'Choisissez une place sur l’anneau.',
  'highway.prompt.city': 'Placez {object:highway.object} sur l’anneau.',
  'highway.prompt.car': 'Choisissez une voiture.',
  'highway.warning': 'Cette sortie ferme votre dernier pilier libre : vous serez hors jeu.',
  'highway.is-out': 'Hors jeu',

  'highway.do.up': 'Monter',
  'highway.do.down': 'Descendre',
  'highway.do.exit': 'Sortie',
  'highway.do.junction': 'Jonction',
  'highway.do.shorter': 'Jonction plus basse',
  'highway.do.taller': 'Jonction plus haute',
  'highway.do.anticlockwise': 'Sens antihoraire',
  'highway.do.clockwise': 'Sens horaire',
  'highway.do.nearer': 'Plus près',
  'highway.do.farther': 'Plus loin',
  'highway.do.build': 'Construire',
  'highway.do.insist': 'Oui, sortir',
  'highway.do.plan': 'Plan',
  'highway.do.turn-left': 'Tourner à gauche',
  'highway.do.turn-right': 'Tourner à droite',
  'highway.do.raise': 'Vue plus haute',
  'highway.do.lower': 'Vue plus basse',
  'highway.do.zoom-out': 'Zoom arrière',
  'highway.do.zoom-in': 'Zoom avant',
  'highway.do.fit': 'Recadrer',

  'highway.left.cars': 'Voitures',
  'highway.left.roads': 'Routes',
  'highway.left.grey': 'Pièces grises',
  'highway.left.yellow': 'Pièces jaunes',

  'highway.mission.run': 'Série',
  'highway.mission.loop': 'Boucle',
  'highway.mission.match': 'Paire',
  'highway.mission.airport': 'Aéroport',
  'highway.mission.green': 'Parc',
  'highway.mission.rainbow': 'Arc-en-ciel',
  'highway.how.run': 'Des voitures sur trois routes de suite.',
  'highway.how.loop': 'Encerclez un immeuble ou la tour et croisez votre route.',
  'highway.how.match': 'Placez un modèle présent sur une route rivale croisée.',
  'highway.how.airport': 'Sortez sur l’aéroport, une fois.',
  'highway.how.green': 'Sortez sur le parc, une fois.',
  'highway.how.rainbow': 'Passez sous l’arche, une fois.',

  'highway.say.road':
    '{owner:seat} : route de {from} (hauteur {low}) à {to} (hauteur {high}), {cars} {cars|voiture|voitures}',
  'highway.say.over': 'dessus libre',
  'highway.say.under': 'dessous libre',
  'highway.say.open': 'pilier libre',

  'highway.rules.build': 'Construisez votre autoroute',
  'highway.rules.build.text':
    'À votre tour, posez une route de votre pilier libre à un nouveau, plus haut ou plus bas d’une pièce. L’anneau montre votre portée : évitez les autres piliers et routes. Les piliers usent vos pièces grises.',
  'highway.rules.cars': 'Croisez pour placer des voitures',
  'highway.rules.cars.text':
    'Placez une voiture, pour 1 point, chaque fois que vous êtes le premier à passer sur une route rivale, ou le premier à passer dessous. △ et ▽ montrent les passages libres.',
  'highway.rules.junction': 'Jonctions',
  'highway.rules.junction.text':
    'Un pilier coiffé d’une pièce jaune a la hauteur de votre choix, de 2 à 10, et deux routes peuvent en partir.',
  'highway.rules.city': 'La ville',
  'highway.rules.city.text':
    'Les immeubles, la tour et les pieds de l’arc-en-ciel sont des obstacles, mais pas l’aéroport ni le parc.',
  'highway.rules.exit': 'Sorties et fin',
  'highway.rules.exit.text':
    'D’un pilier de hauteur 1, une sortie au sol vaut une voiture de plus, mais ferme la branche. Si vous ne pouvez pas construire, vous êtes hors jeu.',
  'highway.rules.last-car': 'Pour gagner, placez votre dernière voiture ou restez seul en jeu.',
  'highway.rules.most-points':
    'Quand un joueur place sa dernière voiture, ou que tous sont hors jeu, le meilleur score gagne.',
  'highway.rules.missions': 'Missions',
  'highway.rules.missions.text': 'Vous choisissez le modèle de chaque voiture, et les missions ajoutent des points.',
} satisfies Messages;
