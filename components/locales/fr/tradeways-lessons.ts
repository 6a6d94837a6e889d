import type { Messages } from '../../../src/text/format.js';

export default {
  'tradeways.lesson.take.title': 'Servez-vous',
  'tradeways.lesson.take.text':
    'Vous jouez Rouge, et faites du commerce. De la carte de départ, à gauche, suivez un chemin aussi loin que vous voulez, et prenez la marchandise de votre case.',
  'tradeways.lesson.take.goal': 'Allez sur une gemme, comme celle de la flèche.',
  'tradeways.lesson.take.other':
    'Cette case a une autre marchandise ({good:tradeways.good}). Les gemmes sont les losanges bleus.',
  'tradeways.lesson.take.number': 'Les nombres dorés servent à vendre, et vous n’avez encore rien à vendre.',
  'tradeways.lesson.take.done':
    'La gemme est à vous, et sa carte est montée d’un rang. Chaque marchandise prise décale ainsi les chemins.',

  'tradeways.lesson.sell.title': 'Vendez-la',
  'tradeways.lesson.sell.text':
    'Chaque marchandise a un chemin de la carte de départ à un nombre doré : son prix. Allez-y pour en vendre tout votre stock.',
  'tradeways.lesson.sell.goal': 'Suivez votre chemin jusqu’au bout, et vendez vos 3 cubes de thé.',
  'tradeways.lesson.sell.kept':
    'C’est la bonne case, mais vous avez gardé le thé. Aucun prix ne dépasse 4 : choisissez « Vendre ».',
  'tradeways.lesson.sell.space': 'On ne vend que sur un nombre doré, tout à droite.',
  'tradeways.lesson.sell.done': '3 cubes de thé à 4 font 12 points. Le premier à 32 gagne.',

  'tradeways.lesson.slide.title': 'Montez un prix',
  'tradeways.lesson.slide.text':
    'Vous pouvez aussi sauter sur une case de votre colonne. Prendre une marchandise fait monter sa carte, et toutes celles au-dessus : les prix changent.',
  'tradeways.lesson.slide.goal': 'Vos gemmes se vendent à 1. Sautez, et faites-les monter à 4.',
  'tradeways.lesson.slide.cut':
    'Cela éloigne la carte du haut du chemin des gemmes. C’est celle du bas qui doit bouger.',
  'tradeways.lesson.slide.above':
    'Les cartes en dessous ne bougent pas : le chemin des gemmes reste le même. Servez-vous sur la carte qu’il traverse.',
  'tradeways.lesson.slide.empty': 'Rien ne glisse si vous ne prenez pas de marchandise.',
  'tradeways.lesson.slide.done':
    'Vos 3 gemmes valent maintenant 12 points au lieu de 3. Choisir une case montre les nouveaux prix avant de jouer.',

  'tradeways.lesson.mend.title': 'Réparez un chemin',
  'tradeways.lesson.mend.text':
    'Sans carte, un chemin s’arrête sur un ×, et sa marchandise ne se vend plus. Vous pouvez aller sur une nouvelle carte, posée en haut ou en bas de votre colonne.',
  'tradeways.lesson.mend.goal': 'Le prix de la soie est ×. Posez une carte pour réparer son chemin.',
  'tradeways.lesson.mend.above':
    'Le trou est à l’autre bout de la colonne. Cherchez le × où s’arrête le chemin de la soie.',
  'tradeways.lesson.mend.number': 'Le chemin de la soie n’atteint aucun nombre : personne ne peut en vendre.',
  'tradeways.lesson.mend.slide':
    'Le trou est toujours là. Choisissez une case de la nouvelle carte, en bas de votre colonne.',
  'tradeways.lesson.mend.done':
    'La nouvelle carte comble le trou, et la soie retrouve un prix. En glissant, elle peut couper d’autres chemins.',

  'tradeways.lesson.keep.title': 'Sachez attendre',
  'tradeways.lesson.keep.1.text':
    'Une vente, c’est tout ou rien. Si le prix est bas, vous pouvez aller sur le nombre et garder vos marchandises.',
  'tradeways.lesson.keep.1.goal': 'Allez sur le prix du thé, 1, et gardez votre thé.',
  'tradeways.lesson.keep.1.sold': 'Vous bradez vos 3 cubes de thé pour {points} points. Choisissez « Garder ».',
  'tradeways.lesson.keep.1.space': 'Cette fois, suivez votre chemin jusqu’au nombre doré.',
  'tradeways.lesson.keep.2.text':
    'Le coup de Bleu a fait monter le thé à 4. D’un nombre doré, vous pouvez sauter directement sur un autre.',
  'tradeways.lesson.keep.2.goal': 'Sautez sur le nouveau prix du thé, et vendez.',
  'tradeways.lesson.keep.2.kept': 'Inutile d’attendre : le thé ne se vendra jamais à plus de 4.',
  'tradeways.lesson.keep.2.other': 'Rien ne se vend là. Suivez le chemin du thé, de la carte de départ à son nombre.',
  'tradeways.lesson.keep.3.text':
    'D’un nombre doré, vous pouvez aussi repartir de la carte de départ, par le chemin de votre choix.',
  'tradeways.lesson.keep.3.goal': 'Repartez, et prenez une marchandise au choix.',
  'tradeways.lesson.keep.3.empty': 'Il n’y a pas de marchandise là. Choisissez une case qui en a encore une.',
  'tradeways.lesson.keep.done':
    'Attendre a rapporté 12 points au lieu de 3. Voilà tout le cycle : prendre, faire monter le prix, vendre, repartir.',

  'tradeways.lesson.break.title': 'Coupez un chemin',
  'tradeways.lesson.break.text':
    'Bleu a 29 points et 3 gemmes, et peut les vendre d’un saut. Même à 1, ce serait la victoire.',
  'tradeways.lesson.break.goal': 'Coupez le chemin des gemmes, pour empêcher Bleu de vendre.',
  'tradeways.lesson.break.mended':
    'La nouvelle carte comble le trou. Les gemmes se vendent à {to}, et Bleu gagne quand même.',
  'tradeways.lesson.break.whole':
    'Le chemin des gemmes est intact : Bleu vend et gagne. Faites glisser la carte qu’il traverse.',
  'tradeways.lesson.break.done':
    'Les gemmes affichent × : Bleu ne peut plus les vendre. Gardez un œil sur les stocks de vos adversaires.',

  'tradeways.lesson.win.title': 'Atteignez 32',
  'tradeways.lesson.win.text':
    'Qui atteint 32 points gagne aussitôt. Vous en avez 21, et trois sortes de marchandises, mais un coup n’en vend qu’une.',
  'tradeways.lesson.win.goal': 'Trouvez la vente gagnante.',
  'tradeways.lesson.win.short': '{count} × {price} font {points} points, et il vous en faut 11.',
  'tradeways.lesson.win.unsold':
    'Les marchandises ne valent rien avant la vente. Sautez sur un nombre doré, et vendez.',
  'tradeways.lesson.win.done':
    '4 cubes de soie à 3 font 12, soit 33 points. Ni le plus gros stock ni le prix le plus haut n’était le bon choix.',

  'tradeways.lesson.idle.title': 'Une fin tranquille',
  'tradeways.lesson.idle.text':
    'Après 8 tours chacun sans prise ni vente, la partie s’arrête et le meilleur score gagne. Vous êtes en tête, et il ne manque qu’un tel coup.',
  'tradeways.lesson.idle.goal': 'Terminez la partie avant que Bleu ne vende.',
  'tradeways.lesson.idle.took':
    'Prendre une marchandise remet le compte à zéro, et Bleu en a 7 à vendre. Allez sur une case vide.',
  'tradeways.lesson.idle.done': 'Vous gagnez, 21 à 18. Les invendus de Bleu ne comptent pas.',
} satisfies Messages;
