import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { registeredBoards } from '../../components/boards/contract.js';
import { DEFAULT_BOT } from '../../src/referee/seats.js';
import { translator } from '../../components/text/language.js';
import type { OptionSpec } from '../../src/games/contract.js';
import type { OptionValue } from '../../src/types.js';
import { checkbox, field, segments, select, selectField, valueOf } from './controls.js';
import { infoOf, resolveOptions, withGame, type Plan } from './plan.js';

type Change = (changes: Partial<Plan>) => void;

const PLAYERS = {
  human: 'Person',
  'bot:1': 'Bot 1, easiest',
  'bot:2': 'Bot 2',
  'bot:3': 'Bot 3',
  'bot:4': 'Bot 4',
  'bot:5': 'Bot 5, hardest',
};
const LANGUAGES = { '': 'As the page', en: 'English', fr: 'Français', 'zh-Hant': '繁體中文' };
const THEMES = { auto: 'Automatic', light: 'Light', dark: 'Dark' };
const USUAL_ACCENT = '#17645a';

const say = (game: string, code: string): string => translator('en', registeredBoards().get(game)?.messages)(code);

export const titleOf = (game: string): string => say(game, `${game}.title`);

function seatRow(plan: Plan, seat: number, change: Change): TemplateResult {
  const colour = say(plan.game, `seat.${seat}`);
  const rename = (event: Event): void => change({ names: Object.assign([...plan.names], { [seat]: valueOf(event) }) });
  const remove = (): void => change({ seats: plan.seats.toSpliced(seat, 1), names: plan.names.toSpliced(seat, 1) });
  return html`<li>
    <input aria-label="Name of seat ${seat + 1}" placeholder=${colour} maxlength="24" .value=${live(plan.names[seat] ?? '')} @input=${rename} />
    ${select(`Player of seat ${seat + 1}`, PLAYERS, plan.seats[seat], (player) => change({ seats: plan.seats.with(seat, player) }))}
    <button type="button" aria-label="Remove seat ${seat + 1}" ?disabled=${plan.seats.length <= infoOf(plan.game).minPlayers} @click=${remove}>×</button>
  </li>`;
}

function optionField(plan: Plan, spec: OptionSpec, change: Change): TemplateResult {
  const code = `${plan.game}.option.${spec.name}`;
  const label = say(plan.game, code);
  const value = resolveOptions(plan).all[spec.name];
  const pick = (picked: OptionValue): void => change({ options: { ...plan.options, [spec.name]: picked } });
  if ('min' in spec) {
    const clamp = (event: Event): void =>
      pick(Math.min(spec.max, Math.max(spec.min, Math.round(Number(valueOf(event) || spec.default)))));
    return field(
      label,
      html`<input type="number" min=${spec.min} max=${spec.max} .value=${live(String(value))} @change=${clamp} />`,
    );
  }
  if (typeof value === 'boolean') return checkbox(label, value, pick);
  const choices = Object.fromEntries(spec.values.map((word) => [word, say(plan.game, `${code}.${word}`)]));
  return selectField(label, choices, String(value), pick);
}

export function form(plan: Plan, change: Change): TemplateResult {
  const info = infoOf(plan.game);
  const games = Object.fromEntries([...registeredBoards().keys()].map((game) => [game, titleOf(game)]));
  return html`<form class="card" aria-label="Settings" @submit=${(event: Event) => event.preventDefault()}>
    ${segments('Game', games, plan.game, (game) => change(withGame(plan, game)))}
    <fieldset>
      <legend>Seats</legend>
      <ol class="seats">${plan.seats.map((_, seat) => seatRow(plan, seat, change))}</ol>
      <button class="link" type="button" ?disabled=${plan.seats.length >= info.maxPlayers} @click=${() => change({ seats: [...plan.seats, DEFAULT_BOT] })}>Add a seat</button>
    </fieldset>
    <fieldset>
      <legend>Rules</legend>
      ${info.options.map((spec) => optionField(plan, spec, change))}
      ${field('Seed', html`<input maxlength="128" placeholder="A new deal each time" .value=${plan.seed} @input=${(event: Event) => change({ seed: valueOf(event) })} />`)}
    </fieldset>
    <fieldset>
      <legend>Help</legend>
      ${checkbox('Hints', plan.hints, (hints) => change({ hints }))}
      ${checkbox('Takebacks', plan.takebacks, (takebacks) => change({ takebacks }))}
      ${checkbox('Resume after a reload', plan.persist, (persist) => change({ persist }))}
    </fieldset>
    <fieldset>
      <legend>Look</legend>
      ${selectField('Language', LANGUAGES, plan.lang, (lang) => change({ lang }))}
      ${selectField('Theme', THEMES, plan.theme, (theme) => change({ theme }))}
      ${field('Accent colour', html`<input type="color" .value=${live(plan.accent || USUAL_ACCENT)} @input=${(event: Event) => change({ accent: valueOf(event) })} />`)}
      <button class="link" type="button" ?hidden=${!plan.accent} @click=${() => change({ accent: '' })}>Use the usual colour</button>
    </fieldset>
  </form>`;
}
