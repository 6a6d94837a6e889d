import { html, nothing, type TemplateResult } from 'lit';
import { namesOf, seatsOf, titleOf } from '../../src/referee/meta.js';
import { mayShareRecord, soleHuman } from '../../src/referee/secrets.js';
import { shorten } from '../../src/text/shorten.js';
import type { GameStatus } from '../../src/types.js';
import { button, ICONS } from '../controls.js';
import { loadStudy, type Games } from '../game/games.js';
import { draftsIn, type Draft } from '../keeping/drafts.js';
import { isBlank, isOwn, type Entry } from '../keeping/entry.js';
import { allSeats, forgetSeat } from '../keeping/seats.js';
import { openReview } from '../parts/open-review.js';
import { lossText, playerText, statusText } from '../session/phrases.js';
import { translator } from '../text/language.js';
import { replaceGame } from './confirm.js';
import { downloadJson, downloadRecord } from './files.js';
import { remembered, type Row } from './saved-row.js';

const LONGEST_NAME = 80;

/** The time if it is today, or else the day, with its year if that is another. */
function whenText(tag: string, date: Date): string {
  const now = new Date();
  if (date.toDateString() === now.toDateString()) return date.toLocaleTimeString(tag, { timeStyle: 'short' });
  const year = date.getFullYear() === now.getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(tag, { year, month: 'short', day: 'numeric' });
}

/** The rows of the library's games, studies and drafts, and of what cannot be read. */
export function libraryRows(games: Games, gameTitle: (game: string) => string): () => Row[] {
  const { element, session } = games;
  const { library } = session;
  const iconButton = (label: string, icon: string, run: () => unknown): TemplateResult =>
    button(session.t(label), run, { icon, kind: 'square quiet' });

  /** Null for a game that does not replay. */
  async function learnStatus(key: string): Promise<GameStatus | null> {
    const { record } = library.get(JSON.parse(key)[0])!;
    return session.engine.status({ ...record, meta: { forfeit: record.meta?.forfeit } }).catch(() => null);
  }
  const statusAt = remembered(learnStatus, () => session.notify());
  const statusOf = ({ id, at }: Entry): GameStatus | null | undefined => statusAt(JSON.stringify([id, at]));

  function describe(entry: Entry, isShown: boolean): TemplateResult {
    const { record, study, opened, at, loss } = entry;
    const names = namesOf(record.meta).map((name) => shorten(name));
    const t = translator(session.settings.lang, {}, names);
    const seats = seatsOf(record.meta);
    const you = opened ? null : soleHuman({ seats, mode: 'play' });
    const nameOf = (seat: number): string | undefined =>
      names[seat] || (seat === you && !study ? t('player.you') : seats[seat] && shorten(playerText(t, seats[seat])));
    const players = Array.from({ length: record.players }, (_, seat) => nameOf(seat)).filter(Boolean);
    const status = statusOf(entry);
    const state = study
      ? t('games.study')
      : status && statusText(t, { view: status, you, live: status.turn === you, seats });
    const title = shorten(titleOf(record.meta), LONGEST_NAME);
    const facts = [
      title && gameTitle(record.game),
      t('games.moves', { count: record.moves.length }),
      loss !== undefined && isOwn(entry) && t('games.loss', { loss: lossText(t, loss) }),
      at > 0 && whenText(t.tag, new Date(at)),
    ];
    return html`<p><b><bdi>${title || gameTitle(record.game)}</bdi></b>${state === null ? nothing : ` · ${state ?? '…'}`}</p>
      <p class="muted">${[players.join(' – '), opened && t('games.opened')].filter(Boolean).join(' · ')}</p>
      <p class="muted">${facts.filter(Boolean).join(' · ')}</p>
      ${isShown ? html`<p class="muted best">${t('games.on-show')}</p>` : nothing}
      ${library.isStored(entry) ? nothing : html`<p class="muted mistake">${t('games.unstored')}</p>`}`;
  }

  function entryRow(entry: Entry): Row {
    const { id, at, record, study, table } = entry;
    const isShown = games.shown?.entry?.id === id;
    function open(isReviewing?: boolean): void {
      if (!isShown) return replaceGame(games, () => element.navigator.turn(() => games.resume(entry, { isReviewing })));
      element.closeDialog();
      if (isReviewing) openReview(session);
    }
    function choices(): unknown {
      const status = statusOf(entry);
      const mayReview = status && record.moves.length > 0 && (session.settings.hints || status.turn === null);
      const mayShare = !status || mayShareRecord({ record, seats: seatsOf(record.meta), mode: 'play', status });
      return [
        button(session.t(status?.turn === null || study ? 'games.open' : 'games.resume'), () => open()),
        mayReview ? iconButton('review.title', ICONS.review, () => open(true)) : nothing,
        mayShare ? iconButton('games.download', ICONS.download, () => downloadRecord(record)) : nothing,
      ];
    }
    function remove(): void {
      // Or else its table would bring it back.
      for (const seat of allSeats(library)) if (seat.table === table) forgetSeat(library, seat);
      library.remove(entry);
    }
    return { key: id, at, isShown, about: () => describe(entry, isShown), choices, remove };
  }

  function draftRow(draft: Draft): Row {
    const { key, view } = draft;
    const open = (): Promise<boolean> =>
      element.navigator.turn(async () => (await loadStudy()).editDraft(games, draft));
    return {
      key,
      at: Infinity,
      about: () => html`<p><b>${gameTitle(view.game)}</b> · ${session.t('games.draft')}</p>`,
      choices: () => button(session.t('games.resume'), () => replaceGame(games, open)),
      remove: () => library.notes.write(key),
    };
  }

  const unreadableRow = (text: string): Row => ({
    key: text,
    at: -1,
    about: () => html`<p>${session.t('games.unreadable')}</p>`,
    choices: () => iconButton('games.download', ICONS.download, () => downloadJson('saved-game', text)),
    remove: () => library.remove(text),
  });

  return () => [
    ...draftsIn(library).map(draftRow),
    ...library.entries.filter((entry) => !isBlank(entry)).map(entryRow),
    ...library.unreadable.map(unreadableRow),
  ];
}
