import { css, html } from 'lit';
import { copy } from '../dialogs/files.js';
import type { FrameElement } from '../frame/frame-element.js';
import type { Progress } from '../solving/progress.js';
import type { Translate } from '../text/language.js';

const MOST_SQUARES = 9;

const styles = css`
  .sheet textarea {
    resize: none;
  }
`;

/** A square for each try, and nothing of the moves or the themes. */
export function resultText(
  t: Translate,
  game: string,
  { date, key }: { date: string; key: string },
  progress: Progress,
): string {
  const { misses, hints, end } = progress.resultOf(key);
  const days = progress.daysInARow(date);
  const isSolved = end === 'solved';
  const squares = '🟥'.repeat(Math.min(misses, MOST_SQUARES)) + (isSolved ? '🟩' : '⬛') + (hints > 0 ? '💡' : '');
  return [
    t('puzzle.share.heading', { game: t(`${game}.title`), date }),
    `${squares} ${isSolved ? t('puzzle.solved-in', { count: misses + 1 }) : t('puzzle.share.unsolved')}`,
    ...(days > 1 ? [t('puzzle.streak.days', { count: days })] : []),
  ].join('\n');
}

/** Copies the result with the page's address, and shows what was copied. */
export async function shareResult(host: FrameElement, result: string): Promise<void> {
  const { origin, pathname, search, protocol } = host.ownerDocument.location;
  const text = protocol.startsWith('http') ? `${result}\n${origin}${pathname}${search}` : result;
  const said = (await copy(text)) ? 'puzzle.share.copied' : 'puzzle.share.by-hand';
  host.openDialog({
    title: 'puzzle.share.title',
    styles,
    render:
      () => html`<textarea readonly rows="5" aria-label=${host.session.t('puzzle.share.title')} .value=${text}></textarea>
      <p data-news>${host.session.t(said)}</p>`,
  });
  await host.updateComplete;
  host.renderRoot.querySelector('textarea')?.select();
}
