import type { Position } from '../../engine/position.ts';
import { cardOf, type Placement } from '../placement.ts';
import type { Verdict } from '../verdict.ts';
import { CardMap } from './card-map.ts';
import { Choices, memberOf, placementOf } from './choices.ts';
import { isDeadEnd } from './dead-end.ts';
import { EquivalentStates, heightsOf } from './equivalent-states.ts';
import { holds, inA, inB } from './kinds.ts';
import { LostStates } from './lost-states.ts';
import { SearchState } from './search-state.ts';
import { buriedPlaces } from './talon.ts';

const STATES_BETWEEN_CHECKS = 256;
/** Most deals are won within this many states, unless Draw 3 meets a pass limit. */
const EASY_STATES = 100;
const FIRST_ROUND_STATES = 500;
const ROUND_GROWTH = 1.2;
/** What a state's subtree must have cost before it is probed, and how much more a probe may. */
const STATES_BEFORE_PROBE = 200;
const PROBE_SHARE = 4;

/** Room to work at each depth: one for the start, one for each card freed, and one for a probe. */
const LEVELS = Array.from({ length: 54 }, () => ({
  state: new SearchState(),
  group: new EquivalentStates(),
  choices: new Choices(),
}));

/**
 * A depth-first search over the placements that cannot be undone, so it never meets a circle. A
 * `lost` at any depth is a fact about that state alone. That is why the pruning rules can be mixed
 * freely, and why what one round proves holds in the next.
 */
export class Search {
  /** After a win, the placements that make it. */
  placements: Placement[] = [];
  /** How many states were entered, pruned ones and probes too. */
  states = 0;

  private readonly cardMap: CardMap;
  private readonly start: SearchState;
  private readonly lost: LostStates;
  private readonly easyStates: number;
  private hasBranched = false;
  private round = 0;
  /** The count of states at which the round or probe in hand gives up. */
  private limit = 0;
  private probesWon = 0;

  constructor(
    position: Position,
    private maxStates: number,
    private readonly shouldStop?: () => boolean,
  ) {
    this.cardMap = new CardMap(position);
    this.start = SearchState.of(position, this.cardMap);
    this.start.isOpen = this.cardMap.draw === 1 && !this.cardMap.isLimited;
    this.easyStates = this.cardMap.draw === 3 && this.cardMap.isLimited ? 0 : EASY_STATES;
    this.lost = new LostStates(this.cardMap);
  }

  /** Searches in ever longer rounds, each in a new order, so no early mistake holds it for long. */
  run(): Verdict {
    for (let allowance = FIRST_ROUND_STATES; ; allowance *= ROUND_GROWTH, this.round++) {
      this.limit = this.states + Math.floor(allowance);
      LEVELS[0].state.copy(this.start);
      const verdict = this.visit(0);
      this.placements = verdict === 'winnable' ? this.placements.reverse() : [];
      if (verdict !== 'unknown' || this.states >= this.maxStates) return verdict;
    }
  }

  private visit(depth: number): Verdict {
    const { state, group } = LEVELS[depth];
    // Most groups are entered at their top, so this often saves gathering one.
    const entry = heightsOf(state);
    if (this.lost.has(state, entry)) return 'lost';
    group.gather(state, entry);
    const top = group.members[group.top];
    if (state.isAsGoodAsWon) {
      this.placements = group.traceBack(top, []);
      return 'winnable';
    }
    if (top.heights !== entry && this.lost.has(state, top.heights)) return 'lost';
    if (!this.mayEnter()) return 'unknown';

    state.upA = top.upA;
    state.upB = top.upB;
    state.keepAsleep(group.alwaysFits);
    const verdict = this.tryChoices(depth);
    if (verdict === 'lost') this.lost.add(state, top.heights);
    return verdict;
  }

  private mayEnter(): boolean {
    if (this.states >= this.limit || this.states >= this.maxStates) return false;
    if (++this.states % STATES_BETWEEN_CHECKS === 0 && this.shouldStop?.()) {
      this.maxStates = this.states;
    }
    return true;
  }

  private tryChoices(depth: number): Verdict {
    const { cardMap, states: statesBefore, probesWon } = this;
    const { state, group, choices } = LEVELS[depth];
    const next = LEVELS[depth + 1].state;
    choices.collect(group, state, cardMap);
    // A lone choice is quicker to make than to test. So is the first of several, while the deal may
    // be easy: the test then waits until that choice has lost.
    const testsFirst = !this.hasBranched || statesBefore >= this.easyStates;
    this.hasBranched ||= choices.count > 1;
    if (testsFirst && choices.count > 1 && isDeadEnd(state, cardMap)) return 'lost';
    choices.sort(state, cardMap, this.round);
    let probeAfter = STATES_BEFORE_PROBE;

    for (let index = 0; index < choices.count; index++) {
      const placement = placementOf(choices.list[index]);
      if (holds(state.asleepA, state.asleepB, cardOf(placement))) continue;
      const from = group.members[memberOf(choices.list[index])];
      next.copy(state);
      next.upA = from.upA;
      next.upB = from.upB;
      next.play(placement, cardMap);
      const verdict = this.visit(depth + 1);
      if (verdict === 'winnable') {
        this.placements.push(placement);
        group.traceBack(from, this.placements);
      }
      if (verdict !== 'lost' || index === choices.count - 1) return verdict;

      const needsTest = putToSleep(placement, state, group) || (index === 0 && !testsFirst);
      if (needsTest && isDeadEnd(state, cardMap)) break;
      const spent = this.states - statesBefore;
      // A probe won further down would be won from here too.
      if (!state.isOpen && spent > probeAfter && probesWon === this.probesWon) {
        if (this.probe(depth, spent * PROBE_SHARE) === 'lost') break;
        probeAfter = 2 * (this.states - statesBefore);
      }
    }
    return 'lost';
  }

  /**
   * Searches on as if the talon were open, which takes far fewer states. That game allows every
   * placement of the real one, so what it loses is lost. What it wins proves nothing.
   */
  private probe(depth: number, allowance: number): Verdict {
    const { limit } = this;
    const eased = LEVELS[depth + 1].state.copy(LEVELS[depth].state);
    eased.isOpen = true;
    eased.buried = buriedPlaces(eased, this.cardMap);
    eased.keepAsleep(0);
    this.limit = Math.min(limit, this.states + allowance);
    const verdict = this.visit(depth + 1);
    this.limit = limit;
    if (verdict === 'winnable') this.probesWon++;
    return verdict;
  }
}

/**
 * After a card's placement has lost, the card sleeps for as long as a column would take it.
 *
 * Sound because a line that always has room for the card could just as well have laid it here, and
 * that is lost. So a win must first use that room, which wakes the card. A placement up counts too,
 * as the card could come down from there. A talon that is not open changes with every card played,
 * so its cards never sleep.
 */
function putToSleep(
  placement: Placement,
  state: SearchState,
  { alwaysFits }: EquivalentStates,
): boolean {
  const card = cardOf(placement);
  if (!(state.isOpen || state.isHead(card)) || !holds(alwaysFits, alwaysFits, card)) return false;
  state.asleepA |= inA(card);
  state.asleepB |= inB(card);
  return true;
}
