import { html, nothing, type TemplateResult } from 'lit';
import type { Figures } from '../../src/types.js';
import { ICONS } from '../controls.js';
import { icon } from '../icon.js';
import type { Translate } from '../text/language.js';
import type { Classroom } from './classroom.js';
import type { Lesson } from './types.js';

export const TICK = 'm5 13 4.5 4.5L19 7';

const CODE = /^[\w-]+(\.[\w-]+)+$/;

/** A lesson's text. An author's own words are never read as a template. */
export const wordsOf = (t: Translate, text: string, figures?: Figures): string =>
  CODE.test(text) ? t(text, figures) : text;

/** Every lesson, with a tick on those solved, and then the game that ends the course. */
export function lessonList(classroom: Classroom, current: Lesson): TemplateResult {
  const { host, lessons, solved } = classroom;
  const { session } = host;
  const { t } = session;
  const go = (work: () => unknown) => (): void => {
    host.closeDialog();
    session.attempt(work);
  };
  return html`<ol class="lessons" aria-label=${t('learn.list')}>
    ${lessons.map((lesson, place) => {
      const isSolved = solved.includes(lesson.id);
      return html`<li>
        <button aria-current=${lesson === current ? 'step' : nothing} @click=${go(() => classroom.open(lesson))}>
          <span class="disc ${isSolved ? 'solved' : ''}" aria-hidden="true">${isSolved ? icon(TICK) : place + 1}</span>
          <span>${wordsOf(t, lesson.title)}</span>
          ${isSolved ? html`<span class="unseen">(${t('learn.solved')})</span>` : nothing}
        </button>
      </li>`;
    })}
    <li>
      <button @click=${go(() => classroom.playFinale())}><span class="disc">${icon(ICONS.play)}</span>${t('learn.play')}</button>
    </li>
  </ol>`;
}
