import type { Placement } from '../placement.ts';
import type { CardMap } from '../exact/card-map.ts';
import { isDeadEnd } from '../exact/dead-end.ts';
import type { SearchState } from '../exact/search-state.ts';
import { Estimate, type Weights } from './estimate.ts';
import { Path } from './path.ts';
import { Visited } from './visited.ts';

/** A path's index in the beam and a placement from it, in one number. */
type Link = number;

const PLACEMENT_BITS = 7;
const placementIn = (link: Link): Placement => link & ((1 << PLACEMENT_BITS) - 1);

/** Estimates are told apart to a sixteenth of a move, up to 512 moves. */
const RANKS_PER_MOVE = 16;
const LAST_RANK = 512 * RANKS_PER_MOVE;
const LOWEST_ESTIMATE = -32;
const SLOTS_PER_PATH = 32;
const LIKENESS_BITS = 16;

/** Links, to be read from the lowest estimate up: a list for each rank. */
class Queue {
  size = 0;
  private readonly firsts = new Int32Array(LAST_RANK + 1).fill(-1);
  private readonly links: Link[] = [];
  private readonly nexts: number[] = [];
  private pushed = 0;
  private rank = LAST_RANK;

  push(link: Link, estimate: number): void {
    const scaled = Math.round((estimate - LOWEST_ESTIMATE) * RANKS_PER_MOVE);
    const rank = Math.min(LAST_RANK, Math.max(0, scaled));
    this.links[this.pushed] = link;
    this.nexts[this.pushed] = this.firsts[rank];
    this.firsts[rank] = this.pushed++;
    this.rank = Math.min(this.rank, rank);
    this.size++;
  }

  pop(): Link {
    while (this.firsts[this.rank] < 0) this.rank++;
    const index = this.firsts[this.rank];
    this.firsts[this.rank] = this.nexts[index];
    this.size--;
    return this.links[index];
  }

  clear(): void {
    this.firsts.fill(-1, this.rank);
    this.pushed = this.size = 0;
    this.rank = LAST_RANK;
  }
}

/** A win as its chosen placements, without the safe cards that go up by themselves. */
export interface Win {
  readonly placements: readonly Placement[];
  readonly cost: number;
}

export const sameColumns = ({ lockCode }: SearchState): number => lockCode;
export const sameTalon = ({ places }: SearchState): number => places;
export const sameCards = ({ lockCode, places }: SearchState): number =>
  Math.imul(lockCode, 0x85ebca6b) ^ places;

/** Which paths a beam keeps. */
export interface Beam {
  readonly width: number;
  /** Paths are alike if this gives the same for them. Beyond `mostAlike` they wait for spare room. */
  readonly likeness: (state: SearchState) => number;
  readonly mostAlike: number;
}

/**
 * Takes every path one placement further at a time, and keeps those that promise most. A known
 * win's path is among them, so the beam has somewhere to go even if all the others lose.
 */
export class BeamSearch {
  /** No path that could have been cheaper than `win` was left out. */
  isComplete = true;
  states = 0;

  private readonly estimate: Estimate;
  private readonly visited: Visited;
  private readonly queue = new Queue();
  private readonly alike = new Uint16Array(1 << LIKENESS_BITS);
  /** By depth: how each path was reached. */
  private readonly history: Link[][] = [];
  private paths: Path[];
  private nextPaths: Path[] = [];
  /** What is left of the known win, last placement first. Its path is the first in the beam. */
  private guide: Placement[];

  constructor(
    start: Path,
    private readonly cardMap: CardMap,
    /** The cheapest win so far. */
    public win: Win,
    private readonly beam: Beam,
    weights: Weights,
  ) {
    this.estimate = new Estimate(cardMap, weights);
    this.visited = new Visited(beam.width * SLOTS_PER_PATH);
    this.paths = [new Path().copy(start)];
    this.guide = win.placements.toReversed();
  }

  run(shouldStop?: () => boolean): this {
    for (let size = 1; size > 0; this.states += size) {
      if (shouldStop?.()) {
        this.isComplete = false;
        break;
      }
      this.extend(size);
      size = this.select();
    }
    return this;
  }

  /** Queues each placement from each path, unless it cannot beat the cheapest win. */
  private extend(size: number): void {
    const { cardMap, estimate, queue, paths } = this;
    const child = new Path();
    const placements: Placement[] = [];
    for (let index = 0; index < size; index++) {
      const count = paths[index].listPlacements(placements, cardMap);
      for (let at = 0; at < count; at++) {
        const link = (index << PLACEMENT_BITS) | placements[at];
        const { state, cost } = child.copy(paths[index]).play(placements[at], cardMap);
        const { least, likely } = estimate.update(state);
        if (cost + least >= this.win.cost) continue;
        if (state.isAsGoodAsWon) this.win = { placements: this.placementsTo(link), cost };
        else queue.push(link, cost + likely);
      }
    }
  }

  /** Fills the next beam from the queue, and gives its size. */
  private select(): number {
    const { queue, alike } = this;
    const { width, likeness, mostAlike } = this.beam;
    const kept: Link[] = [];
    const waiting: Link[] = [];
    const guided = this.guide.pop();
    if (guided !== undefined) {
      this.visited.add(this.follow(guided, 0));
      kept.push(guided);
    }
    alike.fill(0);
    while (kept.length < width && queue.size > 0) {
      const link = queue.pop();
      const path = this.follow(link, kept.length);
      const slot = Math.imul(likeness(path.state), 0x9e3779b1) >>> (32 - LIKENESS_BITS);
      if (alike[slot] >= mostAlike) waiting.push(link);
      else if (this.isWorthKeeping(path)) {
        alike[slot]++;
        kept.push(link);
      }
    }
    let read = 0;
    for (; kept.length < width && read < waiting.length; read++) {
      if (this.isWorthKeeping(this.follow(waiting[read], kept.length))) kept.push(waiting[read]);
    }
    this.isComplete &&= queue.size === 0 && read === waiting.length;
    queue.clear();
    this.history.push(kept);
    [this.paths, this.nextPaths] = [this.nextPaths, this.paths];
    return kept.length;
  }

  private follow(link: Link, index: number): Path {
    const path = (this.nextPaths[index] ??= new Path());
    return path.copy(this.paths[link >> PLACEMENT_BITS]).play(placementIn(link), this.cardMap);
  }

  private isWorthKeeping(path: Path): boolean {
    return this.visited.add(path) && !isDeadEnd(path.state, this.cardMap);
  }

  private placementsTo(last: Link): Placement[] {
    const placements = [placementIn(last)];
    for (let [depth, link] = [this.history.length - 1, last]; depth >= 0; depth--) {
      link = this.history[depth][link >> PLACEMENT_BITS];
      placements.push(placementIn(link));
    }
    return placements.reverse();
  }
}
