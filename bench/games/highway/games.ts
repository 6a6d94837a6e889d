// Whole games between bots, from which the benchmark takes its positions.

import type { GameRecord } from '../../../src/types.js';

function game(players: number, mode: string, seed: string, moves: string): GameRecord {
  const options = { mode, crossing: 'one-way', entrances: 'staggered' };
  return { format: 1, game: 'highway', players, seed, options, moves: moves.split(/;\s+/) };
}

export const GAMES: GameRecord[] = [
  game(
    2,
    'basic',
    'bench-0',
    `junction 46,60 64,50 2; junction 74,60 57,66 2; junction 64,50 82,52 2; junction 57,66 43,52 2;
    junction 82,52 63,56 3; road 43,52 38,71 1; road 82,52 75,71 1; junction 38,71 58,62 3; road 63,56 70,75 2;
    road 43,52 43,74 1; road 70,75 49,72 3; road 57,66 36,66 3; exit 75,71 59,57; road 43,74 61,78 2;
    road 49,72 50,51 2; road 61,78 73,64 1; road 50,51 54,69 1; road 58,62 75,75 4; exit 54,69 72,80`,
  ),
  game(
    2,
    'basic',
    'bench-1',
    `junction 46,60 65,53 2; junction 74,60 53,61 2; junction 65,53 65,71 2; junction 53,61 42,76 2;
    junction 65,71 53,86 2; road 42,76 59,64 1; road 65,53 86,50 1; exit 59,64 42,70; road 53,86 34,80 3;
    junction 53,61 54,79 2; road 34,80 41,61 4; road 42,76 60,71 3; road 41,61 50,79 3; road 60,71 70,56 2;
    road 65,71 60,50 3; road 70,56 69,74 1; exit 86,50 79,30; road 54,79 72,77 1; road 53,86 38,96 1;
    road 69,74 82,61 2; road 60,50 79,41 2; road 72,77 58,93 2; exit 38,96 55,90; road 58,93 46,108 1;
    road 79,41 86,60 1; exit 46,108 44,87; exit 86,60 70,49`,
  ),
  game(
    2,
    'basic',
    'bench-2',
    `junction 46,60 66,64 2; junction 74,60 53,56 2; junction 66,64 77,45 2; junction 53,56 49,74 2;
    road 77,45 57,53 1; road 49,74 35,60 1; road 77,45 58,44 1; exit 35,60 53,71; exit 58,44 78,53;
    junction 53,56 52,38 2; junction 57,53 60,71 3; road 52,38 46,56 1; road 60,71 66,54 2; road 52,38 42,56 1;
    road 66,64 84,76 1; exit 46,56 36,37; road 66,54 59,34 3; road 42,56 48,39 2; exit 84,76 79,96;
    road 49,74 37,56 3; road 60,71 70,87 2; road 37,56 19,51 2; road 70,87 51,89 1; road 19,51 31,68 1;
    road 51,89 36,75 2; exit 31,68 13,56; road 36,75 55,65 3`,
  ),
  game(
    2,
    'missions',
    'bench-3',
    `car bus; car bus; junction 46,60 66,69 2; junction 74,60 54,59 2; junction 66,69 61,50 2; car van;
    junction 54,59 72,64 3; car van; road 61,50 58,30 1; junction 72,64 52,70 2; car police; road 58,30 56,48 2;
    road 52,70 32,66 1; car sedan; junction 61,50 71,69 2; car police; car sedan; exit 32,66 20,48;
    car ambulance; road 71,69 57,56 1; car ambulance; road 52,70 53,88 1; road 71,69 56,81 1; road 54,59 44,43 1;
    exit 56,81 43,64; car taxi; car truck; car coupe; exit 44,43 62,31; car taxi; car truck; car coupe;
    exit 57,56 35,56; car tanker; car camper`,
  ),
  game(
    2,
    'missions',
    'bench-4',
    `car sedan; car sedan; junction 46,60 66,63 2; junction 74,60 56,54 2; junction 66,63 50,72 2;
    junction 56,54 67,38 2; junction 66,63 71,43 2; car taxi; road 67,38 61,59 1; road 50,72 32,70 1;
    road 56,54 77,53 1; car taxi; road 50,72 35,86 1; junction 61,59 55,79 2; car ambulance; car tanker;
    road 71,43 57,58 3; car ambulance; road 55,79 53,58 3; car camper; car coupe; exit 35,86 22,71; car tanker;
    road 55,79 37,67 1; car bus; car truck; exit 32,70 30,49; car coupe; exit 77,53 56,47; car van; car police`,
  ),
  game(
    3,
    'basic',
    'bench-5',
    `junction 60,42 67,61 2; junction 76,69 58,68 2; junction 44,69 55,54 2; road 67,61 57,76 1;
    road 58,68 47,52 1; road 55,54 74,60 1; road 67,61 56,44 1; exit 47,52 58,34; exit 74,60 86,75;
    exit 57,76 39,78; junction 58,68 67,51 2; junction 55,54 67,72 4; road 56,44 44,62 2; road 67,51 47,45 3;
    road 67,72 73,53 3; road 44,62 56,80 1; road 47,45 46,27 2`,
  ),
  game(
    4,
    'basic',
    'bench-6',
    `junction 36,36 57,41 2; junction 77,43 65,57 2; junction 70,70 57,53 2; junction 53,67 62,50 3;
    road 57,41 75,51 1; road 65,57 77,74 1; road 57,53 65,36 1; junction 62,50 46,35 2; road 57,41 51,61 1;
    junction 65,57 47,55 4; junction 65,36 70,57 4; road 46,35 43,54 1; exit 51,61 72,61`,
  ),
  game(
    4,
    'missions',
    'bench-7',
    `car camper; car camper; car van; car police; junction 36,36 56,44 2; junction 77,43 62,59 2;
    junction 70,70 63,52 3; car police; junction 53,67 71,58 2; car camper; road 56,44 74,54 1; car van;
    junction 62,59 78,47 2; car police; road 63,52 73,67 2; car ambulance; car camper; road 71,58 56,74 3;
    car sedan; car coupe; junction 56,44 55,62 2; road 78,47 58,38 1; road 63,52 45,58 2; car sedan;
    junction 56,74 74,62 3; car ambulance; road 55,62 70,76 1; car coupe; car ambulance; road 62,59 45,51 1;
    car van; car sedan; road 45,58 52,76 1; car taxi; road 71,58 61,43 3; exit 74,54 72,33; car police;
    car sedan; car bus; car tanker; road 45,51 57,33 2; car tanker; car taxi; exit 52,76 42,93; car coupe;
    road 61,43 81,39 2; car truck; car tanker; car bus; road 55,62 38,71 3; car taxi; road 57,33 42,48 3;
    car ambulance; road 73,67 73,89 1; road 81,39 96,27 1; exit 70,76 88,74; car truck`,
  ),
];
