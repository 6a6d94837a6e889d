import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../src/games/', import.meta.url);

const found = readdirSync(FOLDER, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));
const order = JSON.parse(readFileSync(new URL('order.json', FOLDER), 'utf8'));

/** Each folder of src/games/ is a game. Those that order.json names come first, and the very first is the default. */
export const GAMES = [...new Set([...order.filter((game) => found.includes(game)), ...found.toSorted()])];

export const titleOf = (game) => game[0].toUpperCase() + game.slice(1);
