import * as v from 'valibot';
import { AIDS, splitTurns, stackOf, type Game } from '../engine/game.ts';
import { joinMoves, splitMoves } from '../engine/moves.ts';
import { fail, succeed, type Outcome } from '../engine/problems.ts';
import { advanceAll, replay } from '../engine/record.ts';
import {
  CountSchema,
  DateSchema,
  DealSchema,
  readVersioned,
  RulesSchema,
  type Unreadable,
} from './format.ts';

const VERSION = 1;

const SavedGameSchema = v.object({
  id: v.string(),
  start: v.union([DealSchema, v.string()]),
  rules: RulesSchema,
  done: v.string(),
  undone: v.string(),
  elapsedMs: CountSchema,
  startedOn: v.optional(DateSchema),
  daily: v.optional(DateSchema),
  practice: v.boolean(),
  aids: v.array(v.picklist(AIDS)),
  challenge: v.optional(
    v.object({ score: v.number(), moves: CountSchema, seconds: v.optional(CountSchema) }),
  ),
  plan: v.optional(v.string()),
});

/** A game as storage and backups hold it. */
export type SavedGame = v.InferOutput<typeof SavedGameSchema> & { version: number };

export function makeSavedGame({ step, done, undone, aids, plan, ...facts }: Game): SavedGame {
  return {
    version: VERSION,
    ...facts,
    rules: step.position.rules,
    done: done?.text ?? '',
    undone: undone?.text ?? '',
    aids: [...aids],
    plan: plan && joinMoves(plan),
  };
}

/** Checks a stored game, and replays its moves and its redo list. */
export function parseSavedGame(value: unknown): Outcome<Game, Unreadable> {
  const saved = readVersioned(value, VERSION, SavedGameSchema);
  if (!saved.ok) return saved;
  const { rules, plan, ...facts } = saved.value;
  const [done, undone] = [splitTurns(facts.done), splitTurns(facts.undone)];
  const end = replay({ start: facts.start, rules, moves: done.flat() });
  if (!end.ok || !advanceAll(end.value, undone.toReversed().flat()).ok) return fail('damaged');
  return succeed({
    ...facts,
    step: end.value,
    done: stackOf(done),
    undone: stackOf(undone),
    plan: plan === undefined ? undefined : splitMoves(plan),
  });
}
