import type { Card } from '../../../src/engine/cards.ts';
import { deal } from '../../../src/engine/deal.ts';
import { shuffled } from '../../../src/engine/random.ts';
import type { Rules } from '../../../src/engine/rules.ts';
import { actionList, listActions } from '../../../src/solver/fair/actions.ts';
import { KnownPosition, NONE, STOCK } from '../../../src/solver/fair/known-position.ts';
import { ROOT, type Planner } from '../../../src/solver/fair/planner.ts';
import type { Learner } from './learner.ts';

/** How much of a position's target comes from later in the game than the next estimate: TD(λ). */
const LAMBDA = 0.7;
/** How often a position on the way to a goal is learned too, so that it can guide the planner. */
const MIDWAY = 0.75;
/** Training deals are drawn from here up, far from those that the benchmarks play. */
const FIRST_DEAL = 500_000_000;
/** The share of games that begin with careless moves, as a person's may. */
const CARELESS = 0.1;

interface Choice {
  /** Where the learner keeps the goal, and a position on the way to it. */
  readonly slot: number;
  readonly midway: number;
  /** The estimates once the goal's card is shown. */
  readonly win: number;
  readonly worth: number;
  /** How much higher the rival's are, with the same card. */
  readonly winGap: number;
  readonly worthGap: number;
}

const list = actionList();
const rival = new KnownPosition();

/** Plays one game, tells the learner how each goal turned out, and gives the share of cards up. */
export function selfPlay(
  rules: Rules,
  planner: Planner,
  learner: Learner,
  random: () => number,
): number {
  const happens = (chance: number): boolean => random() < chance * 2 ** 32;
  const known = KnownPosition.of(deal(FIRST_DEAL + (random() >>> 4), rules));
  const cards: Card[] = shuffled(known.unseenCards, random);
  const show = (goal: KnownPosition): KnownPosition =>
    goal.showFrom(cards, cards.length - goal.faceDown - goal.unturned);
  const { wins, worths, goals, parents } = planner;
  for (let left = happens(CARELESS) ? random() % 40 : 0; left > 0; left--) {
    const count = listActions(known, list);
    if (count === 0 || known.apply(list[random() % count]).awaited === NONE) continue;
    const slot = learner.note(known);
    const next = planner.search(show(known));
    learner.teach(slot, wins[next], planner.worthAt(next));
  }
  const choices: Choice[] = [];
  let best = planner.search(known);
  while (planner.positionAt(best).awaited !== NONE) {
    known.copy(planner.positionAt(best));
    if (known.awaited === STOCK && known.turnsFreely && happens(0.8)) {
      best = planner.search(show(known));
      continue;
    }
    let other = NONE;
    let highest = -Infinity;
    for (const goal of goals) {
      const worth = worths[goal] + (0.05 * random()) / 2 ** 32;
      if (goal === best || worth < highest || planner.positionAt(goal).isWon) continue;
      other = goal;
      highest = worth;
    }
    let on = parents[best];
    while (on !== ROOT && happens(0.4)) on = parents[on];
    const midway = happens(on === ROOT ? MIDWAY / 3 : MIDWAY)
      ? learner.note(planner.positionAt(on))
      : NONE;
    const slot = learner.note(
      known,
      other === NONE ? undefined : rival.copy(planner.positionAt(other)),
    );
    let [winGap, worthGap] = [0, 0];
    if (other !== NONE) {
      const next = planner.search(show(rival));
      winGap = wins[next];
      worthGap = planner.worthAt(next);
    }
    best = planner.search(show(known));
    const [win, worth] = [wins[best], planner.worthAt(best)];
    choices.push({ slot, midway, win, worth, winGap: winGap - win, worthGap: worthGap - worth });
  }
  const result = planner.worthAt(best);
  let [win, worth] = [wins[best], result];
  for (const choice of choices.reverse()) {
    win = LAMBDA * win + (1 - LAMBDA) * choice.win;
    worth = LAMBDA * worth + (1 - LAMBDA) * choice.worth;
    learner.teach(choice.slot, win, worth);
    learner.teach(choice.slot + 1, win + choice.winGap, worth + choice.worthGap);
    if (choice.midway !== NONE) learner.teach(choice.midway, win, worth);
  }
  return result;
}
