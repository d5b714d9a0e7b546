import { makeBoard } from '../../engine/board-writer.ts';
import { cardCode } from '../../engine/cards.ts';
import { recordOf } from '../../engine/game.ts';
import type { Goal } from '../../engine/goal.ts';
import { makeLink } from '../../engine/link.ts';
import { joinMoves } from '../../engine/moves.ts';
import {
  describeGoal,
  describeLimit,
  describeStars,
  nameChapter,
  nameKind,
} from '../../features/journey/words.ts';
import { chapterOf, kindOf, STEP_COUNT } from '../../solver/journey/chapters.ts';
import type { Task } from '../../solver/journey/rows.ts';
import { journeyStep } from '../../solver/journey/steps.ts';
import { ruleNames } from '../../text/records.ts';
import { Refusal, type Command } from '../command.ts';
import { numbersIn } from '../numbers.ts';
import { JSON_FLAG, report } from '../report.ts';

function written(goal: Goal): object {
  if ('up' in goal) return { up: goal.up.map(cardCode) };
  return 'uncover' in goal ? { uncover: goal.uncover.map((index) => index + 1) } : goal;
}

const inWords = (goal: Goal): string =>
  'uncover' in goal ? `Uncover column ${goal.uncover[0] + 1}.` : describeGoal(goal);

export const journey: Command = {
  usage: 'N… [--json]',
  summary: 'Print steps of the Journey.',
  details: `N is a number from 1 to ${STEP_COUNT}, or a range such as 1-20.`,
  flags: JSON_FLAG,

  run(args, host) {
    if (args.operands.length === 0) throw new Refusal('Name a step: a number or a range.');
    const inputs = args.operands.flatMap((text) =>
      numbersIn(text, STEP_COUNT, `The Journey’s steps run from 1 to ${STEP_COUNT}.`),
    );
    return report({ inputs, total: inputs.length }, args, host, (step) => {
      const task = journeyStep(step) as Task;
      const { goal, limit, stars } = task;
      const [chapter, kind, { position }] = [chapterOf(step), kindOf(step), task.step];
      const game = makeLink({ record: { ...recordOf(task), start: task.start } });
      const line = joinMoves(task.line);
      const title = [
        `Step ${step}`,
        nameChapter(chapter),
        nameKind(kind),
        ...ruleNames(position.rules),
      ];
      const asked = [inWords(goal), ...describeLimit(task), describeStars(task)];
      return {
        json: { step, chapter, kind, game, goal: written(goal), limit, stars, line },
        text: `${title.join(' · ')}\n${asked.join(' ')}\n${makeBoard(position)}\n`,
      };
    });
  },
};
