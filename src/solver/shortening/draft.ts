import { cardCode } from '../../engine/cards.ts';
import { TURN, type Move } from '../../engine/moves.ts';
import type { Position } from '../../engine/position.ts';
import { cardOf, type CardStep } from '../card-step.ts';
import { CardMap } from '../exact/card-map.ts';
import { SearchState } from '../exact/search-state.ts';
import { realMoves } from '../real-moves.ts';
import { Rehearsal } from './rehearsal.ts';

/** A run's move to the twin of its parent, and the index of the step that it makes way for. */
interface Hop {
  readonly move: Move;
  readonly before: number;
}

/** The best win so far. */
export class Draft {
  readonly cardMap: CardMap;
  readonly start: SearchState;
  steps: readonly CardStep[] = [];
  /** The indexes of the steps that were a choice. */
  chosen: readonly number[] = [];
  moves: Move[] = [];

  constructor(
    private readonly position: Position,
    steps: readonly CardStep[],
  ) {
    this.cardMap = new CardMap(position);
    this.start = SearchState.of(position, this.cardMap);
    const rehearsal = this.rehearse(steps, Infinity);
    if (!rehearsal) throw new Error('Only a line that wins can be shortened.');
    this.adopt(rehearsal, realMoves(position, rehearsal.steps));
  }

  get hops(): Hop[] {
    const hops: Hop[] = [];
    let before = 0;
    for (const move of this.moves) {
      if (move.startsWith(cardCode(cardOf(this.steps[before])))) before++;
      else if (move !== TURN) hops.push({ move, before });
    }
    return hops;
  }

  /** Takes other steps if they win in fewer moves, or in as many with fewer choices. */
  consider(steps: readonly CardStep[]): boolean {
    const rehearsal = this.rehearse(steps, this.moves.length);
    if (!rehearsal) return false;
    const moves = realMoves(this.position, rehearsal.steps);
    const gain = this.moves.length - moves.length || this.chosen.length - rehearsal.chosen.length;
    if (gain > 0) this.adopt(rehearsal, moves);
    return gain > 0;
  }

  private rehearse(steps: readonly CardStep[], maxLength: number): Rehearsal | undefined {
    const rehearsal = new Rehearsal(this.start, this.cardMap);
    return rehearsal.wins(steps) && rehearsal.length <= maxLength ? rehearsal : undefined;
  }

  private adopt({ steps, chosen }: Rehearsal, moves: Move[]): void {
    this.steps = steps;
    this.chosen = chosen;
    this.moves = moves;
  }
}
