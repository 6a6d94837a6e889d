import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as edits from '../../../components/boards/tradeways/editor/edits.js';
import { loadCore } from '../../../src/core/index.js';

const core = await loadCore();
const engine = { preview: async (...given) => core.preview(...given) };
const GOODS = [null, 'spice', 'silk', 'tea', 'gems'];

const fresh = () => core.view(core.newGame({ game: 'tradeways', players: 3, seed: 'editor' }), 0);

async function changed(view, change) {
  const copy = structuredClone(view);
  change(copy);
  return edits.complete(engine, copy, view);
}

/** Each takes the position, a card's slot, and two numbers to choose with. */
const CHANGES = [
  (view, slot, a) => edits.addCard(view, slot.column, a % 2 ? 1 : -1),
  (view, slot, a) => edits.slideCard(view, slot, a % 2 ? 1 : -1),
  (view, slot) => view.columns[slot.column].length > 1 && edits.removeCard(view, slot),
  (view, { column, index }, a, b) => edits.setExit(view.columns[column][index], a % 4, b % 4),
  (view, { column, index }, a, b) => edits.setCube(view.columns[column][index], a % 4, GOODS[b % 5]),
  (view) => edits.setFaceUp(view, !view.faceUp),
  (view, { column, index }, a, b) => {
    view.pawns[a % view.players] = { column, row: view.columns[column][index].bottom + (b % 4) };
  },
  (view, _, a, b) =>
    edits.changeSetup(view, { players: 2 + (a % 3), options: { ...view.options, columns: 3 + (b % 4) }, turn: b % 2 }),
];

test('any run of the editor’s changes gives a position that the engine takes', async () => {
  const step = fc.tuple(fc.constantFrom(...CHANGES), fc.nat(999), fc.nat(999), fc.nat(999));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 30 }), async (steps) => {
      let view = fresh();
      for (const [change, pick, a, b] of steps) {
        const slots = view.columns.flatMap((cards, column) => cards.map((_, index) => ({ column, index })));
        view = await changed(view, (copy) => change(copy, slots[pick % slots.length], a, b));
      }
      expect(core.legalMoves(view)).not.toEqual([]);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a sliding card takes along its pawns and the cards in its way, and no others', () => {
  const view = fresh();
  for (const end of [1, -1]) edits.addCard(view, 0, end);
  view.pawns = [-1, 3, 4].map((row) => ({ column: 0, row }));
  edits.slideCard(view, { column: 0, index: 1 }, 1);
  expect(view.columns[0].map(({ bottom }) => bottom)).toEqual([-4, 1, 5]);
  expect(view.pawns.map(({ row }) => row)).toEqual([-1, 4, 5]);
});

test.each([
  ['slid away and back', (view, way) => edits.slideCard(view, { column: 0, index: 0 }, way)],
  [
    'added and removed',
    (view, way) => (way > 0 ? edits.addCard(view, 0, 1) : edits.removeCard(view, { column: 0, index: 1 })),
  ],
  ['taken from the deck and put back', (view, way) => edits.setFaceUp(view, way < 0)],
])('a card that is %s leaves the deck as it was', async (_, change) => {
  let view = fresh();
  for (const way of [1, 1, 1, -1, -1, -1]) view = await changed(view, (copy) => change(copy, way));
  expect(view.deck).toBe(fresh().deck);
});
