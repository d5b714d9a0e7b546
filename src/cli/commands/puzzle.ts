import { makeBoard } from '../../engine/board-writer.ts';
import { recordOf } from '../../engine/game.ts';
import { makeLink } from '../../engine/link.ts';
import { nameChapter } from '../../features/journey/words.ts';
import { chapterOn } from '../../solver/journey/chapters.ts';
import { pointOfPuzzle } from '../../solver/journey/steps.ts';
import { numberedPuzzle, type NumberedPuzzle } from '../../solver/puzzles/numbered.ts';
import { PUZZLE_COUNT } from '../../solver/puzzles/puzzle.ts';
import { Refusal, type Command } from '../command.ts';
import { numbersIn } from '../numbers.ts';
import { JSON_FLAG, report } from '../report.ts';

export const puzzle: Command = {
  usage: 'N… [--json]',
  summary: 'Print numbered puzzles.',
  details: `N is a number from 1 to ${PUZZLE_COUNT}, easiest first, or a range such as 1-10.`,
  flags: JSON_FLAG,

  run(args, host) {
    if (args.operands.length === 0) throw new Refusal('Name a puzzle: a number or a range.');
    const inputs = args.operands.flatMap((text) =>
      numbersIn(text, PUZZLE_COUNT, `Puzzles run from 1 to ${PUZZLE_COUNT}.`),
    );
    return report({ inputs, total: inputs.length }, args, host, (number) => {
      const found = numberedPuzzle(number) as NumberedPuzzle;
      const { position } = found.step;
      const game = makeLink({ record: { ...recordOf(found), start: found.start } });
      const board = makeBoard(position);
      const idea = nameChapter(chapterOn(pointOfPuzzle(number).habit));
      const title = `Puzzle ${number}, Draw ${position.rules.draw}: ${idea}`;
      return { json: { puzzle: number, game, board }, text: `${title}\n${board}\n` };
    });
  },
};
