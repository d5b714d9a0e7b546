import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { Card } from '../engine/cards.ts';
import { deal, isDealNumber } from '../engine/deal.ts';
import { parseRules } from '../engine/link.ts';
import { namesProgram } from '../engine/other-programs.ts';
import { fail, succeed, type Outcome } from '../engine/problems.ts';
import { firstStep, type Step } from '../engine/record.ts';
import { DEFAULT_RULES, RULE_NAMES, RULE_VALUES, type Rules } from '../engine/rules.ts';
import { readDeal } from '../formats/read-deal.ts';
import { localDate } from '../platform/calendar.ts';
import { dailyDeal } from '../solver/deals/daily.ts';
import { journeyStep, numberedPuzzle } from '../solver/journey/steps.ts';
import { describeProblem, excerpt } from '../text/problems.ts';
import { readBoardFile } from './board-file.ts';
import { Refusal, type Arguments, type Command, type Host } from './command.ts';
import { JSON_FLAG, type Batch, type Input } from './report.ts';

export const GAME_HELP = `GAME is a deal number, a range such as 1-1000, a link or its part after the #, a
deck string, "GreenFelt N", or - for one of these on each line of standard input.
The options for rules set those that GAME leaves out. A bad game does not stop
the others.`;

export const GAME_FLAGS: Command['flags'] = {
  board: {
    value: 'FILE',
    help: 'Read a board, in any format, instead of GAME; - is standard input.',
  },
  ...Object.fromEntries(
    RULE_NAMES.map((rule) => [
      rule,
      { value: RULE_VALUES[rule].join('|'), help: `By default, ${DEFAULT_RULES[rule]}.` },
    ]),
  ),
  ...JSON_FLAG,
};

/** A game at its last move. `unseen` has the cards that a board marks `??`. */
export interface SeenGame {
  readonly step: Step;
  readonly unseen: readonly Card[];
}

type Reading = Outcome<SeenGame, string>;

const known = (step: Step): Reading => succeed({ step, unseen: [] });
const dealt = (number: number, rules: Rules): Reading => known(firstStep(deal(number, rules)));

/** The first and last deal of a range, if the text is written as one. */
function readRange(text: string): Outcome<[number, number], string> | undefined {
  const ends = /^(\d+)[-–](\d+)$/.exec(text.trim())?.slice(1);
  if (!ends) return undefined;
  const bad = ends.find((end) => !isDealNumber(Number(end)));
  if (bad !== undefined) return fail(describeProblem({ cause: 'bad-deal', text: bad }));
  const [first, last] = ends.map(Number);
  return first <= last ? succeed([first, last]) : fail('A range runs from low to high.');
}

function readGame(text: string, rules: Rules): Reading {
  const read = readDeal(text, rules, rules);
  if (!read.ok) return fail(describeProblem(read.problem));
  const { value } = read;
  switch (value.kind) {
    case 'daily':
      return dealt(dailyDeal(localDate()), { ...rules, passes: 'unlimited' });
    case 'puzzle': {
      const step = numberedPuzzle(value.number)?.step;
      const text = String(value.number);
      return step ? known(step) : fail(describeProblem({ cause: 'bad-puzzle', text }));
    }
    case 'step': {
      const step = journeyStep(value.number)?.step;
      const text = String(value.number);
      return step ? known(step) : fail(describeProblem({ cause: 'bad-step', text }));
    }
    case 'partly-seen':
      return succeed(value);
    case 'game':
      return known(value.step);
    case 'challenge':
    case 'answer':
      return known(value.link.end);
  }
}

/** A number that stands among other lines of a file is more likely a title than our deal. */
function readBoard(text: string, rules: Rules): Reading {
  if (text.trim() === '') return fail('The board is empty.');
  const read = readDeal(text, rules, rules);
  const isNumber = read.ok && read.value.kind === 'game' && typeof read.value.start === 'number';
  const isNoBoard = read.ok
    ? isNumber && text.trim().includes('\n')
    : read.problem.cause === 'no-deal';
  return isNoBoard ? fail(describeProblem({ cause: 'no-talon' })) : readGame(text, rules);
}

/** Keeps `GreenFelt 123` one game when the shell has parted it, or 123 would be read as ours. */
function withProgramsJoined(operands: readonly string[]): string[] {
  const games: string[] = [];
  let words: string[] = [];
  for (const operand of operands) {
    if (!/\d|^-$|daily/i.test(operand)) words.push(operand);
    else {
      const all = [...words, operand];
      games.push(...(namesProgram(words.join(' ')) ? [all.join(' ')] : all));
      words = [];
    }
  }
  return [...games, ...words];
}

function* gamesIn(text: string, rules: Rules): Generator<Input<SeenGame>> {
  const range = readRange(text);
  if (!range?.ok) {
    const name = excerpt(text.replace(/^\S*#(?:start&|(?=deal=|play=))/, '').trim());
    yield { name, outcome: range ?? readGame(text, rules) };
    return;
  }
  const [first, last] = range.value;
  for (let number = first; number <= last; number++) {
    yield { name: String(number), outcome: dealt(number, rules) };
  }
}

function countIn(text: string): number {
  const range = readRange(text);
  return range?.ok ? range.value[1] - range.value[0] + 1 : 1;
}

async function* allGames(
  operands: readonly string[],
  rules: Rules,
  stdin: Readable,
): AsyncGenerator<Input<SeenGame>> {
  for (const operand of operands) {
    if (operand !== '-') yield* gamesIn(operand, rules);
    else if (!stdin.readableEnded) {
      for await (const line of createInterface({ input: stdin, crlfDelay: Infinity })) {
        if (line.trim() !== '') yield* gamesIn(line, rules);
      }
    }
  }
}

/** The games that a command's arguments name, each at its last move. They are dealt one by one. */
export async function readSeenGames(args: Arguments, { stdin }: Host): Promise<Batch<SeenGame>> {
  const { values } = args;
  const operands = withProgramsJoined(args.operands);
  const rules = parseRules(values, DEFAULT_RULES);
  if (!rules.ok) throw new Refusal(describeProblem(rules.problem));
  if (values.board !== undefined) {
    if (operands.length > 0) throw new Refusal('Give either GAME or --board, not both.');
    const text = await readBoardFile(values.board, stdin);
    const outcome = text.ok ? readBoard(text.value, rules.value) : text;
    return { inputs: [{ name: values.board, outcome }], total: 1 };
  }
  if (operands.length === 0) throw new Refusal('Name a game: a deal number, a range or a link.');
  return {
    inputs: allGames(operands, rules.value, stdin),
    total: operands.includes('-')
      ? undefined
      : operands.reduce((total, operand) => total + countIn(operand), 0),
  };
}

async function* fullyKnown(inputs: Batch<SeenGame>['inputs']): AsyncGenerator<Input<Step>> {
  const refusal = fail(
    `${describeProblem({ cause: 'unseen-cards' })} For a hint, run: klondike hint --fair`,
  );
  for await (const { name, outcome } of inputs) {
    if (!outcome.ok) yield { name, outcome };
    else if (outcome.value.unseen.length > 0) yield { name, outcome: refusal };
    else yield { name, outcome: succeed(outcome.value.step) };
  }
}

/** The same, for a command that needs to know every card. */
export async function readGames(args: Arguments, host: Host): Promise<Batch<Step>> {
  const { inputs, total } = await readSeenGames(args, host);
  return { inputs: fullyKnown(inputs), total };
}
