// The seats with their supplies, and the mission sheet.

import { html, nothing, type TemplateResult } from 'lit';
import { CITY, POINTS } from '../../../src/games/highway/names.js';
import type { HighwayMissions, HighwayObjectKind, HighwayView } from '../../../src/games/highway/types.js';
import { icon } from '../../icon.js';
import type { BoardElement } from '../board-element.js';
import { seatBadge, seatCard } from '../seats.js';

const STACK = 'M5 8c0-4 14-4 14 0v8c0 4-14 4-14 0Zm0 0c0 4 14 4 14 0';
const SUPPLY_ICONS = {
  cars: 'M2 16v-4l4-1 3-5h7l3 5 3 1v4Zm4 2h2m8 0h2',
  roads: 'M3 20 9 4h6l6 16Zm9-3v-2m0-4V9',
  grey: STACK,
  yellow: STACK,
};

export const MISSIONS_ICON = 'M6 21V4h12l-3 4 3 4H6';

const { run, loop, match, area, rainbow } = POINTS;
const MISSION_POINTS = { run, loop, match, airport: area, green: area, rainbow };

/** The objects of which each mission needs one. */
const SITES: Record<string, HighwayObjectKind[] | undefined> = {
  loop: ['building', 'tower'],
  airport: ['airport'],
  green: ['green'],
  rainbow: ['rainbow'],
};

/** The missions that can be scored in a city of these objects, with their points. */
export const missionsAmong = (objects: readonly HighwayObjectKind[]): [string, number][] =>
  Object.entries(MISSION_POINTS).filter(([name]) => SITES[name]?.some((kind) => objects.includes(kind)) ?? true);

/** How many times a seat has done each mission. */
const missionCounts = ({ runs, loops, matches, airport, green, rainbow }: HighwayMissions): Record<string, number> => ({
  run: runs,
  loop: loops.length,
  match: matches,
  airport: Number(airport),
  green: Number(green),
  rainbow: Number(rainbow),
});

export function seats(board: BoardElement<HighwayView>): TemplateResult {
  const { view, t } = board;
  const cards = view.supplies.map((supply, seat) => {
    const counts = Object.entries(SUPPLY_ICONS).map(([piece, path]) => {
      const name = t(`highway.left.${piece}`);
      const count = supply[piece as keyof typeof SUPPLY_ICONS];
      return html`<span class=${piece} title=${name}>${icon(path)}<span class="unseen">${name} </span>${count}</span>`;
    });
    const holdings = html`<div class="supply">${view.out.includes(seat) ? t('highway.is-out') : counts}</div>`;
    return seatCard(board, seat, holdings, view.options.mode === 'basic' ? view.scores[seat] + supply.cars : undefined);
  });
  return html`<ul class="seats">${cards}</ul>`;
}

/** A small board shows the sheet only when it is `asked` for. */
export function missionSheet({ view, t }: BoardElement<HighwayView>, asked: boolean): TemplateResult {
  const counts = view.missions.map(missionCounts);
  const objects = view.phase === 'city' ? CITY : view.city.map(({ kind }) => kind);
  const missions = missionsAmong(objects).map(([mission, points]) => {
    const doers = counts.map(({ [mission]: count }, seat) =>
      count
        ? html`${seatBadge(seat)}<span class="unseen">${t(`seat.${seat}`)}</span>${count > 1 ? count : nothing}`
        : nothing,
    );
    return html`<li><b class="gain">+${points}</b><b>${t(`highway.mission.${mission}`)}</b>${doers}<small>${t(`highway.how.${mission}`)}</small></li>`;
  });
  return html`<ul class="missions ${asked ? 'asked' : ''}" tabindex="0" aria-label=${t('highway.option.mode.missions')}>${missions}</ul>`;
}
