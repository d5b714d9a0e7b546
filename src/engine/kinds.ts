import * as v from 'valibot';
import { isLocalDate } from './dates.ts';
import { GoalSchema, type Goal } from './goal.ts';

const date = v.pipe(v.string(), v.check(isLocalDate));
const number = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

interface Row {
  /** Where such a game is kept. A slot holds one game. */
  readonly slot: string;
  /** Whether it counts in the statistics. A game that does not is practice. */
  readonly counts?: true;
  /** Every card is shown, the stock's too. */
  readonly isOpen?: true;
  /** What tells one such game from another. */
  readonly facts?: v.ObjectEntries;
}

const KINDS = {
  ordinary: { slot: 'ordinary', counts: true },
  /** Opened in mid-play, or from board text. */
  position: { slot: 'ordinary' },
  daily: { slot: 'daily', counts: true, facts: { date } },
  /** A Daily deal that was restarted after its win. */
  'daily-again': { slot: 'daily', facts: { date } },
  /** Its number is 0 if it comes from the player's own game. */
  puzzle: { slot: 'puzzle', isOpen: true, facts: { number } },
  /** A step of the Journey. It ends at its goal, and takes no more moves than its limit. */
  step: {
    slot: 'puzzle',
    facts: { number, goal: GoalSchema, limit: v.nullable(number), isOpen: v.boolean() },
  },
  /** The guided first game, as earlier releases stored it. */
  lesson: { slot: 'practice' },
  /** Played beside another game, which it leaves as it was. */
  tryout: { slot: 'practice' },
  'open-tryout': { slot: 'practice', isOpen: true },
} as const satisfies Record<string, Row>;

type Name = keyof typeof KINDS;
type FactsOf<Each> = Each extends { facts: infer Facts extends v.ObjectEntries }
  ? { readonly [Key in keyof Facts]: v.InferOutput<Facts[Key]> }
  : unknown;

/** What sort of game a game is, such as `{ name: 'daily', date: '2026-03-01' }`. */
export type Kind = {
  [Each in Name]: { readonly name: Each } & FactsOf<(typeof KINDS)[Each]>;
}[Name];
export type Slot = (typeof KINDS)[Name]['slot'];

export const KindSchema = v.union(
  Object.entries<Row>(KINDS).map(([name, { facts }]) =>
    v.object({ name: v.literal(name), ...facts }),
  ),
) as unknown as v.GenericSchema<unknown, Kind>;

export const SLOTS: readonly Slot[] = [...new Set(Object.values(KINDS).map(({ slot }) => slot))];

interface OfKind {
  readonly kind: Kind;
}

const rowOf = ({ kind }: OfKind): Row => KINDS[kind.name];

export const slotOf = ({ kind }: OfKind): Slot => KINDS[kind.name].slot;
export const isPractice = (game: OfKind): boolean => !rowOf(game).counts;
export const isOpen = (game: OfKind): boolean =>
  game.kind.name === 'step' ? game.kind.isOpen : !!rowOf(game).isOpen;

/** Practice that is kept beside the player's real games. No result is lost when it is replaced. */
export const isSideGame = (game: OfKind): boolean =>
  isPractice(game) && slotOf(game) !== 'ordinary';

/** The date whose Daily deal a game is. */
export const dailyOf = ({ kind }: OfKind): string | undefined =>
  kind.name === 'daily' || kind.name === 'daily-again' ? kind.date : undefined;

export const puzzleOf = ({ kind }: OfKind): number | undefined =>
  kind.name === 'puzzle' ? kind.number : undefined;

export const stepOf = ({ kind }: OfKind): number | undefined =>
  kind.name === 'step' ? kind.number : undefined;

/** What a game is played for, if that is less than the win. */
export const goalOf = ({ kind }: OfKind): Exclude<Goal, { win: true }> | undefined =>
  kind.name === 'step' && !('win' in kind.goal) ? kind.goal : undefined;
