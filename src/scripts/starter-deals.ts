/** Generates the starter deals: the lowest numbers of each grade, which also compress best. */
import { DEFAULT_RULES, RULE_VALUES, type Rules } from '../engine/rules.ts';
import { proveDeal } from '../solver/deals/proved-deal.ts';
import type { Grade } from '../solver/difficulty.ts';
import { writeGenerated } from './generated-file.ts';

const DEALS_PER_GRADE = { unlimited: 25, 3: 12, 1: 12 };

function startersFor(rules: Rules): Record<Grade, number[]> {
  const wanted = DEALS_PER_GRADE[rules.passes];
  const grades: Record<Grade, number[]> = { easy: [], medium: [], hard: [] };
  for (let number = 1; Object.values(grades).some(({ length }) => length < wanted); number++) {
    const proved = proveDeal(number, rules, 'any');
    if (proved && grades[proved.grade].length < wanted) grades[proved.grade].push(number);
  }
  return grades;
}

const table = Object.fromEntries(
  RULE_VALUES.draw.map((draw) => [
    draw,
    Object.fromEntries(
      RULE_VALUES.passes.map((passes) => [passes, startersFor({ ...DEFAULT_RULES, draw, passes })]),
    ),
  ]),
);
await writeGenerated(
  new URL('../solver/deals/starter-table.ts', import.meta.url),
  'generate:starters',
  `
  /** Proved deal numbers by draw, passes and grade. */
  export const STARTER_TABLE = ${JSON.stringify(table)};`,
);
