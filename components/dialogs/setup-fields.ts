// The choices that begin a game: who plays each seat, and the options.

import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { GameInfo } from '../../src/games/contract.js';
import { MAX_LEVEL, MIN_LEVEL, nearestLevel } from '../../src/levels.js';
import { defaultOf, newGameOptions } from '../../src/records/index.js';
import { AUTO_BOT, botAt, DEFAULT_BOT, isBot, levelOf } from '../../src/referee/seats.js';
import type { Options, OptionValue } from '../../src/types.js';
import { seatBadge } from '../boards/seats.js';
import { playerText } from '../session/phrases.js';
import type { Session } from '../session/session.js';
import type { Translator } from '../text/language.js';

export const setupStyles = css`
  .fields + .fields {
    padding-top: 12px;
    border-top: 1px solid var(--_line);
  }
  .choice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 8px;
  }
  .choice > .row {
    flex: 1000 1 0;
    min-width: min-content;
    overflow-wrap: normal;
  }
  /* A list whose words need more room takes a line of its own. */
  .choice select {
    flex: auto;
    min-width: 60%;
    max-width: 100%;
  }
  .choice small {
    width: 100%;
  }
  .choice [type='checkbox'] {
    width: 24px;
    height: 24px;
    margin: 7px 0;
    accent-color: var(--_accent);
  }
  .fields [type='range'] {
    width: 60%;
    height: 32px;
    margin: -4px 0;
    margin-inline-start: auto;
    accent-color: var(--_accent);
  }
  .presets {
    align-items: stretch;
  }
  .presets .button {
    display: block;
    flex: 1;
    padding: 8px 10px;
    text-align: start;
  }
  .presets small {
    display: block;
    font-size: 12px;
    font-weight: 400;
  }
`;

export const range = (min: number, max: number): number[] =>
  Array.from({ length: max - min + 1 }, (_, step) => min + step);

export const BOT_SEATS = range(MIN_LEVEL, MAX_LEVEL).map(botAt);

export interface Choice<T> {
  label: unknown;
  /** A line under the field. */
  about?: string;
  values: readonly T[];
  value: T;
  name(value: T): string;
  set(value: T): void;
}

export function choiceField<T>(
  session: Session,
  { label, about, values, value, name, set }: Choice<T>,
): TemplateResult {
  const pick = (place: number): void => {
    set(values[place]);
    session.notify();
  };
  return html`<label class="choice">
    <span class="row">${label}</span>
    ${
      typeof value === 'boolean'
        ? html`<input type="checkbox" .checked=${live(value)} @change=${() => pick(Number(!value))} />`
        : html`<select @change=${(event: Event) => pick((event.target as HTMLSelectElement).selectedIndex)}>
          ${values.map((each) => html`<option .selected=${live(each === value)}>${name(each)}</option>`)}
        </select>`
    }
    ${about && html`<small class="muted">${about}</small>`}
  </label>`;
}

/** Changes the length of `seats` in place. A new seat goes to `newcomer`. */
export const countField = (session: Session, seats: string[], info: GameInfo, newcomer: string): TemplateResult =>
  choiceField(session, {
    label: session.t('setup.players'),
    values: range(info.minPlayers, info.maxPlayers),
    value: seats.length,
    name: String,
    set: (count) => seats.splice(0, Infinity, ...range(0, count - 1).map((seat) => seats[seat] ?? newcomer)),
  });

function playerName(t: Translator, player: string): string {
  if (player === AUTO_BOT) return t('setup.bot-auto');
  return BOT_SEATS.includes(player) ? t(`setup.bot-${levelOf(player)}`) : playerText(t, player);
}

/** Changes one of `seats` in place. The list has whole levels, and a slider under it the tenths. */
export function seatField(
  session: Session,
  t: Translator,
  { seats, seat, players, person }: { seats: string[]; seat: number; players: readonly string[]; person?: string },
): TemplateResult {
  const player = seats[seat];
  const level = levelOf(player);
  const isBetween = level > 0 && !players.includes(player);
  const slide = (event: Event): void => {
    seats[seat] = botAt(nearestLevel((event.target as HTMLInputElement).valueAsNumber));
    session.notify();
  };
  const list = choiceField(session, {
    label: html`${seatBadge(seat)}${t(`seat.${seat}`)}`,
    values: isBetween ? players.toSpliced(players.indexOf(botAt(Math.ceil(level))), 0, player) : players,
    value: player,
    name: (each) => (each === 'human' && person) || playerName(t, each),
    set: (each) => (seats[seat] = each),
  });
  return html`${list}${
    level > 0
      ? html`<input type="range" min=${MIN_LEVEL} max=${MAX_LEVEL} step="0.1" aria-label=${t('setup.level', { seat })} .value=${live(String(level))} @input=${slide} />`
      : nothing
  }`;
}

/** Changes `seats` in place. With `info`, the number of players can be changed too. */
export const seatFields = (
  session: Session,
  seats: string[],
  players: readonly string[],
  info?: GameInfo,
): TemplateResult =>
  html`<div class="fields stack">
    ${info && countField(session, seats, info, seats.findLast(isBot) ?? DEFAULT_BOT)}
    ${seats.map((_, seat) => seatField(session, session.t, { seats, seat, players }))}
  </div>`;

/** Only the options that are not at their default, so that the others follow the options before them. */
export function ownOptions(info: GameInfo, given: Options): Options {
  const options = newGameOptions(info, given);
  const own = info.options.filter((spec) => options[spec.name] !== defaultOf(spec, options));
  return Object.fromEntries(own.map(({ name }) => [name, options[name]]));
}

function presetButtons(session: Session, info: GameInfo, chosen: Options): TemplateResult {
  const { t } = session;
  const touched = info.presets.flatMap(({ options }) => Object.keys(options));
  const current = ownOptions(info, chosen);
  const preset = (code: string, options: Options): TemplateResult => {
    const own = ownOptions(info, options);
    const pick = (): void => {
      for (const name of touched) delete chosen[name];
      Object.assign(chosen, own);
      session.notify();
    };
    return html`<button class="button" part="button" aria-pressed=${touched.every((name) => current[name] === own[name])} @click=${pick}>
      ${t(code)} <small>${t(`${code}.about`)}</small>
    </button>`;
  };
  return html`<div class="presets row" role="group" aria-label=${t('setup.presets')}>
    ${preset('setup.standard', {})} ${info.presets.map(({ name, options }) => preset(`${info.id}.preset.${name}`, options))}
  </div>`;
}

/** Changes `chosen` in place. */
export function optionFields(session: Session, info: GameInfo, chosen: Options): TemplateResult {
  const { t } = session;
  const options = newGameOptions(info, chosen);
  const offered = info.options.filter(({ name, isRetired }) => !isRetired || name in chosen);
  const fields = offered.map((spec) => {
    const code = `${info.id}.option.${spec.name}`;
    const about = t(`${code}.about`);
    return choiceField<OptionValue>(session, {
      label: t(code),
      about: about === `${code}.about` ? undefined : about,
      values: 'values' in spec ? spec.values : range(spec.min, spec.max),
      value: options[spec.name],
      name: (each) => (typeof each === 'string' ? t(`${code}.${each}`) : String(each)),
      set: (each) => (chosen[spec.name] = each),
    });
  });
  return html`<div class="fields stack">${info.presets.length > 0 ? presetButtons(session, info, chosen) : nothing}${fields}</div>`;
}
