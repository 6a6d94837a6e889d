// Hints from games of every level and size, and each thing that they claim. Nothing here names a game.
import { expect } from 'vitest';
import { legalMove } from '../../src/binding/moves.js';
import { playLine } from '../../src/games/lines.js';
import { gameOf, openView } from '../../src/queries/views.js';
import { inEnglish } from '../../src/text/english.js';

const LEVELS = [1, 2, 3, 4, 5];

/**
 * Analyses from a seeded game for each set-up, whose seats take the levels in turn. Every `stride`th position gives
 * its own hints, and the best of them beside the move played.
 */
export function analysesOf(core, setups, { stride = 1, iterations = 60 } = {}) {
  let seats = 0;
  return setups.flatMap((setup, seed) => {
    const levels = Array.from({ length: setup.players }, () => LEVELS[seats++ % LEVELS.length]);
    const match = core.match(core.newGame({ ...setup, seed }));
    const found = [];
    for (let played = seed, seat = match.status().turn; seat !== null; played++, seat = match.status().turn) {
      const view = match.view(seat);
      const level = levels[seat];
      const move = core.chooseMove(view, level > 3 ? { level, iterations } : { level });
      if (played % stride === 0) {
        const { hints } = core.analyse(view, { iterations, lines: 3 });
        found.push({ view, hints });
        const moves = [hints[0].move, move];
        if (move !== hints[0].move) found.push({ view, hints: core.analyse(view, { iterations, moves }).hints });
      }
      match.play(move);
    }
    return found;
  });
}

/** A set-up for each number of seats, which takes the options in turn. */
export const setupsOf = ({ id, minPlayers, maxPlayers }, options = [{}]) =>
  Array.from({ length: Math.max(maxPlayers - minPlayers + 1, options.length) }, (_, index) => ({
    game: id,
    players: minPlayers + (index % (maxPlayers - minPlayers + 1)),
    options: options[index % options.length],
  }));

/** A hint's line, replayed by previews for as long as they can. `joins` matches a move that continues a turn. */
export function turnsOf(core, start, { move, line }, joins) {
  const turns = [];
  let before = start;
  for (const [index, each] of [move, ...line].entries()) {
    if (before.turn === null) break;
    const { legal, view: after, effects } = core.preview(before, each);
    if (!legal) break;
    const last = turns.at(-1);
    if (last?.seat !== before.turn || !joins?.test(each))
      turns.push({ seat: before.turn, before, moves: [], effects: [] });
    const turn = Object.assign(turns.at(-1), { after, depth: index + 1 });
    turn.moves.push(each);
    turn.effects.push(...effects);
    before = after;
  }
  return turns;
}

/**
 * Holds each claim of a game's own against a replay of the line that it is about. `checks` has a function for each
 * code, less the game's name, and each must be called on. It gets the claim's figures, its turn and all the turns.
 */
export function expectClaims(core, analyses, checks, { joins, rare = [] } = {}) {
  const unseen = new Set(Object.keys(checks).filter((name) => !rare.includes(name)));
  for (const { view, hints } of analyses) {
    const lines = hints.map((hint) => turnsOf(core, view, hint, joins));
    for (const [rank, { move, line, reasons }] of hints.entries()) {
      for (const { code, figures, text } of reasons) {
        const inner = figures.gain ?? figures.deed ?? code;
        if (!inner.startsWith(view.game)) continue;
        const name = inner.slice(view.game.length + 1);
        // These speak of the move that this one is set beside.
        const isOfOther = ['line.misses', 'line.avoids', 'line.unlike'].includes(code);
        const turns = lines[isOfOther ? Number(rank === 0) : rank];
        const named = isOfOther ? turns : turns.filter(({ depth }) => depth === (figures.depth ?? turns[0].depth));
        const holds = named.some((turn) => checks[name]?.(figures, turn, turns));
        expect(holds, `“${text}” (${name}) of ${[move, ...line].join('; ')}`).toBe(true);
        unseen.delete(name);
      }
    }
  }
  expect([...unseen]).toEqual([]);
}

/** Whether a turn is the mover's, and as many of the mover's turns away as the figures say. */
export const isAsSoon = ({ soon, turns: away }, turn, turns) =>
  turns.filter(({ seat }) => seat === turns[0].seat).indexOf(turn) === away && (soon === 'next') === (away === 1);

/** All that a game sees in one move, with no line after it and no search to choose what is said. */
export function sightsOf(binding, view, move) {
  const position = openView(binding, view);
  const { commentary, messages } = gameOf(position);
  const turns = playLine(position, [legalMove(position, move)], commentary);
  return commentary.observe(turns).flatMap(({ fact }) => (fact ? inEnglish(fact, messages).text : []));
}
