import type { Position } from '../../engine/position.ts';
import { cardOf, goesUp, type Step } from '../step.ts';
import type { Verdict } from '../verdict.ts';
import { Choices, memberOf, stepOf } from './choices.ts';
import { Columns } from './columns.ts';
import { isDeadEnd } from './dead-end.ts';
import { Family, oneMore, type Heights } from './family.ts';
import { ALL, inA, inB, type Kinds } from './kinds.ts';
import { StateSet } from './state-set.ts';
import { Talon } from './talon.ts';

const STATES_BETWEEN_CHECKS = 512;

/** Room to work at each depth. Every step frees a locked or talon card, so 53 levels are enough. */
const LEVELS = Array.from({ length: 53 }, () => ({ family: new Family(), choices: new Choices() }));

/** A depth-first search over the steps that cannot be undone. */
export class Search {
  /** After a win, the steps that make it. */
  readonly steps: Step[] = [];
  private readonly seen = new StateSet();
  private readonly columns: Columns;
  private readonly talon: Talon;

  constructor(
    private readonly position: Position,
    private readonly maxStates: number,
    private readonly shouldStop?: () => boolean,
  ) {
    this.columns = new Columns(position);
    this.talon = new Talon(position);
  }

  get states(): number {
    return this.seen.size;
  }

  run(): Verdict {
    let [upA, upB, heights] = [0, 0, 0];
    for (const card of this.position.foundations.flat()) {
      upA |= inA(card);
      upB |= inB(card);
      heights += oneMore(card);
    }
    return this.visit(0, upA, upB, heights);
  }

  private visit(depth: number, upA: Kinds, upB: Kinds, heights: Heights): Verdict {
    const { columns, talon, seen } = this;
    const { family, choices } = LEVELS[depth];
    family.gather(columns, talon, upA, upB, heights);
    const top = family.members[family.top];
    if ((top.upA & top.upB) === ALL) {
      this.steps.unshift(...family.stepsTo(family.top));
      return 'winnable';
    }
    if (seen.size >= this.maxStates) return 'unknown';
    const cards = columns.code * (1 << talon.cards.length) + talon.left;
    const low = cards | 0;
    const high = (cards / 2 ** 32) | (top.heights << 9) | (talon.cursorCode() << 25);
    if (!seen.add(low, high | (talon.recyclesLeft << 30))) return 'lost';
    if (seen.size % STATES_BETWEEN_CHECKS === 0 && this.shouldStop?.()) return 'unknown';
    if (isDeadEnd(columns, talon, top.upA, top.upB)) return 'lost';

    choices.collect(family, columns, talon);
    const { cursor, recyclesLeft } = talon;
    const reach = talon.reachThisPass();
    for (let index = 0; index < choices.count; index++) {
      const choice = choices.list[index];
      const step = stepOf(choice);
      const card = cardOf(step);
      const from = family.members[memberOf(choice)];
      const isHead = ((inA(card) & columns.headsA) | (inB(card) & columns.headsB)) !== 0;
      if (isHead) columns.lift(card);
      else talon.take(card, reach);
      const verdict = goesUp(step)
        ? this.visit(
            depth + 1,
            from.upA | inA(card),
            from.upB | inB(card),
            from.heights + oneMore(card),
          )
        : this.visit(depth + 1, from.upA, from.upB, from.heights);
      if (verdict === 'winnable') this.steps.unshift(...family.stepsTo(memberOf(choice)), step);
      if (verdict !== 'lost') return verdict;
      if (isHead) columns.putBack(card);
      else talon.putBack(card, cursor, recyclesLeft);
    }
    return 'lost';
  }
}
