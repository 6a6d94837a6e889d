import { css, html, nothing } from 'lit';
import { TableClient } from '../../src/online/client.js';
import type { Clock } from '../../src/online/types.js';
import { newGameOptions } from '../../src/records/index.js';
import { asFailure } from '../../src/text/english.js';
import { button } from '../controls.js';
import { BOT_SEATS, choiceField, countField, optionFields, seatField, setupStyles } from '../dialogs/setup-fields.js';
import { usualSetup } from '../dialogs/setup.js';
import type { Dialog } from '../frame/dialog.js';
import type { Games } from '../game/games.js';
import { causeText } from '../session/phrases.js';
import type { Notice } from '../session/session.js';
import { translator } from '../text/language.js';
import { venueOf } from './host.js';
import { tableScreen } from './online-game.js';
import { clockText } from './phrases.js';
import { NameField } from './pieces.js';
import { nameStyles } from './styles.js';

const CLOCKS: (Clock | null)[] = [
  null,
  { minutes: 3, increment: 3 },
  { minutes: 10, increment: 5 },
  { minutes: 20, increment: 10 },
  { minutes: 45, increment: 20 },
  { days: 1 },
  { days: 3 },
  { days: 7 },
];

const styles = css`
  ${setupStyles}
  ${nameStyles}
  .sheet > .actions {
    display: grid;
  }
`;

/** Seats, a clock and options for a table. */
export async function friendDialog(games: Games): Promise<Dialog> {
  const { element, session } = games;
  const { info, options } = await usualSetup(games);
  const seats = Array<string>(info.minPlayers).fill('human');
  const terms = { clock: CLOCKS[0], hints: false, takebacks: session.settings.takebacks };
  const name = new NameField(session);
  let isOpening = false;
  let problem: Notice['cause'] | undefined;

  async function open(): Promise<void> {
    if (isOpening) return;
    [isOpening, problem] = [true, undefined];
    session.notify();
    name.save();
    try {
      // Every option, since the server may be of a release with other defaults.
      const setup = { game: info.id, seats, options: newGameOptions(info, options), ...terms };
      const client = await TableClient.open(venueOf(games), setup, { name: name.value });
      element.closeDialog();
      await element.navigator.turn(() => tableScreen(games, client)).catch((error: unknown) => session.fail(error));
    } catch (error) {
      problem = asFailure(error);
      session.dispatch('crossways-error', { code: problem.code, message: problem.message });
    }
    isOpening = false;
    session.notify();
  }

  function tableSeatField(seat: number): unknown {
    // Not the names of the game on show.
    const t = translator(session.settings.lang);
    const person = t(seats.slice(0, seat).includes('human') ? 'online.friend' : 'player.you');
    return seatField(session, t, { seats, seat, players: ['human', ...BOT_SEATS], person });
  }

  function switchField(term: 'hints' | 'takebacks'): unknown {
    const { t } = session;
    if (!session.settings[term]) return nothing;
    return choiceField(session, {
      label: t(`online.${term}`),
      about: t(`online.${term}.about`),
      values: [false, true],
      value: terms[term],
      name: String,
      set: (isOn) => (terms[term] = isOn),
    });
  }

  return {
    title: 'ui.friend',
    styles,
    render() {
      const { t } = session;
      const clock = choiceField(session, {
        label: t('online.clock'),
        about: terms.clock && 'minutes' in terms.clock ? t('online.clock.about') : undefined,
        values: CLOCKS,
        value: terms.clock,
        name: (each) => clockText(t, each),
        set: (each) => (terms.clock = each),
      });
      return html`<div class="fields stack">
          ${name.render(open)} ${clock} ${countField(session, seats, info, 'human')} ${[...seats.keys()].map(tableSeatField)}
          ${switchField('hints')} ${switchField('takebacks')}
        </div>
        ${optionFields(session, info, options)}
        <div class="actions row">
          ${problem && html`<p class="blunder" role="alert">${causeText(t, problem)}</p>`}
          ${button(t(isOpening ? 'online.connecting' : 'online.create'), open, { kind: 'primary', disabled: isOpening })}
        </div>`;
    },
  };
}
