import { cardCode, DECK } from '../../engine/cards.ts';
import { TURN, type Move } from '../../engine/moves.ts';
import type { Position } from '../../engine/position.ts';
import { cardOf, type Placement } from '../placement.ts';
import { CardMap } from '../exact/card-map.ts';
import { SearchState } from '../exact/search-state.ts';
import { realMoves } from '../real-moves.ts';
import { BeamSearch, type Beam } from './beam-search.ts';
import { Path } from './path.ts';
import { Rehearsal } from './rehearsal.ts';
import { WEIGHTS } from './weights.ts';

/** A run's move to the twin of its parent, and the index of the placement that it makes way for. */
interface Hop {
  readonly move: Move;
  readonly before: number;
}

interface Searched {
  readonly states: number;
  /** No win takes fewer moves. It is known only if the beam had room for every path. */
  readonly fewest?: number;
}

/** The best win so far. */
export class Draft {
  readonly cardMap: CardMap;
  readonly start: SearchState;
  /** How many cards have yet to go up. Every win has a move for each. */
  readonly movesUp: number;
  placements: readonly Placement[] = [];
  /** The indexes of the placements that were a choice. */
  chosen: readonly number[] = [];
  moves: Move[] = [];

  constructor(
    private readonly position: Position,
    placements: readonly Placement[],
  ) {
    this.cardMap = new CardMap(position);
    this.start = SearchState.of(position, this.cardMap);
    this.movesUp = DECK.length - position.foundations.flat().length;
    const rehearsal = this.rehearse(placements, Infinity);
    if (!rehearsal) throw new Error('Only a line that wins can be shortened.');
    this.adopt(rehearsal, realMoves(position, rehearsal.placements));
  }

  get hops(): Hop[] {
    const hops: Hop[] = [];
    let before = 0;
    for (const move of this.moves) {
      if (move.startsWith(cardCode(cardOf(this.placements[before])))) before++;
      else if (move !== TURN) hops.push({ move, before });
    }
    return hops;
  }

  /** Takes other placements if they win in fewer moves, or in as many with fewer choices. */
  consider(placements: readonly Placement[]): boolean {
    const rehearsal = this.rehearse(placements, this.moves.length);
    if (!rehearsal) return false;
    const moves = realMoves(this.position, rehearsal.placements);
    const gain = this.moves.length - moves.length || this.chosen.length - rehearsal.chosen.length;
    if (gain > 0) this.adopt(rehearsal, moves);
    return gain > 0;
  }

  /** Looks for a shorter win with a beam, and takes it. */
  search(beam: Beam, shouldStop?: () => boolean): Searched {
    const { position, cardMap, movesUp } = this;
    const placements = this.chosen.map((index) => this.placements[index]);
    const known = { placements, cost: this.moves.length - movesUp };
    const start = Path.from(position, cardMap);
    const search = new BeamSearch(start, cardMap, known, beam, WEIGHTS[position.rules.draw]);
    const { win, isComplete, states } = search.run(shouldStop);
    this.consider(win.placements);
    return { states, fewest: isComplete ? movesUp + win.cost : undefined };
  }

  private rehearse(placements: readonly Placement[], maxLength: number): Rehearsal | undefined {
    const rehearsal = new Rehearsal(this.start, this.cardMap);
    return rehearsal.wins(placements) && rehearsal.length <= maxLength ? rehearsal : undefined;
  }

  private adopt({ placements, chosen }: Rehearsal, moves: Move[]): void {
    this.placements = placements;
    this.chosen = chosen;
    this.moves = moves;
  }
}
