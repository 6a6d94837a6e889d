import type { Messages } from '../../../src/text/format.js';

export default {
  'elfenland.learn.1': 'Prenez vos pions',
  'elfenland.learn.1.text':
    'Tous partent d’Elvenhold. Votre pion attend dans chacune des 20 autres villes : allez le prendre. À chaque manche, recevez des cartes, piochez et posez des jetons, puis voyagez.',
  'elfenland.learn.2': 'Piochez et posez des jetons',
  'elfenland.learn.2.text':
    'Vous recevez un jeton secret et en piochez trois. Chacun à son tour en pose un sur une route vide, jusqu’à ce que tous passent. Il fixe le transport de la route pour tous : utilisez aussi ceux des autres.',
  'elfenland.learn.3': 'Payez en cartes',
  'elfenland.learn.3.text':
    'Pour prendre une route, payez 1 ou 2 cartes du type de son jeton, selon le tableau, ou 3 cartes au choix en caravane. Une route sans jeton est fermée. Voyagez tant que vous pouvez payer.',
  'elfenland.learn.4': 'Rivières et lacs',
  'elfenland.learn.4.text':
    'Sur l’eau, pas de jeton. Payez 1 radeau pour suivre les flèches, 2 pour les remonter. Mare Magnum coûte 2 radeaux, et Mare Nebulae {count}.',
  'elfenland.learn.boatman': 'Le passeur traverse Mare Nebulae pour 3 cartes au choix.',
  'elfenland.learn.5': 'Obstacles',
  'elfenland.learn.5.text':
    'Une fois par partie, posez votre obstacle sur une route qui a un jeton. Pour cette manche, elle coûte 1 carte de plus à tous.',
  'elfenland.learn.stack': 'Plusieurs obstacles par route sont permis.',
  'elfenland.learn.6': 'Quatre manches',
  'elfenland.learn.6.text': 'Entre les manches, gardez au plus 4 cartes et 1 jeton, et les routes sont vidées.',
  'elfenland.learn.classic': 'Vous recevez 8 cartes de plus.',
  'elfenland.learn.amigo': 'Votre main remonte à 8 cartes.',
  'elfenland.learn.7': 'Qui gagne',
  'elfenland.learn.goal': 'Après la manche 4, vous perdez un point par étape entre vous et votre carte ville secrète.',
  'elfenland.learn.end':
    'Chaque pion vaut un point. Le meilleur score gagne, puis le plus de cartes. Avoir les 20 à la manche 3 termine la partie.',
  'elfenland.learn.tie':
    'Les égalités sont fréquentes : gardez des cartes à la manche 4. Si la partie finit plus tôt, le plus de jetons l’emporte.',
} satisfies Messages;
