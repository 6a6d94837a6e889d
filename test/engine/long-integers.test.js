import { expect, it } from 'vitest';
import { parseJson } from '../../src/records/parse.js';

const LONG = '9007199254740993';

it.each([
  [`{"seed":${LONG}}`, { seed: LONG }],
  [`{ // Ann's\n seed: ${LONG}, note: 'seed: ${LONG}', }`, { seed: LONG, note: `seed: ${LONG}` }],
  [`["\\\\", -${LONG}, "\\" ${LONG}"]`, ['\\', `-${LONG}`, `" ${LONG}`]],
  [`[9007199254740991, 0.${LONG}, 1e21]`, [2 ** 53 - 1, Number(`0.${LONG}`), 1e21]],
])('reads %s with no digit lost', (text, value) => {
  expect(parseJson(text, 'bad-record')).toEqual(value);
});
