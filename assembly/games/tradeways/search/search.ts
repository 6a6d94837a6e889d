// A search of either kind: alpha-beta for two seats, and max-n for more.

import { BEGINNER, SEARCH_BYTES, SearchRequest } from '../../../search/request';
import { Board } from '../board';
import { POSITION_SIZE } from '../deck';
import { CrowdSearch } from './crowd';
import { DUEL_BYTES, DuelSearch } from './duel';
import { Report } from './report';
import { SCORE_UNIT } from './score';

const WORK_PER_ITERATION: i64 = 256;
/** How far a beginner may misjudge a move. */
const MISJUDGEMENT: i32 = 12 * SCORE_UNIT;
const POSITION_AT: i32 = 16;
const HEADER_BYTES: i32 = (POSITION_AT + POSITION_SIZE + 63) & ~63;
if (HEADER_BYTES + DUEL_BYTES > SEARCH_BYTES) ERROR('The search does not fit its memory');

const REPORT = changetype<Report>(memory.data(offsetof<Report>(), 4));

@unmanaged
export class Search {
  private workAllowed: i64;
  private role: i32;
  private isDuel: bool;

  /** The root as its seat sees it. */
  @inline
  private get position(): Board {
    return changetype<Board>(changetype<usize>(this) + POSITION_AT);
  }

  @inline
  get duel(): DuelSearch {
    return changetype<DuelSearch>(changetype<usize>(this) + HEADER_BYTES);
  }

  @inline
  get crowd(): CrowdSearch {
    return changetype<CrowdSearch>(changetype<usize>(this) + HEADER_BYTES);
  }

  private get work(): i64 {
    return this.isDuel ? this.duel.work : this.crowd.work;
  }

  private get isFinished(): bool {
    return this.isDuel ? this.duel.isFinished : this.crowd.isFinished;
  }

  /** `misjudgement` is the most by which a move may be misjudged. */
  start(
    position: Board,
    request: SearchRequest,
    misjudgement: i32 = request.role == BEGINNER ? MISJUDGEMENT : 0,
  ): void {
    memory.copy(changetype<usize>(this.position), changetype<usize>(position), POSITION_SIZE);
    this.role = request.role;
    this.isDuel = position.players == 2;
    if (this.isDuel) this.duel.start(position, request, misjudgement);
    else this.crowd.start(position, request, misjudgement, changetype<usize>(this) + SEARCH_BYTES);
    this.workAllowed = this.work;
  }

  run(iterations: i32): i32 {
    for (let done = 0; done < iterations; done++) {
      // Even a search with nothing to do counts one iteration.
      if (this.isFinished && this.workAllowed > this.work) return done;
      this.workAllowed += WORK_PER_ITERATION;
      if (this.isFinished) continue;
      if (this.isDuel) this.duel.advance(this.workAllowed);
      else this.crowd.advance(this.workAllowed);
    }
    return iterations;
  }

  writeLines(): void {
    REPORT.begin(this.position, this.role);
    if (this.isDuel) this.duel.writeLines(REPORT);
    else this.crowd.writeLines(REPORT);
  }
}
