/**
 * How hard each chapter is for the beginner model, with seeds that the generator never used, and
 * what each rule of thumb is worth on deals that no step comes from.
 */
import { parseArgs } from 'node:util';
import { deal } from '../../src/engine/deal.ts';
import { WIN } from '../../src/engine/goal.ts';
import { firstStep } from '../../src/engine/record.ts';
import {
  chapterOn,
  HABITS,
  kindOf,
  stepsIn,
  type Habit,
} from '../../src/solver/journey/chapters.ts';
import { JOURNEY_RULES, type Task } from '../../src/solver/journey/rows.ts';
import { journeyStep } from '../../src/solver/journey/steps.ts';
import { mean } from '../../test/support/statistics.ts';
import {
  beginnerManages,
  habitsBefore,
  habitsWith,
  movesNeeded,
} from '../generate/journey/measures.ts';

const { values } = parseArgs({
  options: { seeds: { type: 'string', default: '40' }, deals: { type: 'string', default: '1000' } },
});
const upTo = (count: string): number[] => Array.from({ length: Number(count) }, (_, at) => at + 1);
const percent = (outcomes: boolean[]): string => (100 * mean(outcomes.map(Number))).toFixed(1);

const winsOf = new Map<string, boolean[]>();

function wins(habits: readonly Habit[], rules: number): boolean[] {
  const key = `${rules} ${habits}`;
  const start = (number: number) => ({
    step: firstStep(deal(number, JOURNEY_RULES[rules])),
    goal: WIN,
  });
  if (!winsOf.has(key))
    winsOf.set(
      key,
      upTo(values.deals).map((number) => movesNeeded(start(number), habits) < Infinity),
    );
  return winsOf.get(key) ?? [];
}

console.table(
  HABITS.map((habit) => {
    const tasks = stepsIn(chapterOn(habit))
      .filter((step) => ['goal', 'game'].includes(kindOf(step)))
      .map((step) => journeyStep(step) as Task);
    const tries = tasks.flatMap((task) =>
      upTo(values.seeds).map((seed) => beginnerManages(task, 1000 + seed)),
    );
    const rules = habit === 'passes' ? 3 : Number(habit === 'order');
    const [before, after] = [wins(habitsBefore(habit), rules), wins(habitsWith(habit), rules)];
    return {
      chapter: chapterOn(habit),
      habit,
      'beginner manages, %': percent(tries),
      'wins without it, %': percent(before),
      'wins with it, %': percent(after),
      'deals gained': after.filter((won, at) => won && !before[at]).length,
      'deals lost': after.filter((won, at) => !won && before[at]).length,
    };
  }),
);
