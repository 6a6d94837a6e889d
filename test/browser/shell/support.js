import { boardOf, buttonNamed, cleanUp, find, testEngine, textOf, until } from '../helpers.js';

export const SHORT = { game: 'tradeways', seed: 'winter', options: 'target=8 columns=4 push=all' };

export const part = (root, name) => find(root, `[part~="${name}"]`);

export const statusOf = (game) => textOf(find(game, '.status'));

export async function legalMoves(game) {
  return (await testEngine()).legalMoves(game.record);
}

/** Plays the first legal move through the API, and gives it. */
export async function playAny(game) {
  const [move] = await legalMoves(game);
  await game.play(move);
  return move;
}

/** A whole game under `SHORT`'s settings. Had Red ended with `a0`, Blue would have had a win in one. */
export const shortRecord = () => ({
  format: 1,
  game: 'tradeways',
  players: 2,
  seed: 'winter',
  options: { target: 8 },
  moves: ['c3', 'd2', 'c2', 'd2', 'c1', 'd1', 'e2', 'd1', 'e3'],
});

export const upTo = (record, count) => ({ ...record, moves: record.moves.slice(0, count) });

export const rejection = (promise) =>
  promise.then(
    () => Promise.reject(new Error('It did not reject')),
    (error) => error,
  );

/** A bot that moves only when told to. `calls` holds each request, with `answer(move)`. */
export function puppet() {
  const calls = [];
  const bot = (view, context) => new Promise((answer) => calls.push({ view, ...context, answer }));
  return { bot, calls };
}

/** Long enough for work that was wrongly started to show itself. */
export async function settle() {
  for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
}

export const fixture = async (name) => (await fetch(`/test/fixtures/widget/${name}.json`)).json();

/** Chooses moves as a person does on the board. */
export const choose = (game, ...moves) =>
  boardOf(game).dispatchEvent(new CustomEvent('crossways-choose', { detail: { moves } }));

/** Presses a button of the toolbar, or of its menu. */
export async function useTool(game, name) {
  if (!buttonNamed(part(game, 'toolbar'), name)) buttonNamed(game, 'Menu').click();
  (await until(() => buttonNamed(part(game, 'toolbar'), name))).click();
}

export async function openDialog(game, name) {
  await useTool(game, name);
  return until(() => find(game, 'dialog[open]'));
}

export const noticeOf = async (game) => textOf(await until(() => part(game, 'notice')));

const restorers = [];

/** Replaces a method until `restore`. */
export function replace(object, name, value) {
  const original = object[name];
  restorers.push(() => (object[name] = original));
  object[name] = value;
}

export function restore() {
  for (const undo of restorers.splice(0).toReversed()) undo();
}

export function fillStorage() {
  replace(Storage.prototype, 'setItem', () => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
}

/** Removes the widgets, and all that they have left in the storage and the address. */
export function forgetAll() {
  cleanUp();
  restore();
  localStorage.clear();
  sessionStorage.clear();
  history.replaceState(null, '', location.href.split('#')[0]);
}

/** The link that the Share dialog makes, taken from its box. */
export async function linkOf(game) {
  const { write } = navigator.clipboard;
  navigator.clipboard.write = () => Promise.reject(new DOMException('Denied', 'NotAllowedError'));
  const dialog = await openDialog(game, 'Share');
  buttonNamed(dialog, 'Copy a link').click();
  const link = await until(() => find(dialog, 'textarea').value);
  navigator.clipboard.write = write;
  buttonNamed(dialog, 'Close').click();
  return link;
}

/** Gives the Share dialog a file. */
export function giveFile(dialog, text) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'game.json'));
  Object.assign(find(dialog, '[type=file]'), { files: transfer.files }).dispatchEvent(new Event('change'));
}

/** The records in the storage, without what saving adds to them. */
export function storedRecords() {
  const texts = Array.from({ length: localStorage.length }, (_, place) =>
    localStorage.getItem(localStorage.key(place)),
  );
  return texts.map((text) => JSON.parse(text)).map(({ saved: _saved, savedFor: _savedFor, ...record }) => record);
}
