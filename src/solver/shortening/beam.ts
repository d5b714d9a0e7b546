import { cardOf, goesUp, type Placement } from '../placement.ts';
import { countBits } from '../exact/bits.ts';
import type { CardMap } from '../exact/card-map.ts';
import { Choices, memberOf, placementOf } from '../exact/choices.ts';
import { isDeadEnd } from '../exact/dead-end.ts';
import { EquivalentStates } from '../exact/equivalent-states.ts';
import { holds } from '../exact/kinds.ts';
import { SearchState } from '../exact/search-state.ts';
import { turnsTo } from '../exact/talon.ts';

/** The start of a line of play. */
interface Path {
  readonly state: SearchState;
  readonly before?: Path;
  /** The placements since `before`, last first. Only the last frees a card. */
  readonly placements: readonly Placement[];
  /** The turns and the moves to columns so far. Every win adds the same moves up. */
  readonly cost: number;
  /** The cost, with a guess at what is still to pay. */
  readonly estimate: number;
}

/** A card in the waste must wait for a recycle, and one that is up is out of the way. */
const WASTE_COST = 1.2;
const UP_CREDIT = 0.2;

const group = new EquivalentStates();
const choices = new Choices();

function costToCome(state: SearchState, { draw }: CardMap): number {
  const waste = countBits(state.waste);
  const stock = countBits(state.places) - waste;
  const locked = countBits(state.lockedA) + countBits(state.lockedB);
  const up = countBits(state.upA) + countBits(state.upB);
  return (stock + WASTE_COST * waste) / draw + locked - UP_CREDIT * up;
}

function extend(before: Path, placements: readonly Placement[], cardMap: CardMap): Path {
  const state = new SearchState().copy(before.state);
  let { cost } = before;
  for (let index = placements.length - 1; index >= 0; index--) {
    const card = cardOf(placements[index]);
    if (state.isInTalon(card)) cost += turnsTo(card, state, cardMap);
    if (!goesUp(placements[index])) cost++;
    state.play(placements[index], cardMap);
  }
  return { state, before, placements, cost, estimate: cost + costToCome(state, cardMap) };
}

function extendAll(paths: readonly Path[], cardMap: CardMap): Path[] {
  const longer: Path[] = [];
  for (const path of paths) {
    group.gather(path.state);
    choices.collect(group, path.state, cardMap);
    for (let index = 0; index < choices.count; index++) {
      const choice = choices.list[index];
      const placements = group.traceBack(group.members[memberOf(choice)], [placementOf(choice)]);
      longer.push(extend(path, placements, cardMap));
    }
  }
  return longer;
}

/** The most promising paths, no two of which have freed the same cards. */
function select(paths: Path[], width: number, cardMap: CardMap): Path[] {
  const seen = new Set<number>();
  const kept: Path[] = [];
  for (const path of paths.sort((a, b) => a.estimate - b.estimate)) {
    const key = path.state.lockCode * 2 ** 24 + path.state.places;
    if (seen.has(key)) continue;
    seen.add(key);
    if (!isDeadEnd(path.state, cardMap) && kept.push(path) === width) break;
  }
  return kept;
}

/**
 * Looks for a cheaper win than a known one, by a beam search that frees one card at each level.
 * The known win is in the beam at every level, so there is always a result, and a path may leave it
 * at any point. The placements end where the last card is freed.
 */
export function cheaperWin(
  known: readonly Placement[],
  start: SearchState,
  cardMap: CardMap,
  width: number,
): Placement[] {
  let guide: Path = { state: start, placements: [], cost: 0, estimate: 0 };
  let beam: Path[] = [];
  let pending: Placement[] = [];
  for (const placement of known) {
    pending.unshift(placement);
    if (holds(guide.state.looseA, guide.state.looseB, cardOf(placement))) continue;
    beam = select(extendAll([...beam, guide], cardMap), width, cardMap);
    guide = extend(guide, pending, cardMap);
    pending = [];
  }
  const placements: Placement[] = [];
  let path: Path | undefined = beam.reduce((a, b) => (b.cost < a.cost ? b : a), guide);
  for (; path; path = path.before) placements.push(...path.placements);
  return placements.reverse();
}
