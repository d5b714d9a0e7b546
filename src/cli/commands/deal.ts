import { GRADES } from '../../engine/game.ts';
import { parseRules } from '../../engine/link.ts';
import { succeed } from '../../engine/problems.ts';
import { DEFAULT_RULES, RULE_NAMES, type Rules } from '../../engine/rules.ts';
import { randomSeed } from '../../platform/random.ts';
import { gradesOffered, type DealOrder, type Difficulty } from '../../solver/deals/order.ts';
import type { GradedDeal } from '../../solver/deals/order.ts';
import { dealsFor } from '../../solver/deals/pick.ts';
import { describeProblem, excerpt } from '../../text/problems.ts';
import { Refusal, wholeNumber, type Command } from '../command.ts';
import { GAME_FLAGS } from '../games.ts';
import { JSON_FLAG, report, type Input } from '../report.ts';

const MOST_DEALS = 1_000_000;
const LAST_SEED = 2 ** 32 - 1;

function readDifficulty(text: string, rules: Rules): Difficulty {
  const offered = ['any', ...gradesOffered(rules)] as const;
  const difficulty = offered.find((name) => name === text.toLowerCase());
  if (difficulty) return difficulty;
  const choices = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(offered);
  throw new Refusal(`Under these rules, --difficulty takes ${choices}, not “${excerpt(text)}”.`);
}

function* picked(order: DealOrder, count: number): Generator<Input<GradedDeal>> {
  const deals = dealsFor(order);
  for (let i = 0; i < count; i++) yield { name: 'deal', outcome: succeed(deals.next().value) };
}

export const deal: Command = {
  usage: '[--fair] [--difficulty D] [--count N] [--seed S] [options]',
  summary: 'Pick winnable deals, or fair ones, as New game does.',
  details:
    'In Draw 1 with one pass, and in Draw 3 with three, no deal is medium. In Draw 3\nwith one pass, every deal is hard.',
  flags: {
    fair: { help: 'Pick deals that the fair hints win, with no peeking and no Undo.' },
    difficulty: { value: ['any', ...GRADES].join('|'), help: 'By default, any.' },
    count: { value: 'N', help: 'How many deals, all different. By default, 1.' },
    seed: { value: 'S', help: 'The same seed gives the same deals.' },
    ...Object.fromEntries(RULE_NAMES.map((rule) => [rule, GAME_FLAGS[rule]])),
    ...JSON_FLAG,
  },

  run(args, host) {
    const { operands, values, switches } = args;
    if (operands.length > 0) {
      throw new Refusal(
        `deal takes only options, not “${excerpt(operands[0])}”. --help lists them.`,
      );
    }
    const rules = parseRules(values, DEFAULT_RULES);
    if (!rules.ok) throw new Refusal(describeProblem(rules.problem));
    const total = wholeNumber(args, 'count', 1, MOST_DEALS) ?? 1;
    const order: DealOrder = {
      rules: rules.value,
      fair: switches.has('fair'),
      difficulty: readDifficulty(values.difficulty ?? 'any', rules.value),
      seed: wholeNumber(args, 'seed', 0, LAST_SEED) ?? randomSeed(),
      exclude: [],
    };
    return report({ inputs: picked(order, total), total }, args, host, ({ deal, grade }) => ({
      json: { deal, difficulty: grade },
      text: `${deal} ${grade}`,
    }));
  },
};
