import { html } from 'lit';
import type { Dialog } from '../frame/dialog.js';
import type { Session } from '../session/session.js';

/** What the engine believes of the secrets, from the view on show. The game must have any to guess. */
export async function guessDialog({ t, kit, engine, snapshot }: Session): Promise<Dialog> {
  const sentences = await kit.describeGuess!(t, snapshot!.view, engine);
  return { title: 'study.guess', render: () => sentences.map((sentence) => html`<p class="guess">${sentence}</p>`) };
}
