import { joinMoves } from '../../engine/moves.ts';
import { isWon, type Position } from '../../engine/position.ts';
import { movesTo, stepsTo, type Step } from '../../engine/record.ts';
import { describeMoment, describeOutcome, headingOf } from '../../features/review/words.ts';
import { review as findLoss } from '../../solver/advice/review.ts';
import { judgeMoves } from '../../solver/coach/judge.ts';
import { isDeciding, isSlip, type Moment } from '../../solver/coach/moment.ts';
import { puzzleStartIn } from '../../solver/coach/puzzle-start.ts';
import type { Command } from '../command.ts';
import { GAME_FLAGS, GAME_HELP, readGames } from '../games.ts';
import { report, type Result } from '../report.ts';

function betterOf(moment: Moment): string | null {
  if (isSlip(moment) && moment.lesson) return joinMoves(moment.lesson.line);
  return moment.kind === 'losing' ? moment.better : null;
}

const jsonOf = (moment: Moment, position: Position): object => ({
  move: moment.index + 1,
  kind: moment.kind,
  ...(moment.kind === 'mistake' && isDeciding(moment) && { losing: true }),
  played: moment.kind === 'missed' ? null : moment.played,
  better: betterOf(moment),
  reason: describeMoment(moment, position),
});

function resultOf(end: Step, name: string): Result {
  const steps = stepsTo(end);
  const found = findLoss(end, isWon(end.position) ? movesTo(end) : undefined);
  const from = puzzleStartIn(steps);
  const findings = judgeMoves(end, found, { from, isOpen: from !== undefined });
  const lines = findings.moments.map((moment) => {
    const [reason, better] = [
      describeMoment(moment, steps[moment.index].position),
      betterOf(moment),
    ];
    return `  ${headingOf(moment)}. ${reason}${better ? `\n    ${better}` : ''}`;
  });
  return {
    json: { moments: findings.moments.map((each) => jsonOf(each, steps[each.index].position)) },
    text: [`${name}: ${describeOutcome(end, found, false, findings)}`, ...lines].join('\n'),
  };
}

export const review: Command = {
  usage: 'GAME… [options]',
  summary: "Review a game's moves, as the app does.",
  details: GAME_HELP,
  flags: GAME_FLAGS,
  run: async (args, host) => report(await readGames(args, host), args, host, resultOf),
};
