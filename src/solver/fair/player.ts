import { DECK } from '../../engine/cards.ts';
import { laying } from '../placement.ts';
import { actionsAt, isSafe } from './actions.ts';
import { CloserLook, remembered } from './closer-look.ts';
import { LOOK, type KnownPosition } from './known-position.ts';
import { NONE, UNLIMITED } from './layout.ts';
import { endOf, firstPart, isFromTalon, turnsFor, turnsIn, type Line } from './lines.ts';
import { withoutErrands, withoutLoops } from './lines.ts';
import { Manners } from './manners.ts';
import type { Network } from './network.ts';
import { Planner, type Reach } from './planner.ts';

/** For the chance, for play-outs, and for each card that is tried. */
const QUICK: Reach = { ratings: 24, patience: 120, margin: 0.05, positions: 1000 };
const THOROUGH: Reach = { ratings: 400, patience: 2000, margin: 0.3, positions: 10_000 };

/** One round of a closer look at the best goals. */
interface Round {
  /** It takes the best few, and only those this near to the very best. */
  readonly goals: number;
  readonly margin: number;
  /** How many cards it tries for each unseen card in turn. */
  readonly tries: readonly number[];
}

/** By draw. In Draw 1 a look two cards deep gains next to nothing. */
const ROUNDS: Readonly<Record<number, readonly Round[]>> = {
  1: [{ goals: 10, margin: 0.1, tries: [32] }],
  3: [
    { goals: 10, margin: 0.1, tries: [24] },
    { goals: 3, margin: 0.02, tries: [24, 2] },
  ],
};
/** Goals this near are closer than the player can tell apart. */
const CLOSE = 0.005;

/** The share of its worth that a game gives up to save a turn of the stock. */
const TURN_COST = 0.0007;

/** What the player means to do, as far as the first action that cannot be reversed. */
export interface Decision {
  readonly line: Line;
  /** Whether that is on the way to an unseen card or the win. If not, it only sends cards up. */
  readonly hasGoal: boolean;
  /** Whether another first action was nearly as good. */
  readonly close: boolean;
}

interface Candidate {
  readonly goal: KnownPosition;
  readonly line: Line;
  /** What the way there takes from the goal's worth. */
  readonly cost: number;
  readonly worth: number;
}

const byWorth = (a: Candidate, b: Candidate): number => b.worth - a.worth;

const certain = (line: Line): Decision => ({ line, hasGoal: true, close: false });

/** Whether a goal takes cards down for a chance that is worth less than they are. */
const isLosingMoney = (known: KnownPosition, { goal, worth }: Candidate): boolean =>
  known.recyclesLeft !== UNLIMITED && goal.up < known.up && worth < known.up / DECK.length;

/** Chooses what to do: the best goal, and of equal ways there, the one that a person would take. */
export class Player {
  readonly quick: Planner;
  readonly thorough: Planner;
  private readonly closerLook: CloserLook;
  private readonly manners: Manners;
  private readonly choices = new Map<string, Decision>();

  constructor(network: Network) {
    this.quick = new Planner(network, QUICK);
    this.thorough = new Planner(network, THOROUGH);
    this.closerLook = new CloserLook(this.quick);
    this.manners = new Manners(this.quick, this.closerLook);
  }

  /** See {@link Planner.search} for `banned`. */
  choose(known: KnownPosition, banned: Line = []): Decision {
    return remembered(this.choices, known.key + banned.join(), () => this.decide(known, banned));
  }

  private decide(known: KnownPosition, banned: Line): Decision {
    const actions = actionsAt(known).filter((action) => !banned.includes(action));
    // The lowest goes first, since it may lie on another.
    const safe = actions
      .filter((action) => isSafe(known, action) && turnsFor(known, action) === 0)
      .sort((a, b) => a - b)
      .at(0);
    if (safe !== undefined) {
      const next = known.clone().apply(safe);
      if (isFromTalon(known, safe) || next.awaited !== NONE || next.isWon) return certain([safe]);
      const { line, hasGoal } = this.decide(next, banned);
      return { line: [safe, ...line], hasGoal, close: false };
    }
    if (known.unturned > 0 && known.turnsFreely) {
      return certain([this.manners.beforeLooking(known, actions) ?? LOOK]);
    }
    this.search(known, banned);
    const ranked = this.rank(known);
    if (ranked.length === 0 || isLosingMoney(known, ranked[0])) return this.cashIn(known, banned);
    const [chosen] = ranked;
    const early =
      known.recyclesLeft === UNLIMITED
        ? this.manners.onTheWay(known, actions, chosen.line)
        : undefined;
    if (early !== undefined) return certain([early]);
    const close = ranked.some(
      ({ line, worth }) => line[0] !== chosen.line[0] && worth > chosen.worth - CLOSE,
    );
    return { line: firstPart(known, chosen.line), hasGoal: true, close };
  }

  /**
   * Sends up all the cards that can go. A search from there may yet find more, by taking some down
   * again, and those then stay down.
   */
  private cashIn(known: KnownPosition, banned: Line): Decision {
    const line = firstPart(known, this.thorough.lineTo(this.thorough.mostUp()));
    const isReversible = line.length > 0 && !line.some((action) => isFromTalon(known, action));
    const end = isReversible ? endOf(known, line) : undefined;
    const next = end?.awaited === NONE ? this.decide(end, banned) : undefined;
    return next
      ? { ...next, line: withoutLoops(known, [...line, ...next.line]) }
      : { line, hasGoal: false, close: false };
  }

  /** The first win that the planner finds may wander, so it tries first with only the talon moving. */
  private search(known: KnownPosition, banned: Line): void {
    const { thorough } = this;
    if (known.faceDown + known.unturned === 0) {
      const wanderings = DECK.filter((card) => !isFromTalon(known, laying(card))).map(laying);
      thorough.search(known, [...banned, ...wanderings]);
      if (thorough.goals.length > 0) return;
    }
    thorough.search(known, banned);
  }

  /** The best goals of the last thorough search, best first. */
  private rank(known: KnownPosition): Candidate[] {
    const { thorough } = this;
    const rounds = ROUNDS[known.draw];
    const least = thorough.worths[thorough.best] - rounds[0].margin;
    let ranked = thorough.goals
      .filter((node) => thorough.worths[node] >= least)
      .map((node): Candidate => {
        const goal = thorough.positionAt(node);
        const line = goal.isWon
          ? thorough.lineTo(node)
          : withoutErrands(known, thorough.lineTo(node));
        const turns = known.recyclesLeft === UNLIMITED ? turnsIn(known, line) : 0;
        const cost = thorough.costOf(node) + TURN_COST * turns * thorough.wins[node];
        return { goal, line, cost, worth: thorough.worthAt(node) - cost };
      })
      .sort(byWorth);
    for (const { goals, margin, tries } of rounds) {
      ranked = ranked.slice(0, goals).filter(({ worth }) => worth >= ranked[0].worth - margin);
      if (new Set(ranked.map(({ line }) => firstPart(known, line).join())).size < 2) break;
      ranked = ranked
        .map((each) => ({ ...each, worth: this.closerLook.worthOf(each.goal, tries) - each.cost }))
        .sort(byWorth);
    }
    return ranked;
  }
}
