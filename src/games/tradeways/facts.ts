import { Fact } from '../../../assembly/games/tradeways/codes.js';
import { factReader } from '../../binding/codes.js';
import { GOODS } from './notation.js';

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
};

export const readFact = factReader('tradeways', Fact, LAYOUTS, { good: GOODS, alongPath: [false, true] });
