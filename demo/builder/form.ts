import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { unpackPasted } from '../../components/navigation/share-link.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import type { OptionSpec } from '../../src/games/contract.js';
import { AUTO_BOT, levelOf } from '../../src/referee/seats.js';
import type { OptionValue } from '../../src/types.js';
import { LANGUAGES } from '../frame/languages.js';
import { say } from '../frame/page.js';
import { checkbox, field, named, segments, select, selectField, valueOf } from './controls.js';
import { infoOf, KINDS, optionsText, resolveOptions, takes, withGame, type Kind, type Plan } from './plan.js';

type Change = (changes: Partial<Plan>) => void;

const PLAYERS = ['human', AUTO_BOT, 'bot:1', 'bot:2', 'bot:3', 'bot:4', 'bot:5'];
const THEMES = ['auto', 'system', 'light', 'dark'];
const USUAL_ACCENT = '#17645a';

/** A group with no fields is left out. */
const group = (code: string, ...fields: unknown[]): unknown =>
  fields.some(Boolean)
    ? html`<fieldset><legend>${say(code)}</legend>${fields.map((each) => each || nothing)}</fieldset>`
    : nothing;

function seatRow(plan: Plan, seat: number, change: Change): TemplateResult {
  const n = seat + 1;
  const nameOf = (player: string): string =>
    levelOf(player) ? say('seat.bot', { level: String(levelOf(player)) }) : say(`seat.${player.replace('bot:', '')}`);
  // The widget's own New game can choose a level between these.
  const players = Object.fromEntries([...PLAYERS, plan.seats[seat]].map((player) => [player, nameOf(player)]));
  const rename = (event: Event): void =>
    change({ names: plan.seats.map((_, each) => (each === seat ? valueOf(event) : (plan.names[each] ?? ''))) });
  const remove = (): void => change({ seats: plan.seats.toSpliced(seat, 1), names: plan.names.toSpliced(seat, 1) });
  return html`<li>
    <input aria-label=${say('seat.name', { n })} placeholder=${say('seat.unnamed')} maxlength="24" .value=${live(plan.names[seat] ?? '')} @input=${rename} />
    ${select(say('seat.player', { n }), players, plan.seats[seat], (player) => change({ seats: plan.seats.with(seat, player) }))}
    <button type="button" aria-label=${say('seat.remove', { n })} ?disabled=${plan.seats.length <= infoOf(plan.game).minPlayers} @click=${remove}>×</button>
  </li>`;
}

const seatFields = (plan: Plan, change: Change): TemplateResult =>
  html`<ol class="seats">${plan.seats.map((_, seat) => seatRow(plan, seat, change))}</ol>
    <button class="link" type="button" ?disabled=${plan.seats.length >= infoOf(plan.game).maxPlayers} @click=${() => change({ seats: [...plan.seats, AUTO_BOT] })}>${say('seat.add')}</button>`;

function optionField(plan: Plan, spec: OptionSpec, change: Change): TemplateResult {
  const code = `${plan.game}.option.${spec.name}`;
  const value = resolveOptions(plan).all[spec.name];
  const pick = (picked: OptionValue): void => change({ options: { ...plan.options, [spec.name]: picked } });
  if ('min' in spec) {
    const clamp = (event: Event): void =>
      pick(Math.min(spec.max, Math.max(spec.min, Math.round(Number(valueOf(event) || spec.default)))));
    return field(
      say(code),
      html`<input type="number" min=${spec.min} max=${spec.max} .value=${live(String(value))} @change=${clamp} />`,
    );
  }
  if (typeof value === 'boolean') return checkbox(say(code), value, pick);
  return selectField(say(code), named(code, spec.values.map(String)), String(value), pick);
}

function ruleFields(plan: Plan, change: Change): unknown[] {
  const { game } = plan;
  const { presets, options } = infoOf(game);
  const setUps = [{ name: 'standard', options: {} }, ...presets];
  const labels = {
    standard: say('standard'),
    ...named(
      `${game}.preset`,
      presets.map(({ name }) => name),
    ),
  };
  const chosen = setUps.find((setUp) => optionsText({ game, ...setUp }) === optionsText(plan))?.name ?? '';
  const pick = (picked: string): void => change({ options: setUps.find(({ name }) => name === picked)!.options });
  return [
    presets.length > 0 ? segments(say('set-up'), labels, chosen, pick) : nothing,
    options
      .filter(({ name, isRetired }) => !isRetired || name in plan.options)
      .map((spec) => optionField(plan, spec, change)),
  ];
}

/** A link from Share holds its record. Any other text stays as it is, for the preview to read or refuse. */
async function recordIn(text: string): Promise<string> {
  const bytes = await unpackPasted(text).catch(() => undefined);
  return bytes ? new TextDecoder().decode(bytes) : text;
}

export function form(plan: Plan, change: Change): TemplateResult {
  const games = Object.fromEntries(CATALOGUE.map(({ id }) => [id, say(`${id}.title`)]));
  const toggle = (name: 'daily' | 'hints' | 'takebacks' | 'persist'): unknown =>
    takes(plan, name) && checkbox(say(`field.${name}`), plan[name], (checked) => change({ [name]: checked }));
  const setter =
    (name: keyof Plan) =>
    (event: Event): void =>
      change({ [name]: valueOf(event) });
  const text = (name: 'seed' | 'marks' | 'caption', placeholder = ''): unknown =>
    takes(plan, name) &&
    field(
      say(`field.${name}`),
      html`<input maxlength="128" placeholder=${placeholder} .value=${live(plan[name])} @input=${setter(name)} />`,
    );

  // An address is taken only once it is whole, since the preview fetches it.
  const record = html`<label class="field tall"><span>${say('field.record')}</span>
    <textarea rows="4" spellcheck="false" placeholder=${say('field.record.empty')} .value=${plan.record} @change=${async (event: Event) => change({ record: await recordIn(valueOf(event)) })}></textarea>
  </label>`;
  const server = html`<input type="url" placeholder="https://games.example" .value=${plan.server} @change=${setter('server')} />`;
  const start = html`<input type="number" .value=${plan.start} @input=${setter('start')} />`;

  return html`<form class="card" aria-label=${say('settings')} @submit=${(event: Event) => event.preventDefault()}>
    ${segments(say('games.legend'), games, plan.game, (game) => change(withGame(plan, game)))}
    ${selectField(say('kind'), named('kind', Object.keys(KINDS)), plan.kind, (kind) => change({ kind: kind as Kind }))}
    ${group('group.seats', takes(plan, 'seats') && seatFields(plan, change))}
    ${group('group.rules', takes(plan, 'options') && ruleFields(plan, change), text('seed', say('field.seed.empty')))}
    ${group('group.position', takes(plan, 'record') && [record, field(say('field.start'), start)], text('marks', 'c2; e3'), text('caption'))}
    ${group('group.features', toggle('daily'), toggle('hints'), toggle('takebacks'), toggle('persist'), takes(plan, 'server') && field(say('field.server'), server))}
    ${group(
      'group.look',
      selectField(say('field.lang'), { '': say('field.lang.empty'), ...LANGUAGES }, plan.lang, (lang) =>
        change({ lang }),
      ),
      selectField(say('theme'), named('theme', THEMES), plan.theme, (theme) => change({ theme })),
      checkbox(say('field.poster'), plan.poster, (poster) => change({ poster })),
      field(
        say('field.accent'),
        html`<input type="color" .value=${live(plan.accent || USUAL_ACCENT)} @input=${setter('accent')} />`,
      ),
      plan.accent &&
        html`<button class="link" type="button" @click=${() => change({ accent: '' })}>${say('field.accent.usual')}</button>`,
    )}
  </form>`;
}
