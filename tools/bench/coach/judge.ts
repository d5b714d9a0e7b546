import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { isWon } from '../../../src/engine/position.ts';
import { stepsTo } from '../../../src/engine/record.ts';
import { leads, seenPart } from '../../../src/solver/coach/evidence.ts';
import { judgeMoves } from '../../../src/solver/coach/judge.ts';
import { isDeciding } from '../../../src/solver/coach/moment.ts';
import { playFairly } from '../../../src/solver/fair/hint.ts';
import { faultIn, lossIn } from '../../../test/support/lessons.ts';
import {
  cpuTimed,
  figure,
  percentile,
  printTable,
  winRate,
} from '../../../test/support/statistics.ts';
import { dealt } from '../../../test/unit/advice/games.ts';
import { PLAYERS, RULES } from './games.ts';

/** Other cards than the judge supposed, and every game played to its end. */
const FRESH = { firstSeed: 1_000_000, horizon: Infinity };
const FRESH_PAIRS = 400;

function freshLead({ position }, { lesson, played }) {
  for (const lead of leads(position, seenPart(position, lesson.line), [played], FRESH))
    if (lead.pairs === FRESH_PAIRS) return lead.value;
}

function measured(deal, rules, player) {
  const start = dealt(deal, RULES[rules](deal));
  const end = PLAYERS[player](start, deal);
  const first = cpuTimed(() => lossIn(end));
  const whole = cpuTimed(() => judgeMoves(end, first.result).moments);
  const [steps, moments] = [stepsTo(end), whole.result];
  const mistakes = moments.filter(({ kind }) => kind === 'mistake');
  return {
    ...{ deal, rules, player },
    ms: [first.ms, first.ms + whole.ms],
    isLostFair: !isWon(end.position) && playFairly(start).won,
    isExplained: !!moments.find(isDeciding)?.lesson,
    leads: mistakes.map((mistake) => freshLead(steps[mistake.index], mistake)),
    faults: moments.filter(({ lesson }) => lesson).map((moment) => faultIn(end, moment) ?? ''),
  };
}

function rate(items, isGood) {
  const { length } = items.filter(isGood);
  return items.length > 0 ? `${length} of ${items.length}: ${winRate(length, items.length)}` : '';
}

function rowOf(name, games) {
  const ms = (at) =>
    [50, 95]
      .map((percent) =>
        figure(
          percentile(
            games.map((game) => game.ms[at]),
            percent,
          ),
        ),
      )
      .join('; ');
  return {
    Games: `${name}, ${games.length}`,
    'Mistakes that do worse': rate(
      games.flatMap(({ leads }) => leads),
      (lead) => lead > 0,
    ),
    'Lost fair deals explained': rate(
      games.filter(({ isLostFair }) => isLostFair),
      ({ isExplained }) => isExplained,
    ),
    'Reasons confirmed': rate(
      games.flatMap(({ faults }) => faults),
      (fault) => !fault,
    ),
    'Losing move, CPU ms: median; p95': ms(0),
    Whole: ms(1),
  };
}

export function measureJudge(deals, file) {
  const kept =
    file && existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  const games = kept.map((line) => JSON.parse(line));
  for (const deal of deals) {
    for (const rules of Object.keys(RULES)) {
      for (const player of Object.keys(PLAYERS)) {
        if (
          games.some((game) => game.deal === deal && game.rules === rules && game.player === player)
        )
          continue;
        games.push(measured(deal, rules, player));
        if (file) appendFileSync(file, `${JSON.stringify(games.at(-1))}\n`);
      }
    }
  }
  const by = (key, names) =>
    names.map((name) =>
      rowOf(
        name,
        games.filter((game) => game[key] === name),
      ),
    );
  printTable('The judge', [
    ...by('player', Object.keys(PLAYERS)),
    ...by('rules', Object.keys(RULES)),
    rowOf('All', games),
  ]);
  for (const { deal, rules, player, faults } of games)
    if (faults.some(Boolean))
      console.log(`${deal}, ${rules}, ${player}: ${faults.filter(Boolean)}`);
}
