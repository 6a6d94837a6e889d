import peersByGame from '../../build/games/peers.js';
import type { Peers } from '../contract.js';

/** The rivals of each game that need a development dependency. */
export const PEERS: Record<string, Peers> = peersByGame;
