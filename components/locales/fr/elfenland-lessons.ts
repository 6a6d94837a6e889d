import type { Messages } from '../../../src/text/format.js';

export default {
  'elfenland.lesson.ride.title': 'Rejoignez une ville',
  'elfenland.lesson.ride.text':
    'Vous êtes la botte rouge, et un de vos pions attend dans chacune des 20 villes. Pour prendre une route, payez une carte du type de son jeton.',
  'elfenland.lesson.ride.goal': 'Choisissez Beata, puis « Partir ».',
  'elfenland.lesson.ride.other':
    'C’est la route du chariot troll, vers Lapphalya. Beata est de l’autre côté, après le cochon.',
  'elfenland.lesson.ride.stay': '« Halte » termine votre voyage sur place. Choisissez d’abord Beata sur le plateau.',
  'elfenland.lesson.ride.done':
    'Une carte cochon, un pion, un point. La partie compte quatre manches, avec un voyage dans chacune.',

  'elfenland.lesson.water.title': 'Rivières et lacs',
  'elfenland.lesson.water.text':
    'Une route sans jeton est fermée, mais sur l’eau il n’en faut pas. Une rivière coûte 1 radeau dans le sens des flèches, 2 à contre-courant.',
  'elfenland.lesson.water.goal': 'Prenez deux pions en un voyage.',
  'elfenland.lesson.water.upstream': 'Beata est en amont : il y faut vos deux radeaux.',
  'elfenland.lesson.water.short':
    'Il vous reste un radeau. Choisissez aussi la ville suivante en aval, avant « Partir ».',
  'elfenland.lesson.water.lake': 'Traverser ce lac coûte vos deux radeaux.',
  'elfenland.lesson.water.stay': 'Sur place, vous ne prenez aucun pion. Suivez les flèches de la rivière.',
  'elfenland.lesson.water.done': 'Un voyage continue tant que vos cartes peuvent payer.',

  'elfenland.lesson.caravan.title': 'Routes coûteuses',
  'elfenland.lesson.caravan.text':
    'Certains trajets coûtent 2 cartes, comme le chariot troll en forêt. Sans la bonne carte, vous pouvez en payer 3 au choix, en caravane.',
  'elfenland.lesson.caravan.goal': 'Prenez deux pions de plus avec vos cinq cartes.',
  'elfenland.lesson.caravan.dead-end':
    'Cette caravane coûte 3 cartes, et aucune autre route de Dag’Amura n’a de jeton.',
  'elfenland.lesson.caravan.short': 'Payez vos 2 trolls jusqu’à Feodor ; de là, les 3 autres cartes font une caravane.',
  'elfenland.lesson.caravan.stay': 'Deux routes partent d’ici avec un jeton. Voyez laquelle mène à une autre.',
  'elfenland.lesson.caravan.done':
    'Une caravane coûte cher, mais change des cartes dépareillées en pion. Il lui faut aussi un jeton sur la route.',

  'elfenland.lesson.round.title': 'Une manche entière',
  'elfenland.lesson.round.1.text':
    'À chaque manche, vous recevez 8 cartes et un jeton secret, puis piochez trois autres jetons. Voici le dernier.',
  'elfenland.lesson.round.1.goal': 'Prenez le jeton qui va avec vos cartes.',
  'elfenland.lesson.round.1.unmatched': 'Aucune de vos cartes ne va avec ce jeton.',
  'elfenland.lesson.round.1.pile': 'La pioche est un pari, et ce qu’il vous faut est face visible.',
  'elfenland.lesson.round.2.text':
    'Chacun à son tour pose maintenant un jeton, un seul par route. Tous les transports ne vont pas sur tous les terrains.',
  'elfenland.lesson.round.2.goal': 'Posez votre dragon sur la route de Lapphalya.',
  'elfenland.lesson.round.2.road':
    'Cette route relie {a:elfenland.town} et {b:elfenland.town}. Il vous faut celle qui va de votre botte à Lapphalya.',
  'elfenland.lesson.round.2.kind': 'Vous n’avez pas de cartes pour ce jeton. Choisissez le dragon.',
  'elfenland.lesson.round.2.pass': 'Une route sans jeton reste fermée. Choisissez le dragon, puis la route.',
  'elfenland.lesson.round.3.text':
    'Bleu a posé un cochon, et tout le monde peut s’en servir. La préparation finit quand tous ont passé de suite.',
  'elfenland.lesson.round.3.goal': 'Votre itinéraire est prêt : passez.',
  'elfenland.lesson.round.3.more':
    'Vous n’avez pas de cartes pour vos autres jetons, mais Bleu en a peut-être. Inutile d’en poser plus.',
  'elfenland.lesson.round.4.text': 'Chacun voyage maintenant à son tour, avec les jetons de tous.',
  'elfenland.lesson.round.4.goal': 'Prenez votre dragon, puis le cochon de Bleu.',
  'elfenland.lesson.round.4.short': 'Choisissez Lapphalya puis Virst, avant « Partir ».',
  'elfenland.lesson.round.done':
    'Deux pions avec un seul de vos jetons. Les bons voyages empruntent les routes des autres.',

  'elfenland.lesson.obstacle.title': 'L’obstacle',
  'elfenland.lesson.obstacle.text':
    'Une fois par partie, vous pouvez poser votre obstacle sur une route qui a un jeton. Pour cette manche, elle coûte 1 carte de plus à tous.',
  'elfenland.lesson.obstacle.goal': 'Bleu se dirige vers Kihromah. Barrez-lui la route.',
  'elfenland.lesson.obstacle.behind': 'Bleu a déjà visité Lapphalya. Kihromah est de l’autre côté.',
  'elfenland.lesson.obstacle.own': 'C’est votre propre itinéraire : la carte de plus serait pour vous.',
  'elfenland.lesson.obstacle.pass':
    'Si vous passez, Bleu y va pour 1 carte. Choisissez votre obstacle, puis une route.',
  'elfenland.lesson.obstacle.done': 'Kihromah est une impasse : Bleu paie le supplément à l’aller, puis au retour.',

  'elfenland.lesson.keep.title': 'Entre les manches',
  'elfenland.lesson.keep.1.text':
    'Après le voyage, vous ne gardez que 4 cartes pour la manche suivante. Le désert vous attend, et le dragon y est le moins cher.',
  'elfenland.lesson.keep.1.goal': 'Défaussez deux cartes, et gardez tous les dragons.',
  'elfenland.lesson.keep.1.dragon': 'Chaque carte dragon paie une route de désert. Défaussez deux des autres cartes.',
  'elfenland.lesson.keep.2.text':
    'Les routes sont vidées après chaque manche. Vous gardez un des jetons que vous n’avez pas posés.',
  'elfenland.lesson.keep.2.goal': 'Gardez le jeton pour le désert.',
  'elfenland.lesson.keep.2.other': 'Ni le cochon ni l’elficycle ne traversent le désert.',
  'elfenland.lesson.keep.done':
    'La manche 3 commence avec 8 nouvelles cartes, en plus de celles que vous avez gardées.',

  'elfenland.lesson.town-card.title': 'Votre carte ville',
  'elfenland.lesson.town-card.text':
    'Chacun a une carte ville secrète. Après la manche 4, vous perdez un point par étape entre vous et cette ville. La vôtre est Mah’Davikia.',
  'elfenland.lesson.town-card.goal': 'C’est le dernier voyage. Battez les 15 points de Bleu.',
  'elfenland.lesson.town-card.away':
    'Vous finiriez à {count} étapes de Mah’Davikia, et perdriez {count} points. Rapprochez-vous-en.',
  'elfenland.lesson.town-card.near':
    'Ixara en est encore à 1 étape, ce qui coûte le point gagné. Continuez à descendre la rivière.',
  'elfenland.lesson.town-card.done':
    'Un pion et aucune pénalité font 16. Les deux pions du nord vous auraient laissé 13 points.',

  'elfenland.lesson.tie.title': 'À égalité',
  'elfenland.lesson.tie.text':
    'Les égalités sont fréquentes, et le plus de cartes en main l’emporte. Bleu a fini à 16 points, avec 2 cartes.',
  'elfenland.lesson.tie.goal': 'Atteignez 16 points, et gagnez sans partage.',
  'elfenland.lesson.tie.beata':
    'Beata rapporte un pion, mais est à 1 étape de votre ville : toujours 16, avec trop peu de cartes.',
  'elfenland.lesson.tie.dear': 'Cela fait 16, mais il faut garder plus que les 2 cartes de Bleu. Trouvez moins cher.',
  'elfenland.lesson.tie.low': 'Vous n’atteignez pas 16. Votre ville est Strykhaven, et un pion vous y attend.',
  'elfenland.lesson.tie.done':
    '16 partout, et vous gagnez aux cartes, 3 à 2. À la dernière manche, ne dépensez aucune carte pour rien.',

  'elfenland.lesson.all.title': 'Les vingt pions',
  'elfenland.lesson.all.text':
    'Avoir les 20 pions à la manche 3 termine la partie, sans compter les cartes ville. Ce lac coûte 1 radeau, ou 3 cartes au choix pour le passeur.',
  'elfenland.lesson.all.goal': 'Prenez vos deux derniers pions, de l’autre côté du lac.',
  'elfenland.lesson.all.one': 'Cela fait 19. Payez une traversée en radeau, et l’autre au passeur.',
  'elfenland.lesson.all.none': 'Vos derniers pions sont à Yttar et Grangor, toutes deux au bord du lac.',
  'elfenland.lesson.all.done':
    'Vous gagnez avec une manche d’avance. Si plusieurs joueurs ont les 20, celui qui a le plus de jetons l’emporte.',
} satisfies Messages;
