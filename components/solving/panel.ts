import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { infoOf } from '../../src/games/catalogue.js';
import { today } from '../../src/referee/meta.js';
import { shorten } from '../../src/text/shorten.js';
import { button, ICONS } from '../controls.js';
import { icon } from '../icon.js';
import { movesText, say } from '../session/phrases.js';
import { chiefFault, lineButton, reasonList } from '../session/reasons.js';
import type { Translate } from '../text/language.js';
import type { Solving } from './solving.js';
import type { Step } from './state.js';

const TICK = 'm5 13 4.5 4.5L19 7';
const FLAME = 'M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2.5-5 0 2 1 3 2 3 1-3 0-6 1.5-10Z';

/** What is said of the latest thing that happened. */
interface Feedback {
  tone: 'plain' | 'busy' | 'hint' | 'right' | 'wrong';
  icon: string;
  title: string;
  body?: unknown;
  /** A button that plays a line out. */
  watch?: unknown;
}

function stepText({ session }: Solving, { moves, view, reasons }: Step): TemplateResult {
  const { t, kit } = session;
  const move = moves.length > 1 ? movesText(session, moves) : kit.describeMove(t, moves[0], view);
  return html`<li>${reasons[0] ? t('puzzle.step', { move, reason: say(t, reasons[0]) }) : move}</li>`;
}

const dailyEnd = ({ setting: { daily, progress } }: Solving): string | undefined =>
  daily && progress.resultOf(daily.key).end;

const dailyEndText = (state: Solving): string =>
  state.session.t(`puzzle.${dailyEnd(state)}-${state.setting.daily!.date === today() ? 'today' : 'before'}`);

function ending(state: Solving): Feedback {
  const { session, source, start, steps, tries, isGivenUp, isDone } = state;
  const { t } = session;
  const [move, ...line] = source.record.moves.slice(start.index);
  const solved = tries > 1 ? t('puzzle.solved-in', { count: tries }) : t('puzzle.solved');
  return {
    tone: isGivenUp ? 'plain' : 'right',
    icon: isGivenUp ? ICONS.idea : TICK,
    title: isGivenUp ? t('puzzle.solution') : dailyEnd(state) === 'shown' ? dailyEndText(state) : solved,
    body: html`<ol>${steps.map((step) => stepText(state, step))}</ol>`,
    watch: isDone && lineButton(session, { move, line }, 'square quiet', start),
  };
}

/** The result of a daily puzzle that was finished on an earlier visit, until it is taken up again. */
function earlierEnd(state: Solving): string | undefined {
  const { source, steps, misses, isGivenUp } = state;
  const isTakenUp = source.attempt || steps.length > 0 || misses > 0 || isGivenUp;
  return isTakenUp ? undefined : dailyEnd(state);
}

function feedback(state: Solving): Feedback | undefined {
  const { session, source, start, hints, hintsShown } = state;
  const { t, kit } = session;
  const { moves = [], judgement } = source.attempt ?? {};
  if (state.isGivenUp || source.isSolved) return ending(state);
  if (source.attempt && !judgement) return { tone: 'busy', icon: ICONS.ask, title: t('puzzle.judging') };
  if (judgement?.outcome === 'wrong') {
    const { reasons = [], refutation } = judgement;
    const watch =
      refutation && lineButton(session, { move: moves[0], line: [...moves.slice(1), ...refutation] }, 'square quiet');
    return {
      tone: 'wrong',
      icon: ICONS.close,
      title: t('puzzle.wrong'),
      body: reasonList(session, chiefFault(reasons)),
      watch,
    };
  }
  if (hintsShown > 0) {
    const body = reasonList(session, [hints[hintsShown - 1]]);
    return { tone: 'hint', icon: ICONS.hint, title: t('hints.title'), body };
  }
  const end = earlierEnd(state);
  if (end) return { tone: end === 'solved' ? 'right' : 'plain', icon: TICK, title: dailyEndText(state) };
  if (!judgement) return undefined;
  const { log, view } = source.snapshot;
  const since = log.slice(log.findLastIndex(({ seat }) => seat === start.you) + 1);
  const body = since
    .slice(0, 1)
    .map(({ seat, move }) => html`<p>${t('puzzle.reply', { seat, move: kit.describeMove(t, move, view) })}</p>`);
  return { tone: 'right', icon: TICK, title: t('puzzle.right'), body };
}

const feedbackCard = ({ tone, icon: shape, title, body, watch }: Feedback): unknown =>
  keyed(
    title,
    html`<div class="feedback boxed scrolls ${tone}" part="feedback" data-news tabindex="0">
      <span class="sign">${icon(shape)}</span>
      <p class="outcome">${title}</p>
      <div class="details">${body}</div>
      ${watch || nothing}
    </div>`,
  );

function goalText({ session, setting, start, task }: Solving): string {
  const { t, kit } = session;
  if (!setting.mistake) return say(t, task.goal);
  const each = setting.mistake.map((part) => kit.describeMove(t, part, start.view));
  const move = kit.describeChoice?.(t, setting.mistake) ?? each.join(' → ');
  return t('puzzle.goal.mistake', { seat: start.you, move });
}

/** The readings of the rules that differ from the usual ones. A board shows its numbers and switches itself. */
function rulesNote({ session: { t }, start: { view } }: Solving): TemplateResult {
  const notes = infoOf(view.game).options.flatMap(({ name, default: usual }) => {
    const [code, value] = [`${view.game}.option.${name}`, view.options[name]];
    return typeof value === 'string' && value !== usual
      ? t('puzzle.option', { name: t(code), value: t(`${code}.${value}`) })
      : [];
  });
  return html`<span class="muted">${notes.join(t('ui.separator'))}</span>`;
}

export const themeName = (t: Translate, theme: string): string =>
  say(t, { code: `puzzle.theme.${theme}`, figures: {}, text: shorten(theme) });

const themeList = ({ session: { t }, puzzle }: Solving): TemplateResult =>
  html`<ul class="themes row wraps" aria-label=${t('puzzle.themes')}>
    ${puzzle.themes.map((theme) => html`<li>${themeName(t, theme)}</li>`)}
  </ul>`;

function streak({ session: { t }, setting: { daily, progress } }: Solving): TemplateResult {
  const count = daily ? progress.daysInARow(daily.date) : progress.streak;
  return html`<p class="streak row ${count > 0 ? 'burning' : ''}" part="streak">
    ${icon(FLAME)}<b class="count" aria-hidden="true">${count}</b>
    <b class="words">${t(daily ? 'puzzle.streak.days' : 'puzzle.streak', { count })}</b>
    ${!daily && progress.best > count ? html`<span class="words muted">${t('puzzle.streak.best', { count: progress.best })}</span>` : nothing}
  </p>`;
}

function buttons(state: Solving): unknown[] {
  const { session, setting, source, hints, hintsShown } = state;
  const { t } = session;
  const { share } = setting;
  const onward = setting.onward();
  if (state.isGivenUp || source.isSolved || earlierEnd(state)) {
    return [
      share && button(t('ui.share'), share, { icon: ICONS.share, kind: 'primary' }),
      button(t(onward.label), () => session.attempt(onward.run), { kind: share ? '' : 'primary' }),
    ];
  }
  const disabled = !source.snapshot.allows.move || (!!source.attempt && !source.attempt.judgement);
  const hasMore = hintsShown === 0 || hintsShown < hints.length;
  const hint = button(
    t(hintsShown > 0 && hasMore ? 'puzzle.hint.more' : 'hints.title'),
    () => session.run(state.hint()),
    {
      icon: ICONS.hint,
      disabled: disabled || !hasMore,
    },
  );
  return [
    session.settings.hints ? hint : nothing,
    button(t('puzzle.solution'), () => session.run(state.showSolution()), { disabled }),
  ];
}

/** Each puzzle has its own buttons, so that the focus goes to its board, and not from Next to Solution. */
export function panel(state: Solving): TemplateResult {
  const { puzzle, setting, isDone } = state;
  const said = feedback(state);
  return html`<div class="solving">
    <p class="goal boxed" part="goal"><span data-news>${goalText(state)} ${rulesNote(state)}</span></p>
    ${keyed(state, html`<div class="choices row">${buttons(state)}</div>`)}
    <div class="said">${said && feedbackCard(said)}</div>
    ${isDone && puzzle.themes.length > 0 ? themeList(state) : nothing}
    ${setting.showsStreak ? streak(state) : nothing}
  </div>`;
}
