import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { isDealNumber } from '../engine/deal.ts';
import { parseRules } from '../engine/link.ts';
import { parseOpening } from '../engine/opening.ts';
import { fail, succeed, type Outcome } from '../engine/problems.ts';
import { replay, type Start, type Step } from '../engine/record.ts';
import { DEFAULT_RULES, RULE_NAMES, RULE_VALUES, type Rules } from '../engine/rules.ts';
import { dailyDeal } from '../solver/deals/daily.ts';
import { describeProblem, excerpt } from '../text/problems.ts';
import { readBoardFile } from './board-file.ts';
import { Refusal, type Arguments, type Command, type Host } from './command.ts';
import { JSON_FLAG, type Batch, type Input } from './report.ts';
import { localDate } from '../platform/calendar.ts';

export const GAME_HELP = `GAME is a deal number, a range such as 1-1000, a link or its part after the #,
or - for one of these on each line of standard input. The options for rules set
those that GAME leaves out. A bad game does not stop the others.`;

export const GAME_FLAGS: Command['flags'] = {
  board: { value: 'FILE', help: 'Read board text instead of GAME; - is standard input.' },
  ...Object.fromEntries(
    RULE_NAMES.map((rule) => [
      rule,
      { value: RULE_VALUES[rule].join('|'), help: `By default, ${DEFAULT_RULES[rule]}.` },
    ]),
  ),
  ...JSON_FLAG,
};

const inWords = <Value>(outcome: Outcome<Value>): Outcome<Value, string> =>
  outcome.ok ? outcome : fail(describeProblem(outcome.problem));

const opening = (start: Start, rules: Rules): Outcome<Step, string> =>
  inWords(replay({ start, rules, moves: [] }));

/** The first and last deal of a range, if the text is written as one. */
function readRange(text: string): Outcome<[number, number], string> | undefined {
  const ends = /^(\d+)[-–](\d+)$/.exec(text.trim())?.slice(1);
  if (!ends) return undefined;
  const bad = ends.find((end) => !isDealNumber(Number(end)));
  if (bad !== undefined) return fail(describeProblem({ cause: 'bad-deal', text: bad }));
  const [first, last] = ends.map(Number);
  return first <= last ? succeed([first, last]) : fail('A range runs from low to high.');
}

function readGame(text: string, rules: Rules): Outcome<Step, string> {
  const read = inWords(parseOpening(text, rules, rules));
  if (!read.ok) return read;
  const { value } = read;
  switch (value.kind) {
    case 'daily':
      return opening(dailyDeal(localDate()), { ...rules, passes: 'unlimited' });
    case 'puzzle':
      return fail(`This is a puzzle. For its game, run: klondike puzzle ${value.number}`);
    case 'game':
      return succeed(value.step);
    default:
      return succeed(value.link.end);
  }
}

function* gamesIn(text: string, rules: Rules): Generator<Input<Step>> {
  const range = readRange(text);
  if (!range?.ok) {
    const name = excerpt(text.replace(/^\S*#(?=deal=|play=)/, '').trim());
    yield { name, outcome: range ?? readGame(text, rules) };
    return;
  }
  const [first, last] = range.value;
  for (let number = first; number <= last; number++) {
    yield { name: String(number), outcome: opening(number, rules) };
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
): AsyncGenerator<Input<Step>> {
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
export async function readGames(args: Arguments, { stdin }: Host): Promise<Batch<Step>> {
  const { operands, values } = args;
  const rules = parseRules(values, DEFAULT_RULES);
  if (!rules.ok) throw new Refusal(describeProblem(rules.problem));
  if (values.board !== undefined) {
    if (operands.length > 0) throw new Refusal('Give either GAME or --board, not both.');
    const text = await readBoardFile(values.board, stdin);
    const outcome = text.ok ? opening(text.value, rules.value) : text;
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
