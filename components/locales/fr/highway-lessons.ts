import type { Messages } from '../../../src/text/format.js';

export default {
  'highway.lesson.over.title': 'Passez dessus',
  'highway.lesson.over.text':
    'Vous jouez Rouge. À chaque tour, posez une route de votre dernier pilier à l’anneau qui l’entoure. Passez sur une route rivale, et vous placez une voiture.',
  'highway.lesson.over.goal': 'Choisissez la pointe de la flèche, puis « Bâtir ».',
  'highway.lesson.over.exit':
    'Une sortie terminerait votre autoroute. Choisissez « Monter », et croisez la route de Bleu.',
  'highway.lesson.over.miss': 'Cette route ne croise rien de Bleu. Visez le long de la flèche.',
  'highway.lesson.over.done': 'Votre voiture est sur la route. Placez vos 10 voitures pour gagner.',

  'highway.lesson.under.title': 'Passez dessous',
  'highway.lesson.under.text':
    'Chaque pilier a 1 pièce de plus ou de moins que le précédent. Pour se croiser, il faut un quart de pièce d’écart : en montant ici, vous heurteriez la route de Bleu.',
  'highway.lesson.under.goal': 'Choisissez « Descendre », et passez sous la route de Bleu.',
  'highway.lesson.under.over':
    'Vous passez dessus, ce qui compte aussi. Cette fois, choisissez « Descendre » et passez dessous.',
  'highway.lesson.under.miss': 'Cette route ne croise rien de Bleu. Visez le long de la flèche.',
  'highway.lesson.under.done':
    'Chaque route rivale offre deux voitures : une à la première route qui passe dessus, une à la première qui passe dessous.',

  'highway.lesson.junction.title': 'Jonctions',
  'highway.lesson.junction.text':
    'Votre route est déjà passée dessous : seul le dessus (△) compte encore. Une jonction a la hauteur de votre choix, et vous en avez trois.',
  'highway.lesson.junction.goal': 'Repassez dessus, avec une jonction haute.',
  'highway.lesson.junction.under':
    'Vous repassez dessous, et seule la première fois compte. Choisissez « Jonction », et montez-la à 5.',
  'highway.lesson.junction.miss':
    'Aucun croisement ne vous vaut de voiture. Choisissez « Jonction », montez-la à 5, et visez par-dessus la route de Bleu.',
  'highway.lesson.junction.done':
    'Deux routes peuvent partir d’une jonction : votre autoroute peut maintenant bifurquer.',

  'highway.lesson.exit.title': 'Prenez une sortie',
  'highway.lesson.exit.1.text':
    'Une sortie vers le sol vaut une voiture, mais seulement d’un pilier de hauteur 1. Votre dernier pilier est à 2, et votre jonction à 3.',
  'highway.lesson.exit.1.goal': 'Construisez un pilier de hauteur 1.',
  'highway.lesson.exit.1.high':
    'Ce pilier a une hauteur de {height}. Choisissez « Descendre », depuis le pilier de hauteur 2.',
  'highway.lesson.exit.2.text': 'Vous voilà à la bonne hauteur. Une sortie coûte une route, et aucune pièce.',
  'highway.lesson.exit.2.goal': 'Construisez une sortie depuis votre nouveau pilier.',
  'highway.lesson.exit.2.road':
    'Cela finit sur un autre pilier. Choisissez l’anneau de votre pilier le plus bas, puis « Sortie ».',
  'highway.lesson.exit.done':
    'Une sortie ferme sa branche. Votre jonction reste libre : sans pilier libre, vous seriez hors jeu.',

  'highway.lesson.supplies.title': 'À court de pièces',
  'highway.lesson.supplies.1.text':
    'Routes et pièces ne reviennent jamais, et qui ne peut pas construire est hors jeu. Un pilier coûte sa hauteur en pièces grises. Il vous en reste 3.',
  'highway.lesson.supplies.1.goal': 'Construisez de façon à pouvoir construire au prochain tour.',
  'highway.lesson.supplies.1.spent':
    'Cela coûte vos 3 pièces grises : vous seriez hors jeu au prochain tour. « Descendre » n’en coûte que 1.',
  'highway.lesson.supplies.2.text':
    'Bleu a posé la dernière de ses 15 routes, et sera hors jeu au prochain tour. Le dernier en jeu gagne, peu importent les voitures.',
  'highway.lesson.supplies.2.goal': 'Construisez encore une fois.',
  'highway.lesson.supplies.done':
    'Bleu est hors jeu : vous gagnez. Surveillez les routes et les pièces qui restent, à côté de chaque nom.',

  'highway.lesson.last-car.title': 'La dernière voiture',
  'highway.lesson.last-car.text':
    'En passant sur et sous Bleu, vous avez placé 9 de vos 10 voitures. Une route qui compte encore montre △ pour dessus, ou ▽ pour dessous.',
  'highway.lesson.last-car.goal': 'Placez votre dernière voiture, et gagnez.',
  'highway.lesson.last-car.miss':
    'Cette route ne vaut aucune voiture. Cherchez un △ sur l’autoroute de Bleu, ou prenez une sortie.',
  'highway.lesson.last-car.done':
    'Voilà tout le jeu de base. L’autre mode, « Missions », se joue aux points : 1 par voiture, et d’autres pour chaque mission.',

  'highway.lesson.run.title': 'Série et paire',
  'highway.lesson.run.1.text':
    'En mode Missions, des voitures sur trois de vos routes de suite font une série, pour 2 points de plus. Vous en avez deux de suite.',
  'highway.lesson.run.1.goal': 'Faites une série, en croisant la rampe du taxi de Bleu.',
  'highway.lesson.run.1.other': 'Cela fait une série, mais il vous faut la rampe du taxi pour la suite.',
  'highway.lesson.run.1.miss': 'Cette route ne vaut aucune voiture : vous en restez à deux. Croisez la rampe de Bleu.',
  'highway.lesson.run.2.text':
    'Vous choisissez le modèle de chaque voiture, et en avez une de chaque. Un modèle présent sur la route croisée fait une paire, pour 1 point de plus.',
  'highway.lesson.run.2.goal': 'Choisissez la voiture qui fait la paire avec celle de Bleu.',
  'highway.lesson.run.2.other':
    'Le modèle {type:highway.type} n’est pas sur la route croisée. La voiture de Bleu est un taxi.',
  'highway.lesson.run.done': 'Cette route a rapporté 4 points : 1 pour la voiture, 2 pour la série et 1 pour la paire.',

  'highway.lesson.airport.title': 'Vers l’aéroport',
  'highway.lesson.airport.text':
    'Une sortie sur l’aéroport ou dans le parc vaut 2 points de plus. Une route sous l’arc-en-ciel en vaut 1. Chacun compte une fois par joueur.',
  'highway.lesson.airport.goal': 'Sortez sur l’aéroport, en passant sous l’arc-en-ciel.',
  'highway.lesson.airport.green':
    'Le parc vaut 2 aussi, mais le chemin de l’aéroport ajoute le point de l’arc-en-ciel.',
  'highway.lesson.airport.short': 'Le pied de la sortie doit être sur l’aéroport. Visez droit vers son centre.',
  'highway.lesson.airport.pillar':
    'Voilà le point de l’arc-en-ciel, mais seule une sortie compte sur l’aéroport. Choisissez « Sortie ».',
  'highway.lesson.airport.miss': 'Vous manquez l’arc-en-ciel. Visez entre ses pieds, depuis votre pilier le plus bas.',
  'highway.lesson.airport.done':
    '4 points : 1 pour la voiture de la sortie, 1 pour l’arc-en-ciel et 2 pour l’aéroport.',

  'highway.lesson.loop.title': 'Encerclez la tour',
  'highway.lesson.loop.text':
    'Croisez votre propre route pour fermer une boucle. Chaque immeuble ou tour à l’intérieur vaut 1 point, une fois.',
  'highway.lesson.loop.goal': 'Fermez votre boucle autour de la tour.',
  'highway.lesson.loop.open': 'La boucle est encore ouverte. Croisez votre propre rampe, au début de votre autoroute.',
  'highway.lesson.loop.done':
    'Le mode Missions finit quand un joueur place sa dernière voiture, ou que tous sont hors jeu. Le meilleur score gagne, même hors jeu.',
} satisfies Messages;
