// The sentences that more than one element says.

import { CrosswaysError } from '../../src/errors.js';
import { isBot, levelOf } from '../../src/referee/seats.js';
import { shownStatus, type Snapshot } from '../../src/referee/source.js';
import type { Statement, Status } from '../../src/types.js';
import type { Translate, Translator } from '../text/language.js';
import type { Notice, Session } from './session.js';

/** A statement in the player's language, or in its own English if its code, or that of its problem, is unknown here. */
export function say(t: Translate, { code, figures, text }: Statement): string {
  const translated = t(code, figures);
  const lacksProblem = translated.includes(`${figures.problem}`) && !text.includes(`${figures.problem}`);
  return translated === code || lacksProblem ? text : translated;
}

export const sayAll = (t: Translate, statements: readonly Statement[]): string =>
  statements.map((statement) => say(t, statement)).join(t('ui.separator'));

export const percent = (t: Translate, chance: number): string => t('ui.percent', { n: Math.round(chance * 100) });

/** A mean loss, in points of winning chance. */
export const lossText = ({ tag }: Translator, loss: number): string =>
  (loss * 100).toLocaleString(tag, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** As many as a notice has room for. */
const WARNINGS_SHOWN = 3;

function warningsText(t: Translate, warnings: readonly Statement[]): string {
  const count = warnings.length - WARNINGS_SHOWN;
  const shown = warnings.slice(0, WARNINGS_SHOWN).map((warning) => say(t, warning));
  return [...shown, ...(count > 0 ? [t('warning.more', { count })] : [])].join('\n');
}

export function causeText(t: Translate, cause: Notice['cause']): string {
  if (typeof cause === 'string') return t(cause);
  if (!(cause instanceof CrosswaysError)) return warningsText(t, cause);
  const problem = say(t, { code: cause.rule, figures: cause.figures, text: cause.text });
  if (cause.index !== undefined) return t('error.at-move', { n: cause.index + 1, problem });
  return cause.code === 'illegal-move' && cause.rule !== 'error.bot' ? t('error.move', { problem }) : problem;
}

// English does without `Intl`, whose first use would hold up a board's first picture.
export const levelText = ({ tag }: Translator, level: number): string =>
  tag === 'en' ? String(level) : level.toLocaleString(tag);

export function playerText(t: Translator, player: string): string {
  if (levelOf(player)) return t('player.level', { n: levelText(t, levelOf(player)) });
  return isBot(player) ? player : t(`player.${player}`);
}

/** Whose turn it is in the position on show, or who won. */
export function statusText(
  t: Translate,
  shown: Snapshot | (Pick<Snapshot, 'you' | 'live' | 'seats'> & { view: Status }),
): string {
  const { you, live, seats } = shown;
  const { turn, winners } = 'moves' in shown ? shownStatus(shown) : shown.view;
  if (turn === null) {
    if (winners.length > 1) return t('status.shared', { seats: winners });
    return t(winners[0] === you ? 'status.you-win' : 'status.wins', { seat: winners[0] });
  }
  if (live && turn === you) return t('status.your-turn');
  return t(live && isBot(seats[turn]) ? 'status.thinking' : 'status.turn', { seat: turn });
}

/** One move, or several in a row, in a few words. */
export const movesText = ({ t, kit, snapshot }: Session, moves: readonly string[]): string =>
  kit.describeChoice?.(t, moves) ?? moves.map((move) => kit.describeMove(t, move, snapshot!.view)).join(' → ');
