import type { Messages } from '../../../src/text/format.js';

export default {
  'tradeways.rule.paths': 'Les chemins fixent les prix',
  'tradeways.rule.paths.text':
    'Le chemin de chaque marchandise va de la carte de départ à un nombre doré : son prix. Prenez des marchandises et vendez-les. Le premier à {target} points gagne.',
  'tradeways.rule.move': 'Un coup par tour',
  'tradeways.rule.move.text':
    'Suivez votre chemin vers la droite, aussi loin que vous voulez, ou sautez sur une case de votre colonne. Au départ, prenez le chemin de votre choix. Les pions ne se bloquent jamais.',
  'tradeways.rule.take': 'Prenez une marchandise, la carte glisse',
  'tradeways.rule.take.text':
    'La marchandise de la case choisie est à vous. Sa carte monte d’un rang : les chemins et les prix changent.',
  'tradeways.rule.break': 'Un chemin peut être coupé',
  'tradeways.rule.break.text':
    'Sans carte dans la colonne suivante, un chemin s’arrête sur un × rouge. Sa marchandise n’a plus de prix : personne ne peut la vendre tant qu’une carte, glissée ou posée, ne comble pas le trou.',
  'tradeways.rule.lay': 'Posez des cartes',
  'tradeways.rule.lay.text':
    'Vous pouvez aussi poser la carte visible en haut ou en bas de votre colonne, et y aller. Cela peut réparer un chemin coupé.',
  'tradeways.rule.sell': 'Vendez au bout du chemin',
  'tradeways.rule.sell.text':
    'Sur le prix d’une marchandise, vendez-en tout votre stock, ou gardez-le. Après 8 tours chacun sans prise ni vente, le meilleur score gagne.',
  'tradeways.rule.all': 'Toutes les cartes au-dessus glissent aussi.',
  'tradeways.rule.touching': 'Elle ne pousse que les cartes qu’elle touche.',
  'tradeways.rule.forward': 'D’un nombre, sautez sur un autre, ou repartez de la carte de départ.',
  'tradeways.rule.both':
    'Vous pouvez aussi suivre votre chemin vers la gauche, même d’un nombre, ou sauter d’un nombre à un autre.',
} satisfies Messages;
