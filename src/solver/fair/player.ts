import { DECK, type Card } from '../../engine/cards.ts';
import type { Position } from '../../engine/position.ts';
import { mersenneTwister, shuffled } from '../../engine/random.ts';
import { cardOf, laying } from '../placement.ts';
import { BUILT, KnownPosition, NONE, TALON, UNLIMITED, type Action } from './known-position.ts';
import type { Network } from './network.ts';
import { Planner, type Reach } from './planner.ts';

/** For the chance, and for each card that is tried. */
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

const ROUNDS: readonly Round[] = [
  { goals: 5, margin: 0.05, tries: [16] },
  { goals: 2, margin: 0.012, tries: [16, 3] },
];
/** Goals this near are closer than the player can tell apart. */
const CLOSE = 0.005;
const MEMO_SIZE = 1000;

/** What the player means to do, as far as the first action that cannot be reversed. */
export interface Decision {
  readonly line: readonly Action[];
  /** Whether that is on the way to an unseen card or the win. If not, it only sends cards up. */
  readonly hasGoal: boolean;
  /** Whether another first action was nearly as good. */
  readonly close: boolean;
}

interface Candidate {
  readonly node: number;
  readonly line: readonly Action[];
  readonly worth: number;
}

/** A line as far as the first card that it plays from the talon. */
function firstPart(known: KnownPosition, line: readonly Action[]): readonly Action[] {
  const end = line.findIndex((action) => known.place[cardOf(action)] === TALON);
  return end < 0 ? line : line.slice(0, end + 1);
}

/** A remembered answer is the one that would be found, so forgetting changes no choice. */
function remembered<Value>(memo: Map<string, Value>, key: string, find: () => Value): Value {
  const value = memo.get(key) ?? find();
  if (memo.size === MEMO_SIZE) memo.clear();
  memo.set(key, value);
  return value;
}

/** Chooses among the planner's goals by trying the cards that the best few could show. */
export class Player {
  readonly quick: Planner;
  readonly thorough: Planner;
  private readonly shown = new KnownPosition();
  private readonly held: KnownPosition[] = [];
  private readonly choices = new Map<string, Decision>();
  private readonly worths = new Map<string, number>();

  constructor(network: Network) {
    this.quick = new Planner(network, QUICK);
    this.thorough = new Planner(network, THOROUGH);
  }

  /** See {@link Planner.search} for `banned`. */
  choose(position: KnownPosition, banned: readonly Action[] = []): Decision {
    const known = new KnownPosition().copy(position).settle();
    return remembered(this.choices, known.key + banned.join(), () => this.think(known, banned));
  }

  /** Whether the network alone wins a game, with no closer look. It is many times quicker. */
  winsQuickly(truth: Position): boolean {
    const { quick } = this;
    const known = KnownPosition.of(truth);
    while (known.copy(quick.positionAt(quick.search(known))).awaited !== NONE)
      known.showAsIn(truth);
    return known.isWon;
  }

  /** The first win that the planner finds may wander, so it tries first without taking a card down. */
  private search(known: KnownPosition, banned: readonly Action[]): number {
    const { thorough } = this;
    if (known.faceDown + known.unturned === 0) {
      const takeBacks = DECK.filter((card) => known.place[card] >= BUILT).map(laying);
      const best = thorough.search(known, [...banned, ...takeBacks]);
      if (thorough.goals.length > 0) return best;
    }
    return thorough.search(known, banned);
  }

  private think(known: KnownPosition, banned: readonly Action[]): Decision {
    const { thorough } = this;
    const lineTo = (node: number): readonly Action[] => firstPart(known, thorough.lineTo(node));
    const best = this.search(known, banned);
    if (thorough.goals.length === 0) return { line: lineTo(best), hasGoal: false, close: false };
    const byWorth = (a: Candidate, b: Candidate): number => b.worth - a.worth;
    let ranked = thorough.goals
      .map((node): Candidate => ({ node, line: lineTo(node), worth: thorough.worths[node] }))
      .sort(byWorth);
    // A second round doubles the time. It is kept for the game where each choice matters most.
    const rounds = known.draw === 3 && known.recyclesLeft === UNLIMITED ? ROUNDS : [ROUNDS[0]];
    for (const { goals, margin, tries } of rounds) {
      const [first] = ranked;
      ranked = ranked.slice(0, goals).filter(({ worth }) => worth >= first.worth - margin);
      if (ranked.every(({ line }) => line.join() === first.line.join())) break;
      ranked = ranked
        .map(({ node, line }) => {
          const worth = this.worthOf(thorough.positionAt(node), tries) - thorough.costOf(node);
          return { node, line, worth };
        })
        .sort(byWorth);
    }
    const [{ line, worth }] = ranked;
    const close = ranked.some((other) => other.line[0] !== line[0] && other.worth > worth - CLOSE);
    return { line, hasGoal: true, close };
  }

  private worthOf(goal: KnownPosition, tries: readonly number[]): number {
    if (goal.isWon) return 1;
    return remembered(this.worths, tries.join() + goal.key, () =>
      // Rival goals get the same cards in the same order, so luck cancels between them.
      this.meanAfter(goal, shuffled(goal.unseenCards, mersenneTwister(1)), tries, 0),
    );
  }

  /** Each try starts one card further round `cards`, so every card gets the same share of tries. */
  private meanAfter(
    goal: KnownPosition,
    cards: readonly Card[],
    tries: readonly number[],
    depth: number,
  ): number {
    const { quick, shown } = this;
    const held = (this.held[depth] ??= new KnownPosition()).copy(goal);
    const count = Math.min(tries[depth], cards.length);
    let total = 0;
    for (let first = 0; first < count; first++) {
      const best = quick.search(shown.copy(held).showFrom(cards, first));
      const next = quick.positionAt(best);
      if (next.awaited === NONE || depth + 1 === tries.length) total += quick.worthAt(best);
      else {
        const rest = [...cards.slice(first), ...cards.slice(0, first)];
        const unseen = rest.slice(cards.length - next.faceDown - next.unturned);
        total += this.meanAfter(next, unseen, tries, depth + 1);
      }
    }
    return total / count;
  }
}
