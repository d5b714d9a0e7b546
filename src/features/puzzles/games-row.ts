import { msg, str } from '@lit/localize';
import type { GameRows } from '../../app/game-row.ts';
import { PUZZLE_COUNT } from '../../solver/puzzles/puzzle.ts';
import { PUZZLES } from './index.ts';
import { readSolvedPuzzles } from './opening.ts';

export const gameRows: GameRows = async () => {
  const { size } = await readSolvedPuzzles();
  return [
    { action: PUZZLES, picture: 'puzzle', note: () => msg(str`${size} of ${PUZZLE_COUNT} solved`) },
  ];
};
