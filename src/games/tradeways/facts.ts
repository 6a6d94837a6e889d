import type { Fact, Messages } from '../../text/format.js';
import type { Figure, Figures } from '../../types.js';
import type { RawFact } from '../contract.js';
import { GOODS, LETTERS } from './notation.js';

// The figures of a reason about one seat's cubes of one good. A reason's first figure is its weight, and `_` skips one.
const LOT = '_ seat good count _ price';
const CHANGE = '_ seat good count from to';

/** Each fact's name, figures and English, in the order of `assembly/games/tradeways/facts.ts`. */
const FACTS: readonly (readonly [name: string, figures: string, english: string])[] = [
  ['stays', 'column row', 'the pawn is on {column:tradeways.column}{row} already, and must land somewhere else'],
  ['no-space', 'column row', 'no card lies at {column:tradeways.column}{row}, and none can be laid there now'],
  ['no-arrival', 'column row', 'no card lies beside the arrival number at {column:tradeways.column}{row}'],
  ['off-path', 'column row', '{column:tradeways.column}{row} is neither on the pawn’s path nor in its column'],
  ['backward', 'column row', '{column:tradeways.column}{row} is behind the pawn, and paths lead only to the right'],
  ['deck-empty', '', 'no card is left to lay'],
  ['unseen', '', 'the next card to lay has not been turned up'],
  ['nothing-to-keep', 'column row', 'nothing can be sold at {column:tradeways.column}{row}, so leave out “keep”'],

  ['laid', 'column bottom', 'a card is laid in column {column:tradeways.column}'],
  ['moved', 'seat column row alongPath', '{seat:seat} goes to {column:tradeways.column}{row}'],
  ['took', 'seat good', '{seat:seat} takes {good:tradeways.good}'],
  ['slid', 'column bottom count', '{count} {count|card slides|cards slide} up in column {column:tradeways.column}'],
  ['sold', 'seat good count price points', '{seat:seat} sells {count} {good:tradeways.good} at {price}, for {points}'],
  ['kept', 'seat good count', '{seat:seat} keeps {count} {good:tradeways.good}'],
  ['price', 'good from to', 'the price of {good:tradeways.good} is now {to}'],
  ['cut', 'good from', 'the path of {good:tradeways.good} is cut'],
  ['stalled', 'moves', 'the game ends after {moves} moves without trade'],

  ['wins', '_ score', 'wins with {score} {score|point|points}'],
  ['shares', '_ score', 'ends the game in a shared win'],
  ['loses', '_ score', 'ends the game while behind'],
  ['lets-win', '_ seat', 'lets {seat:seat} win at once'],
  ['stops-win', '_ seat good count', 'stops {seat:seat} from winning with {count} {good:tradeways.good}'],
  ['threatens', LOT, 'threatens to win by selling {count} {good:tradeways.good} at {price}'],
  ['sells', LOT, 'sells {count} {good:tradeways.good} at {price}'],
  ['keeps', LOT, 'keeps {count} {good:tradeways.good} rather than sell at {price}'],
  ['takes', '_ seat good count', 'takes {good:tradeways.good}, to hold {count}'],
  ['lays', '_ seat good count', 'lays a card and takes {good:tradeways.good}, to hold {count}'],
  ['raises', CHANGE, 'raises {good:tradeways.good} from {from} to {to}, with {count} in hand'],
  ['opens', LOT, 'reconnects {good:tradeways.good} at {price}, with {count} in hand'],
  ['lowers', CHANGE, 'but lowers {good:tradeways.good} from {from} to {to}, with {count} in hand'],
  ['closes', '_ seat good count', 'but cuts the path of {good:tradeways.good}, with {count} in hand'],
  ['cuts-off', '_ seat good count', 'cuts {seat:seat} off from selling {good:tradeways.good}'],
  ['cheapens', CHANGE, 'lowers {seat:seat}’s {count} {good:tradeways.good} from {from} to {to}'],
  ['helps', CHANGE, 'but lifts the price of {seat:seat}’s {count} {good:tradeways.good} to {to}'],
  ['derails', '_ seat good count', 'takes away {seat:seat}’s next-move sale of {count} {good:tradeways.good}'],
  ['lines-up', LOT, 'lines up a sale of {count} {good:tradeways.good} at {price}'],
  ['leaves', LOT, 'but leaves {seat:seat} a sale of {count} {good:tradeways.good} at {price}'],
  ['arrives', '', 'reaches the arrival column, one move from its other numbers'],
  ['waits', '_ column', 'goes to an empty spot in column {column:tradeways.column}, and changes no price'],
  ['runs-clock', '_ moves', 'is ahead, and the game ends after {moves} more idle {moves|move|moves}'],
];

export const messages: Messages = Object.fromEntries([
  ...FACTS.map(([name, , english]) => [`tradeways.${name}`, english]),
  ...GOODS.map((good) => [`tradeways.good.${good}`, good]),
  ['tradeways.good.gems.one', 'gem'],
  ...[...LETTERS].map((letter, column) => [`tradeways.column.${column}`, letter]),
  ['tradeways.notation', 'a move is a column and a row, such as “b2”, “c-3” or “e2 keep”'],
  ['tradeways.no-column', 'there is no column {letter}: they run from a to {last}'],
  ...Object.entries({
    'tradeways.end.target': 'The target of {target} is reached: {result>result}',
    'tradeways.end.idle': 'Nobody took or sold a cube for {moves} moves: {result>result}',
    'tradeways.score.sales': '{score} {score|point|points} from sales',
    'tradeways.score.unsold':
      '{score} {score|point|points} from sales, and nothing for {unsold} unsold {unsold|cube|cubes}',

    'tradeways.problem.same-exit': 'two paths leave at the same lane',
    'tradeways.problem.overlap': 'two cards overlap',
    'tradeways.problem.same-cube': 'a card has one cube of each good',
    'tradeways.problem.too-far': 'no game gets that far',
    'tradeways.problem.bare-card': 'the face-up card has all four goods',
    'tradeways.problem.cards': 'the game has only {count} cards',
    'tradeways.problem.same-id': 'another card has that number',
    'tradeways.problem.no-card': 'no card of that column covers it',
    'tradeways.problem.good': 'the goods are {goods:tradeways.good}',
  }),
]);

function nameFigure(name: string, word: number): Figure {
  if (name === 'good') return GOODS[word];
  return name === 'alongPath' ? word !== 0 : word;
}

export function readFact({ code, figures: words }: RawFact): Fact {
  const [name, layout] = FACTS[code];
  const figures: Figures = {};
  for (const [index, figure] of layout.split(' ').entries()) {
    if (figure && figure !== '_') figures[figure] = nameFigure(figure, words[index]);
  }
  return { code: `tradeways.${name}`, figures };
}
