import { isLocalDate } from '../engine/dates.ts';
import { isDealNumber } from '../engine/deal.ts';
import { AIDS, GRADES, splitTurns, stackOf, type Game } from '../engine/game.ts';
import { joinMoves, splitMoves } from '../engine/moves.ts';
import { fail, succeed, type Outcome } from '../engine/problems.ts';
import { advanceAll, replay } from '../engine/record.ts';
import { RULE_NAMES, RULE_VALUES, type Rules } from '../engine/rules.ts';
import { fieldsOf, inVersion, isCount, type Unreadable } from './versions.ts';

const VERSION = 1;

/** A game as storage and backups hold it. */
export interface SavedGame extends Omit<Game, 'step' | 'done' | 'undone' | 'plan'> {
  readonly version: number;
  readonly rules: Rules;
  readonly done: string;
  readonly undone: string;
  readonly plan?: string;
}

type Check = (value: unknown) => boolean;

const isText = (value: unknown): value is string => typeof value === 'string';
const isOneOf = (allowed: readonly unknown[], value: unknown): boolean => allowed.includes(value);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const isFlag = optional((value) => typeof value === 'boolean');
const isDate = optional((value) => isText(value) && isLocalDate(value));

// The other formats have valibot schemas. This one is read before the first move, where 2 kB count.
const CHECKS: Record<Exclude<keyof SavedGame, 'version'>, Check> = {
  id: isText,
  start: (value) => isText(value) || isDealNumber(value as number),
  rules: (value) => RULE_NAMES.every((name) => isOneOf(RULE_VALUES[name], fieldsOf(value)[name])),
  done: isText,
  undone: isText,
  elapsedMs: isCount,
  startedOn: isDate,
  daily: isDate,
  practice: (value) => typeof value === 'boolean',
  puzzle: optional(isCount),
  guided: isFlag,
  tryout: isFlag,
  dealt: isFlag,
  cashedOut: isFlag,
  grade: optional((value) => isOneOf(GRADES, value)),
  aids: (value) => Array.isArray(value) && value.every((aid) => isOneOf(AIDS, aid)),
  challenge: optional((value) => {
    const { score, moves, seconds } = fieldsOf(value);
    return Number.isSafeInteger(score) && isCount(moves) && optional(isCount)(seconds);
  }),
  plan: optional(isText),
};

export function makeSavedGame({ step, done, undone, plan, ...facts }: Game): SavedGame {
  return {
    version: VERSION,
    ...facts,
    rules: step.position.rules,
    done: done?.text ?? '',
    undone: undone?.text ?? '',
    plan: plan && joinMoves(plan),
  };
}

/** Checks a stored game, and replays its moves and its redo list. */
export function parseSavedGame(value: unknown): Outcome<Game, Unreadable> {
  const fields = inVersion(value, VERSION);
  if (!fields.ok) return fields;
  const checks = Object.entries(CHECKS);
  if (!checks.every(([name, check]) => check(fields.value[name]))) return fail('damaged');
  const known = checks.map(([name]) => [name, fields.value[name]]);
  const { rules, plan, ...facts } = Object.fromEntries(known) as Omit<SavedGame, 'version'>;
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
