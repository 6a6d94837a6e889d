import type { Messages } from '../../../src/text/format.js';

export default {
  'seat.0': 'Rouge',
  'seat.1': 'Bleu',
  'seat.2': 'Vert',
  'seat.3': 'Violet',
  'seat.4': 'Orange',
  'seat.5': 'Turquoise',

  'move.game-over': 'la partie est terminée',
  'move.not-your-turn': 'c’est à {turn:seat} de jouer, et cette vue ne montre pas ses coups',

  // `expected` and `problem` are English phrases, so these leave them out.

  'data.too-deep': 'Les données sont circulaires ou ont plus de {limit} niveaux. Passez du JSON simple.',

  'record.empty': 'Le fichier est vide. Vérifiez que c’est le bon.',
  'record.too-long': 'Une partie a au plus {limit} coups, et celle-ci en a {count}.',
  'record.too-big': 'Le fichier dépasse 1 Mo. Vérifiez que c’est le bon, ou abrégez ses notes.',
  'format.newer': 'Le format est {format}, et Crossways lit le format {newest}. Mettez Crossways à jour.',
  'option.unknown': 'L’option {name} n’existe pas. Les options sont {known}.',
  'view.not-to-move': 'Cette place n’a pas le trait. Passez la vue de la place {turn}.',

  'engine.disposed': 'Le moteur a été libéré. Créez-en un autre.',
  'engine.policy':
    "La politique de sécurité de la page interdit WebAssembly. Ajoutez 'wasm-unsafe-eval' à son script-src.",
  'engine.no-simd': 'Crossways a besoin de WebAssembly SIMD. Mettez le navigateur à jour.',
  'engine.failed': 'Le moteur s’est arrêté ({problem}). Réessayez.',
  'engine.busy': 'Deux recherches sont en cours. Attendez la fin de l’une.',
} satisfies Messages;
