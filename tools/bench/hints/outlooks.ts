import { makeBoard } from '../../../src/engine/board-writer.ts';
import { stepsTo } from '../../../src/engine/record.ts';
import { outlook } from '../../../src/solver/advice/outlook.ts';
import { review } from '../../../src/solver/advice/review.ts';
import { hasUsefulMove } from '../../../src/solver/advice/useful-moves.ts';
import { rows, stepOf } from '../../../test/support/data.ts';
import { played, RULE_SETS, wins } from '../../../test/unit/advice/games.ts';
import { nearTheEnd, usefulByBruteForce } from '../../../test/unit/advice/useful-by-brute-force.ts';
import { figure, mean, printTable } from '../../../test/support/statistics.ts';
import { fault, timeRows, timing } from './figures.ts';

function finishAll(times) {
  const finishes = [];
  for (const { game, verdict } of rows('finish')) {
    const step = stepOf(game);
    const { finish } = timing(times, () => outlook(step.position));
    const isRight = verdict === 'winnable' ? finish && wins(step.position, finish) : !finish;
    if (!isRight) fault(`Finish it is wrong for ${game}`);
    if (!finish) continue;
    const recycles = played(step, finish).position.recycles - step.position.recycles;
    finishes.push({ moves: finish.length, recycles });
  }
  const average = (key) => figure(mean(finishes.map((finish) => finish[key])), 2);
  console.log(`\nA finish takes ${average('moves')} moves and ${average('recycles')} recycles.`);
}

function reviewAll(noticeTimes, reviewTimes) {
  const reviews = {};
  for (const { game } of rows('positions').filter(({ verdict }) => verdict === 'lost')) {
    const end = stepOf(game);
    for (const { position } of stepsTo(end)) timing(noticeTimes, () => outlook(position));
    const { kind } = timing(reviewTimes, () => review(end));
    reviews[kind] = (reviews[kind] ?? 0) + 1;
  }
  console.log('Reviews of the lost positions:', reviews);
}

function compareUsefulMoves(deals) {
  const counts = { useful: 0, stuck: 0, undecided: 0 };
  for (const rules of RULE_SETS) {
    for (const position of deals.flatMap((number) => nearTheEnd(rules, number))) {
      const useful = usefulByBruteForce(position, 1000);
      if (useful === undefined) counts.undecided++;
      else if (useful === hasUsefulMove(position)) counts[useful ? 'useful' : 'stuck']++;
      else fault(`The no-moves notice is wrong for:\n${makeBoard(position)}`);
    }
  }
  console.log('The no-moves notice beside brute force:', counts);
}

export function checkOutlooks(deals) {
  const times = { 'No-moves notice': [], 'Finish it': [], Review: [] };
  finishAll(times['Finish it']);
  reviewAll(times['No-moves notice'], times.Review);
  compareUsefulMoves(deals);
  printTable('Other advice', timeRows(times));
}
