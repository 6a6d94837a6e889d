// Exhaustive search for a win that holds against every reply, on what the solver can see.

import { spell } from '../../src/binding/moves.js';
import type { Position } from '../../src/binding/position.js';
import { openView } from '../../src/queries/views.js';

/** A position as the solver knows it, and as it really is. */
interface Node {
  known: Position;
  whole: Position;
}

function after({ known, whole }: Node, move: number): Node {
  const next = { known: known.clone(), whole: whole.clone() };
  next.known.play(move);
  next.whole.play(move);
  return next;
}

class Prover {
  /** The moves that have won so far. Most replies lose to one of them. */
  readonly #winning: number[] = [];

  constructor(private readonly solver: number) {}

  /** The line against the most stubborn replies, if the solver wins with `moves` more of its own. */
  prove(node: Node, moves: number): number[] | undefined {
    const { turn, winners } = node.known.status();
    if (turn === null) return winners.length === 1 && winners[0] === this.solver ? [] : undefined;
    if (moves === 0) return undefined;
    return turn === this.solver ? this.#attack(node, moves) : this.#defend(node, turn, moves);
  }

  #attack(node: Node, moves: number): number[] | undefined {
    for (const move of this.#candidates(node.known)) {
      const line = this.prove(after(node, move), moves - 1);
      if (!line) continue;
      if (!this.#winning.includes(move)) this.#winning.push(move);
      return [move, ...line];
    }
    return undefined;
  }

  *#candidates(known: Position): Generator<number> {
    for (const move of this.#winning) if (known.allows(move)) yield move;
    yield* known.moves();
  }

  #defend(node: Node, rival: number, moves: number): number[] | undefined {
    const replies = node.known.moves();
    // The rival could use a card that the solver has not seen.
    if (replies.length !== node.whole.moves().length) return undefined;
    let best = { line: [] as number[], rank: -Infinity };
    for (const reply of replies) {
      const next = after(node, reply);
      const line = this.prove(next, moves);
      if (!line) return undefined;
      // A reply is stubborn if it lasts, then if it spoils the plainest win, and then if it scores.
      const spoils = line[0] !== this.#winning[0];
      const rank = line.length * 1e6 + Number(spoils) * 1e3 + next.known.status().scores[rival];
      if (rank > best.rank) best = { line: [reply, ...line], rank };
    }
    return best.line;
  }
}

/** The line by which `first` wins within that many moves of the mover's, itself included, whatever the rivals do. */
export function forcedWin(whole: Position, first: number, moves: number): string[] | undefined {
  const solver = whole.turn() as number;
  const known = openView(whole.binding, whole.view(solver));
  const line = new Prover(solver).prove(after({ known, whole }, first), moves - 1);
  return line && [first, ...line].map((move) => spell(whole, move));
}
