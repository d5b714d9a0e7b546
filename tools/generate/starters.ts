/** Generates the starter deals: the lowest fair numbers of each grade, which also compress best. */
import { DEFAULT_RULES, RULE_VALUES, type Rules } from '../../src/engine/rules.ts';
import { gradesOffered } from '../../src/solver/deals/order.ts';
import { proveDeal } from '../../src/solver/deals/pick.ts';
import { writeGenerated } from '../generated-file.ts';

const DEALS_PER_GRADE = 36;

function gapsFor(rules: Rules): Record<string, number[]> {
  console.log(`Draw ${rules.draw}, passes: ${rules.passes}`);
  return Object.fromEntries(
    gradesOffered(rules).map((difficulty) => {
      const gaps: number[] = [];
      for (let number = 1, last = 0; gaps.length < DEALS_PER_GRADE; number++) {
        if (!proveDeal(number, { rules, fair: true, difficulty })) continue;
        gaps.push(number - last);
        last = number;
      }
      return [difficulty, gaps];
    }),
  );
}

const found = new Map<string, Record<string, number[]>>();

/** Writes the first so many deals of each grade. */
async function writeTable(name: string, count: number, summary: string): Promise<void> {
  const gradesOf = (rules: Rules): Record<string, number[]> => {
    const key = JSON.stringify(rules);
    const grades = found.get(key) ?? gapsFor(rules);
    found.set(key, grades);
    return Object.fromEntries(
      Object.entries(grades).map(([grade, gaps]) => [grade, gaps.slice(0, count)]),
    );
  };
  const table = Object.fromEntries(
    RULE_VALUES.draw.map((draw) => [
      draw,
      Object.fromEntries(
        RULE_VALUES.passes.map((passes) => [passes, gradesOf({ ...DEFAULT_RULES, draw, passes })]),
      ),
    ]),
  );
  await writeGenerated(
    new URL(`../../src/solver/deals/${name}.ts`, import.meta.url),
    'starters',
    `import type { DealTable } from './order.ts';

    /** ${summary} */
    export const DEALS: DealTable = ${JSON.stringify(table)};`,
  );
}

await writeTable('starter-table', DEALS_PER_GRADE, 'The lowest fair deals of each grade.');
await writeTable(
  'first-table',
  4,
  'The first few starter deals, which load before the first move.',
);
