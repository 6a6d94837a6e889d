import { Fact } from '../../../assembly/games/tradeways/codes.js';
import { factReader } from '../../binding/codes.js';
import { GOODS } from './notation.js';

// The figures of a reason about one seat's cubes of one good. A reason's first figure is its weight.
const LOT = '_ seat good count _ price';
const CHANGE = '_ seat good count from to';

const LAYOUTS = {
  Stays: 'column row',
  NoSpace: 'column row',
  NoArrival: 'column row',
  OffPath: 'column row',
  Backward: 'column row',
  DeckEmpty: '',
  Unseen: '',
  NothingToKeep: 'column row',

  Laid: 'column bottom',
  Moved: 'seat column row alongPath',
  Took: 'seat good',
  Slid: 'column bottom count',
  Sold: 'seat good count price points',
  Kept: 'seat good count',
  Price: 'good from to',
  Cut: 'good from',
  Stalled: 'moves',

  Wins: '_ score',
  Shares: '_ score',
  Loses: '_ score',
  LetsWin: '_ seat',
  StopsWin: '_ seat good count',
  Threatens: LOT,
  Sells: LOT,
  Keeps: LOT,
  Takes: '_ seat good count',
  Lays: '_ seat good count',
  Raises: CHANGE,
  Opens: LOT,
  Lowers: CHANGE,
  Closes: '_ seat good count',
  CutsOff: '_ seat good count',
  Cheapens: CHANGE,
  Helps: CHANGE,
  Derails: '_ seat good count',
  LinesUp: LOT,
  Leaves: LOT,
  Arrives: '',
  Waits: '_ column',
  RunsClock: '_ moves',
};

export const readFact = factReader('tradeways', Fact, LAYOUTS, { good: GOODS, alongPath: [false, true] });
