import type { Card } from '../../../src/engine/cards.ts';
import { deal } from '../../../src/engine/deal.ts';
import type { Rules } from '../../../src/engine/rules.ts';
import { cardOf } from '../../../src/solver/placement.ts';
import { actionList, listActions } from '../../../src/solver/fair/actions.ts';
import { HASTY, PATIENT, playCasually } from '../../../src/solver/fair/casual-player.ts';
import { KnownPosition, LOOK } from '../../../src/solver/fair/known-position.ts';
import { HEAD, NONE, UP, STOCK, UNLIMITED, UNSEEN } from '../../../src/solver/fair/layout.ts';
import { Planner, ROOT, type Reach } from '../../../src/solver/fair/planner.ts';
import type { Learner } from './learner.ts';

const REACH: Reach = { ratings: 32, patience: 200, margin: 0.1, positions: 1000 };
/** How much of a position's target comes from later in the game than the next estimate: TD(λ). */
const LAMBDA = 0.5;
/** How many cards each goal is tried with. Their mean has far less luck in it than one has. */
const TRIES = 4;
/** How often a position on the way to a goal is learned too, so that it can guide the planner. */
const MIDWAY = 0.6;
/** How often, with unlimited passes, the rival is the same goal with a move that could have waited. */
const EAGER = 0.25;
/** Training deals are drawn from here up, far from those that the benchmarks play. */
const FIRST_DEAL = 500_000_000;

export interface Estimate {
  readonly win: number;
  readonly worth: number;
}

interface Choice {
  /** Where the learner keeps the goal, and a position on the way to it. */
  readonly slot: number;
  readonly midway: number;
  /** The network's own estimate of the goal. */
  readonly before: Estimate;
  /** The mean estimates once a card is shown, for the goal and for its rival with the same cards. */
  readonly after: Estimate;
  readonly rivalAfter: Estimate;
}

const KEYS = ['win', 'worth'] as const;

export const meanOf = (estimates: readonly Estimate[]): Estimate => ({
  win: estimates.reduce((sum, { win }) => sum + win, 0) / estimates.length,
  worth: estimates.reduce((sum, { worth }) => sum + worth, 0) / estimates.length,
});

const list = actionList();

/** A deal, or a position that a person might reach from it: by simple habits, or with no care. */
function openingOf(
  number: number,
  rules: Rules,
  kind: 'deal' | 'casual' | 'careless',
  random: () => number,
): KnownPosition {
  const truth = deal(number, rules);
  const known = KnownPosition.of(truth);
  const length = random() % (rules.draw === 1 && rules.passes !== 1 ? 70 : 36);
  if (kind === 'casual') playCasually(known, truth, random() & 1 ? HASTY : PATIENT, random, length);
  for (let left = kind === 'careless' ? length : 0; left > 0; left--) {
    const count = listActions(known, list);
    if (count > 0) known.apply(list[random() % count]).showAsIn(truth);
  }
  return known;
}

/** Plays games with a learner's network, and tells it how each goal turned out. */
export class SelfPlay {
  private readonly planner: Planner;
  private readonly shown = new KnownPosition();
  private readonly rival = new KnownPosition();

  constructor(
    private readonly learner: Learner,
    private readonly random: () => number,
  ) {
    this.planner = new Planner(learner.network, REACH);
  }

  /**
   * If the game began at the deal, gives the first estimate plus all that the tries corrected in
   * later ones. That has the same mean as the game's result, and less luck.
   */
  play(rules: Rules): Estimate | undefined {
    const { random } = this;
    const kind = this.happens(0.7) ? 'deal' : this.happens(0.8) ? 'casual' : 'careless';
    const result = this.playFrom(openingOf(FIRST_DEAL + (random() >>> 4), rules, kind, random));
    return kind === 'deal' ? result : undefined;
  }

  private happens(chance: number): boolean {
    return this.random() < chance * 2 ** 32;
  }

  private playFrom(known: KnownPosition): Estimate {
    const { planner, learner } = this;
    const choices: Choice[] = [];
    let best = planner.search(known);
    const result = { ...this.estimateAt(best) };
    while (planner.positionAt(best).awaited !== NONE) {
      known.copy(planner.positionAt(best));
      const cards = this.cardsFor(known);
      const before = this.estimateAt(best);
      if (known.awaited === STOCK && known.turnsFreely && this.happens(0.9)) {
        best = planner.search(known.showFrom(cards, 0));
        for (const key of KEYS) result[key] += this.estimateAt(best)[key] - before[key];
        continue;
      }
      const midway = this.noteMidway(best);
      const rival = this.eagerRival(known) ?? this.nextBest(best);
      const slot = learner.note(known, rival);
      const isSettled = before.worth > 0.995 || (known.awaited === STOCK && known.turnsFreely);
      const tries = isSettled ? 1 : Math.min(TRIES, cards.length);
      const rivalAfter = rival && this.meanAfter(rival, cards, tries);
      const after = this.meanAfter(known, cards, tries);
      choices.push({ slot, midway, before, after, rivalAfter: rivalAfter ?? after });
      for (const key of KEYS) result[key] += after[key] - before[key];
      best = planner.best;
    }
    // How much better than estimated the next goal turned out.
    let [winGain, worthGain] = [0, 0];
    for (const { slot, midway, before, after, rivalAfter } of choices.reverse()) {
      const [win, worth] = [after.win + LAMBDA * winGain, after.worth + LAMBDA * worthGain];
      learner.teach(slot, win, worth);
      learner.teach(
        slot + 1,
        win + rivalAfter.win - after.win,
        worth + rivalAfter.worth - after.worth,
      );
      if (midway !== NONE) learner.teach(midway, win, worth);
      [winGain, worthGain] = [win - before.win, worth - before.worth];
    }
    return result;
  }

  private estimateAt(node: number): Estimate {
    return { win: this.planner.wins[node], worth: this.planner.worthAt(node) };
  }

  /** The unseen cards, in a random order. */
  private cardsFor({ place }: KnownPosition): Card[] {
    const cards: Card[] = [];
    for (let card = 0; card < place.length; card++) {
      if (place[card] !== UNSEEN) continue;
      const at = this.random() % (cards.length + 1);
      cards.push(cards[at]);
      cards[at] = card;
    }
    return cards;
  }

  /** The game goes on from the last try. */
  private meanAfter(goal: KnownPosition, cards: readonly Card[], tries: number): Estimate {
    return meanOf(
      Array.from({ length: tries }, (_, first) =>
        this.estimateAt(this.planner.search(this.shown.copy(goal).showFrom(cards, first))),
      ),
    );
  }

  private noteMidway(best: number): number {
    const { planner } = this;
    let node = planner.parents[best];
    while (node !== ROOT && this.happens(0.4)) node = planner.parents[node];
    const isNoted = node !== ROOT && this.happens(MIDWAY);
    return isNoted ? this.learner.note(planner.positionAt(node)) : NONE;
  }

  private eagerRival(goal: KnownPosition): KnownPosition | undefined {
    if (goal.recyclesLeft !== UNLIMITED || goal.awaited === STOCK || !this.happens(EAGER)) return;
    const count = listActions(goal, list);
    const action = count > 0 ? list[this.random() % count] : LOOK;
    if (action === LOOK) return;
    const card = cardOf(action);
    const place = goal.place[card];
    if (place === UP || (place === HEAD && goal.depths[goal.columnOf(card)] > 0)) return;
    return this.rival.copy(goal).apply(action).settle();
  }

  /** Another of the better goals. */
  private nextBest(best: number): KnownPosition | undefined {
    const { planner } = this;
    let other = NONE;
    let highest = -Infinity;
    for (const goal of planner.goals) {
      const worth = planner.worths[goal] + (0.05 * this.random()) / 2 ** 32;
      if (goal === best || worth < highest || planner.positionAt(goal).isWon) continue;
      other = goal;
      highest = worth;
    }
    return other === NONE ? undefined : this.rival.copy(planner.positionAt(other));
  }
}
