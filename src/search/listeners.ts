import { Field } from '../field.js';

/** The options of a search that stay on the caller's thread. */
export interface Listeners {
  signal?: AbortSignal;
  onProgress?: (progress: unknown) => void;
}

export function checkListeners(options: unknown): Listeners {
  const field = new Field(options, 'bad-option', 'options').or({});
  const { signal, onProgress } = field.object() as Listeners;
  if (signal && typeof signal.throwIfAborted !== 'function') field.get('signal').expected('signal');
  if (onProgress && typeof onProgress !== 'function') field.get('onProgress').expected('function');
  return { signal, onProgress };
}
