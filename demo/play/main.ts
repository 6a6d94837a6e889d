// The home page: one table a game, each made when it is first chosen and kept while another is on show.

import { SERVER } from '../server.js';

const tables = document.querySelector<HTMLElement>('.tables')!;
const choices = [...document.querySelectorAll<HTMLInputElement>('[name="game"]')];
const language = document.querySelector<HTMLSelectElement>('[name="lang"]')!;
const first = tables.firstElementChild!;
const widgets = new Map([[first.getAttribute('game')!, first]]);
if (SERVER) first.setAttribute('server', SERVER);

function createWidget(game: string): Element {
  const widget = document.createElement('crossways-game');
  widget.setAttribute('game', game);
  widget.setAttribute('seats', first.getAttribute('seats')!);
  widget.setAttribute('persist', `site-${game}`);
  if (SERVER) widget.setAttribute('server', SERVER);
  return widget;
}

function showGame(game: string): void {
  const widget = widgets.get(game) ?? createWidget(game);
  widgets.set(game, widget);
  if (!widget.isConnected) tables.replaceChildren(widget);
  for (const choice of choices) choice.checked = choice.value === game;
  document.querySelector('#named-game')!.textContent = `"${game}"`;
}

/** Keeps a choice in the address, so that a reload or a copied link shows the same. */
function remember(name: string, value: string): void {
  const address = new URL(location.href);
  address.searchParams.set(name, value);
  address.hash = '';
  history.replaceState(null, '', address);
}

for (const choice of choices) {
  choice.addEventListener('change', () => {
    remember('game', choice.value);
    showGame(choice.value);
  });
}
language.addEventListener('change', () => {
  remember('lang', language.value);
  tables.lang = language.value;
});

const asked = new URLSearchParams(location.search);
const askedGame = choices.find((choice) => choice.value === asked.get('game'));
if (askedGame) showGame(askedGame.value);
tables.lang = language.value =
  [...language.options].find((option) => option.value === asked.get('lang'))?.value ?? 'en';
