import { makeBoard } from '../../engine/board-writer.ts';
import { recordOf } from '../../engine/game.ts';
import { makeLink } from '../../engine/link.ts';
import { fail, succeed } from '../../engine/problems.ts';
import { numberedPuzzle, type NumberedPuzzle } from '../../solver/puzzles/numbered.ts';
import { PUZZLE_COUNT } from '../../solver/puzzles/puzzle.ts';
import { excerpt } from '../../text/problems.ts';
import { describeIdea } from '../../features/puzzles/words.ts';
import { Refusal, type Command } from '../command.ts';
import { JSON_FLAG, report, type Input } from '../report.ts';

const NO_SUCH_PUZZLE = `Puzzles run from 1 to ${PUZZLE_COUNT}.`;

function readPuzzle(number: number): Input<NumberedPuzzle> {
  const found = numberedPuzzle(number);
  return { name: String(number), outcome: found ? succeed(found) : fail(NO_SUCH_PUZZLE) };
}

/** A range that runs past the last puzzle gives those that exist, and then one refusal. */
function puzzlesIn(text: string): Input<NumberedPuzzle>[] {
  const refused = (cause: string): Input<NumberedPuzzle>[] => [
    { name: excerpt(text), outcome: fail(cause) },
  ];
  const [, from, to = from] = /^#?(\d+)(?:[-–](\d+))?$/.exec(text.trim()) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (!(first >= 1 && first <= PUZZLE_COUNT)) return refused(NO_SUCH_PUZZLE);
  if (last < first) return refused('A range runs from low to high.');
  const length = Math.min(last, PUZZLE_COUNT) - first + 1;
  const found = Array.from({ length }, (_, index) => readPuzzle(first + index));
  return last > PUZZLE_COUNT ? [...found, ...refused(NO_SUCH_PUZZLE)] : found;
}

export const puzzle: Command = {
  usage: 'N… [--json]',
  summary: 'Print numbered puzzles.',
  details: `N is a number from 1 to ${PUZZLE_COUNT}, easiest first, or a range such as 1-10.`,
  flags: JSON_FLAG,

  run(args, host) {
    if (args.operands.length === 0) throw new Refusal('Name a puzzle: a number or a range.');
    const inputs = args.operands.flatMap(puzzlesIn);
    return report({ inputs, total: inputs.length }, args, host, (found, name) => {
      const { position } = found.step;
      const [game, board] = [
        makeLink({ record: { ...recordOf(found), start: found.start } }),
        makeBoard(position),
      ];
      const title = `Puzzle ${name}, Draw ${position.rules.draw}: ${describeIdea(found.idea).name}`;
      return { json: { puzzle: Number(name), game, board }, text: `${title}\n${board}\n` };
    });
  },
};
