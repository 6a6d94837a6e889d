// The root of the search for three and four seats. A bot and an analysis search alike, however many lines are asked
// for, so the best hint is the move that the bot plays. Each part of a search has its own kinds of move.

import { laysCard } from '../../../kernels/path-slides';
import { BEGINNER, SearchRequest, SHORTLIST } from '../../../search/request';
import { Board, BOARD_BYTES, copyBoard } from '../board';
import { dealPile, POSITION_SIZE } from '../deck';
import { MAX_MOVES, nameOf, MoveList, MOVE_LIST_BYTES } from '../moves';
import { playMove, winningMove } from '../turn';
import { OWN } from './inputs';
import { Line, LINE_BYTES, LINE_MOVES } from './frame';
import { foresee, glance } from './glance';
import { Haste } from './haste';
import { MaxN, Node } from './max-n';
import { isWanted, kindOf, whimFor } from './root-moves';
import { EVALUATION_LIMIT, isDecided, logistic } from './score';
import { Report } from './report';

/** The shortlist shares one visit in this many, so that each of its moves has a value to show. */
const OWED_EVERY: i32 = 8;
/** The shortlist is drawn up anew after this many visits. */
const SHORTLIST_LIFE: i32 = 64;
/** In an even game: how much better than it looks an untested move may be, and how much worse when the best is named. */
const EXPLORATION: f32 = 0.25;
const CAUTION: f32 = 0.3;
/** A move that wins or loses in one ranks above or below all others. */
const DECISIVE: f32 = 4;
/** A line ends at a move that has had fewer visits than this. */
const FEWEST_VISITS: i32 = 8;

/** What the root knows of each of its children. */
@unmanaged
class Candidate {
  node: Node;
  kind: u32;
  /** What is added to its chance when the moves are ranked. */
  bias: f32;
  /** Whether the game ends with this move, or can with the next, so that no search is needed. */
  isSettled: bool;
}

const CANDIDATE_BYTES: i32 = 16;
const TREE_AT: i32 = 48;
const ROOT_AT: i32 = TREE_AT + 16;
const BOARD_AT: i32 = ROOT_AT + 32;
const CANDIDATES_AT: i32 = BOARD_AT + POSITION_SIZE;
const SHORTLIST_AT: i32 = CANDIDATES_AT + MAX_MOVES * CANDIDATE_BYTES;
const NODES_AT: i32 = (SHORTLIST_AT + SHORTLIST + 63) & ~63;

const BOARD = changetype<Board>(heap.alloc(BOARD_BYTES));
const LIST = changetype<MoveList>(heap.alloc(MOVE_LIST_BYTES));
const HASTE = changetype<Haste>(memory.data(offsetof<Haste>(), 4));
const LINE = changetype<Line>(memory.data(LINE_BYTES, 2));
/** The indexes of the candidates, as the last `rank` left them. */
const RANKED: usize = memory.data(MAX_MOVES);

/** The part that searches a move of `LIST`. */
@inline
function partOf(index: i32, parts: i32): i32 {
  return <i32>((kindOf(LIST, index) * 0x9e3779b9) >> 31) % parts;
}

@unmanaged
export class CrowdSearch {
  private request: SearchRequest;
  private count: i32;
  private visits: i32;
  private listed: i32;
  isFinished: bool;

  @inline
  private get tree(): MaxN {
    return changetype<MaxN>(changetype<usize>(this) + TREE_AT);
  }

  @inline
  private get root(): Node {
    return changetype<Node>(changetype<usize>(this) + ROOT_AT);
  }

  @inline
  private get board(): Board {
    return changetype<Board>(changetype<usize>(this) + BOARD_AT);
  }

  @inline
  private candidate(index: i32): Candidate {
    return changetype<Candidate>(changetype<usize>(this) + <usize>(CANDIDATES_AT + index * CANDIDATE_BYTES));
  }

  get work(): i64 {
    return this.tree.work;
  }

  /** The best move so far. */
  get best(): Node {
    this.rank(1);
    return this.candidate(load<u8>(RANKED)).node;
  }

  start(position: Board, request: SearchRequest, misjudgement: i32, end: usize): void {
    const board = this.board;
    memory.copy(changetype<usize>(board), changetype<usize>(position), POSITION_SIZE);
    this.request = request;
    this.count = this.visits = 0;
    this.isFinished = true;
    this.tree.plant(changetype<usize>(this) + NODES_AT, end);
    this.root.reset(0, 0);
    LIST.generate(board).resolve(board);
    dealPile(board, request.random);
    HASTE.reset(board, request.role);
    for (let index = 0; index < LIST.count; index++) {
      if (isWanted(request, LIST.move(index)) && partOf(index, request.parts) == request.part)
        this.enlist(index, misjudgement);
    }
    if (request.role == BEGINNER) this.isFinished = true;
  }

  advance(workLimit: i64): void {
    while (this.tree.work < workLimit && !this.tree.isFull) {
      const candidate = this.nextCandidate();
      this.visits++;
      this.tree.visit(candidate.node, copyBoard(BOARD, this.board));
    }
    if (this.tree.isFull) this.isFinished = true;
  }

  writeLines(report: Report): void {
    const request = this.request;
    const lines = this.rank(request.moveCount > 0 ? this.count : request.lines);
    for (let rank = 0; rank < lines; rank++) {
      const candidate = this.candidate(load<u8>(RANKED + <usize>rank));
      const node = candidate.node;
      this.listFollowers(candidate, report.boardAfter(node.move));
      const isLost = candidate.bias < -DECISIVE / 2;
      report.add(node.move, isLost ? 0 : node.mean(this.board.turn), LINE, this.meritOf(candidate));
    }
  }

  private enlist(index: i32, misjudgement: i32): void {
    const seat = <i32>this.board.turn;
    const move = LIST.move(index);
    const candidate = this.candidate(this.count++);
    const board = copyBoard(BOARD, this.board);
    playMove(board, move);
    const score = glance(board, seat);
    const hurried = this.request.role == BEGINNER && !isDecided(score) ? score + HASTE.bonus(OWN) : score;
    const isWon = <i32>board.winners == 1 << seat;
    const isLost = board.winners != 0 ? (((<i32>board.winners) >> seat) & 1) == 0 : winningMove(board, seat) != 0;
    candidate.node = this.tree.addChild(this.root, move, score);
    candidate.kind = kindOf(LIST, index);
    candidate.isSettled = board.winners != 0 || isLost;
    candidate.bias = DECISIVE * <f32>(i32(isWon) - i32(isLost));
    if (!candidate.isSettled) {
      const whim = whimFor(move, misjudgement, this.request.random);
      candidate.bias = logistic(<f32>hurried) - logistic(<f32>score) + <f32>whim / <f32>EVALUATION_LIMIT;
      this.isFinished = false;
    }
    this.tree.judgeNode(candidate.node, board);
  }

  /** The candidate's chance, and `doubt` times what its visits leave in doubt. */
  @inline
  private worthOf(candidate: Candidate, doubt: f32): f32 {
    const chance = candidate.node.mean(this.board.turn);
    const spread = candidate.isSettled
      ? <f32>0
      : sqrt<f32>(((chance + 0.02) * (1.02 - chance)) / <f32>candidate.node.visits);
    return chance + candidate.bias + doubt * spread;
  }

  @inline
  private meritOf(candidate: Candidate): f32 {
    return this.worthOf(candidate, this.request.moveCount > 0 ? 0 : -CAUTION);
  }

  /** Requested moves share the visits evenly, and the shortlist has its part. */
  private nextCandidate(): Candidate {
    const isRequested = this.request.moveCount > 0;
    const shortlist = changetype<usize>(this) + SHORTLIST_AT;
    if (!isRequested && this.visits % SHORTLIST_LIFE == 0) {
      this.listed = this.rank(SHORTLIST);
      memory.copy(shortlist, RANKED, this.listed);
    }
    const isOwed = !isRequested && this.visits % OWED_EVERY == OWED_EVERY - 1;
    const urge = EXPLORATION * sqrt<f32>(sqrt<f32>(<f32>(this.visits + 1)));
    let best = this.candidate(0);
    let highest = f32.MIN_SAFE_INTEGER;
    const count = isOwed ? this.listed : this.count;
    for (let place = 0; place < count; place++) {
      const candidate = this.candidate(isOwed ? load<u8>(shortlist + <usize>place) : place);
      const urgency = isRequested || isOwed ? -(<f32>candidate.node.visits) : this.worthOf(candidate, urge);
      if (candidate.isSettled || urgency <= highest) continue;
      highest = urgency;
      best = candidate;
    }
    return best;
  }

  /** Fills `RANKED` with up to that many candidates, best first, and of different kinds as far as there are such. */
  private rank(lines: i32): i32 {
    const wanted = min(lines, this.count);
    for (let rank = 0; rank < wanted; rank++) {
      let highest = f32.MIN_SAFE_INTEGER;
      for (let index = 0; index < this.count; index++) {
        const candidate = this.candidate(index);
        let worth = this.meritOf(candidate);
        for (let earlier = 0; earlier < rank; earlier++) {
          const other = <i32>load<u8>(RANKED + <usize>earlier);
          if (other == index) worth = f32.MIN_SAFE_INTEGER;
          else if (this.request.moveCount == 0 && this.candidate(other).kind == candidate.kind) worth -= 4 * DECISIVE;
        }
        if (worth > highest) store<u8>(RANKED + <usize>rank, index);
        highest = max(highest, worth);
      }
    }
    return wanted;
  }

  /** Fills `LINE` from the tree as far as that is well searched and lays no unseen card, and then at a glance. */
  private listFollowers(candidate: Candidate, board: Board): void {
    LINE.length = 0;
    if (candidate.isSettled) {
      if (board.winners == 0) LINE.add(nameOf(winningMove(board, this.board.turn)));
      return;
    }
    for (let node = candidate.node; node.childCount > 0 && <i32>LINE.length < LINE_MOVES;) {
      node = node.mostVisitedChild();
      if (node.visits < FEWEST_VISITS || (laysCard(node.move) && board.faceUp == 0)) break;
      LINE.add(nameOf(node.move));
      playMove(board, node.move);
    }
    foresee(board, LINE);
  }
}

if (offsetof<CrowdSearch>() > <usize>TREE_AT) ERROR('The fields of a search overrun its tree');
