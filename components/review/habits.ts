// A habit's name, its advice and the ways to work on it, for the review and for "My games".

import { html, nothing, type TemplateResult } from 'lit';
import { button, ICONS } from '../controls.js';
import { loadChunk } from '../loading/chunk.js';
import type { Screen } from '../navigation/screen.js';
import type { Session } from '../session/session.js';
import { addCatalogue } from '../text/language.js';
import { REVIEW_MESSAGES } from './messages.js';

addCatalogue('review', REVIEW_MESSAGES);

/** The `remedies` of `boards/<game>/habits.ts`: by a habit's name, the id of its lesson and the theme of its puzzles. */
export type Remedies = Record<string, { lesson?: string; theme?: string } | undefined>;

const FILES = import.meta.glob<Remedies>('../boards/*/habits.ts', { import: 'remedies' });

/** Fetches the habits' texts too. */
export async function loadRemedies(game: string): Promise<Remedies> {
  const load = FILES[`../boards/${game}/habits.ts`];
  return load ? loadChunk(load) : {};
}

/** What to do about the habit of that code. */
export function adviceOn({ t, workOn }: Session, code: string, remedies: Remedies): TemplateResult {
  const [game, , name] = code.split('.');
  const { lesson, theme } = remedies[name] ?? {};
  const way = (label: string, icon: string, screen: Screen): unknown =>
    workOn?.offers(screen) ? button(t(label), () => workOn.open(screen), { icon }) : nothing;
  return html`<p>${t(`${code}.advice`)}</p>
    <p class="row wraps remedies">
      ${lesson && way('review.habit.lesson', ICONS.learn, { kind: 'lesson', game, id: lesson })}
      ${theme && way('review.habit.puzzles', ICONS.idea, { kind: 'practice', game, theme })}
    </p>`;
}
