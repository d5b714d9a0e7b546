/** Generates the starter deals: the lowest fair numbers of each grade, which also compress best. */
import { createHash } from 'node:crypto';
import { DEFAULT_RULES, RULE_VALUES, type Rules } from '../../src/engine/rules.ts';
import { gradesOffered } from '../../src/solver/deals/order.ts';
import { proveDeal } from '../../src/solver/deals/pick.ts';
import { WEIGHTS } from '../../src/solver/fair/generated/weights.ts';
import { writeGenerated } from '../generated-file.ts';

const DEALS_PER_GRADE = 36;
const FIRST_PER_GRADE = 4;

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

// The hints give up sooner in Vegas, so a deal that they win there is fair under both scorings.
const table = Object.fromEntries(
  RULE_VALUES.draw.map((draw) => [
    draw,
    Object.fromEntries(
      RULE_VALUES.passes.map((passes) => [
        passes,
        gapsFor({ ...DEFAULT_RULES, scoring: 'vegas', draw, passes }),
      ]),
    ),
  ]),
);

/** The source of a table with the first so many deals of each grade. */
function sourceOf(count: number, summary: string): string {
  const first = (_: string, value: unknown): unknown =>
    Array.isArray(value) ? value.slice(0, count) : value;
  return `import type { DealTable } from './order.ts';

    /** ${summary} */
    export const DEALS: DealTable = ${JSON.stringify(table, first)};`;
}

const fileOf = (name: string): URL => new URL(`../../src/solver/deals/${name}.ts`, import.meta.url);
const all = sourceOf(DEALS_PER_GRADE, 'The lowest fair deals of each grade.');
const edition = createHash('sha256').update(WEIGHTS).update(all).digest('hex').slice(0, 6);

await writeGenerated(fileOf('starter-table'), 'starters', all);
await writeGenerated(
  fileOf('first-table'),
  'starters',
  `${sourceOf(FIRST_PER_GRADE, 'The first few starter deals, which load before the first move.')}

  /** Names the fair player that wins these deals. One with other weights wins others. */
  export const EDITION = '${edition}';`,
);
