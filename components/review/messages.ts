import type { Messages } from '../../src/text/format.js';

export const REVIEW_MESSAGES: Messages = {
  'review.graph': 'Chance of winning, move by move',
  'review.next': 'Next mistake',
  'review.next-own': 'My next mistake',
  'review.resume': 'Resume',
  'review.practise': 'Practise {count} {count|mistake|mistakes}',
  'review.summary': 'Summary',
  'review.mean-loss': 'Mean loss',
  'review.mean-loss.about': 'Mean loss is the chance of winning, in points, that a player gave up with each choice.',
  'review.better': 'Better: {move} · {chance}',
  'review.open': 'Find a better move for {seat:seat}.',
  'review.judging': 'Checking {move}…',
  'review.right': 'Yes! {move} is as good as any.',
  'review.wrong': '{move} falls short. Try another.',
};
