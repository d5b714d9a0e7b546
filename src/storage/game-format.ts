import * as v from 'valibot';
import { AIDS, GRADES, splitTurns, stackOf, type Game } from '../engine/game.ts';
import { KindSchema, type Kind } from '../engine/kinds.ts';
import { joinMoves, splitMoves } from '../engine/moves.ts';
import { fail, succeed, type Outcome } from '../engine/problems.ts';
import { advanceAll } from '../engine/record.ts';
import { replay } from '../engine/replay.ts';
import type { Fields } from './database.ts';
import {
  ChallengeSchema,
  CountSchema,
  DateSchema,
  DealSchema,
  readVersioned,
  RulesSchema,
  type Unreadable,
} from './format.ts';

export const GAME_VERSION = 2;

const AidsSchema = v.array(v.picklist(AIDS));
const FlagSchema = v.optional(v.boolean());

/** Every field of a game is here, but for `step`, which comes from replaying `done`. */
const GameSchema = v.object({
  id: v.string(),
  kind: KindSchema,
  start: v.union([DealSchema, v.string()]),
  rules: RulesSchema,
  done: v.string(),
  undone: v.string(),
  elapsedMs: CountSchema,
  startedOn: v.optional(DateSchema),
  dealt: FlagSchema,
  grade: v.optional(v.picklist(GRADES)),
  edition: v.optional(v.string()),
  cashedOut: FlagSchema,
  aids: AidsSchema,
  challenge: v.optional(ChallengeSchema),
  plan: v.optional(v.string()),
  losing: v.optional(v.pipe(v.array(v.string()), v.readonly())),
  hinted: v.optional(v.string()),
} satisfies Record<Exclude<keyof Game, 'step'> | 'rules', v.GenericSchema>);

/** Version 1 has flags in place of a kind, and its aids in two lists. */
const FirstSchema = v.looseObject({
  version: v.literal(1),
  daily: v.optional(DateSchema),
  practice: v.boolean(),
  puzzle: v.optional(CountSchema),
  guided: FlagSchema,
  tryout: FlagSchema,
  aids: AidsSchema,
  moreAids: v.optional(AidsSchema),
});

function kindIn(flags: v.InferOutput<typeof FirstSchema>): Kind {
  const { daily: date, practice, puzzle: number, guided, tryout } = flags;
  if (guided || tryout) return { name: guided ? 'lesson' : 'tryout' };
  if (number !== undefined) return { name: 'puzzle', number };
  if (date !== undefined) return { name: practice ? 'daily-again' : 'daily', date };
  return { name: practice ? 'position' : 'ordinary' };
}

const upgraded = (value: unknown): unknown =>
  v.is(FirstSchema, value)
    ? { ...value, kind: kindIn(value), aids: [...value.aids, ...(value.moreAids ?? [])] }
    : value;

export function makeSavedGame({ step, done, undone, plan, ...fields }: Game): Fields {
  return {
    version: GAME_VERSION,
    ...fields,
    rules: step.position.rules,
    done: done?.text ?? '',
    undone: undone?.text ?? '',
    plan: plan && joinMoves(plan),
  };
}

/** Checks a stored game, and replays its moves and its redo list. */
export function parseSavedGame(value: unknown): Outcome<Game, Unreadable> {
  const saved = readVersioned(upgraded(value), GAME_VERSION, GameSchema);
  if (!saved.ok) return saved;
  const { rules, plan, ...fields } = saved.value;
  const [done, undone] = [splitTurns(fields.done), splitTurns(fields.undone)];
  const end = replay({ start: fields.start, rules, moves: done.flat() });
  if (!end.ok || !advanceAll(end.value, undone.toReversed().flat()).ok) return fail('damaged');
  return succeed({
    ...fields,
    step: end.value,
    done: stackOf(done),
    undone: stackOf(undone),
    plan: plan === undefined ? undefined : splitMoves(plan),
  });
}
