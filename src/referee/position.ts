import type { Engine } from '../methods.js';
import type { View } from '../types.js';
import { hasSecrets } from './secrets.js';
import { Emitter, type Source, type SourceEvent } from './source.js';

/** One position with no history. It shows just what the view holds, and hands chosen moves to `onChoose` unplayed. */
export async function openPosition(engine: Engine, given: View, onChoose: (moves: string[]) => void): Promise<Source> {
  // A view written by hand may leave out what follows from the rest.
  const { view } = await engine.preview(given, []);
  const { turn, scores, winners, seat } = view;
  const knowsEnough = turn !== null && (seat === turn || !hasSecrets(view.game));
  const emitter = new Emitter<SourceEvent>();
  return {
    snapshot: {
      view,
      index: 0,
      log: [],
      moves: [],
      status: { turn, scores, winners },
      seats: [],
      you: null,
      live: false,
      handOver: false,
      allows: { move: knowsEnough, hints: knowsEnough, review: [], share: false, study: false, replace: false },
    },
    subscribe: (listener) => emitter.subscribe(listener),
    play: async (moves) => onChoose(moves),
    goTo: async () => {},
  };
}
