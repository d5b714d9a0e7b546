import { makeBoard } from '../../engine/board-writer.ts';
import { legalMoves } from '../../engine/moves.ts';
import { isWon } from '../../engine/position.ts';
import type { Command } from '../command.ts';
import { GAME_FLAGS, GAME_HELP, readGames } from '../games.ts';
import { report } from '../report.ts';

export const show: Command = {
  usage: 'GAME… [options]',
  summary: "Print the board text after a game's moves.",
  details: GAME_HELP,
  flags: GAME_FLAGS,

  async run(args, host) {
    return report(await readGames(args, host), args, host, (step, _name, { done }) => {
      const { position, score, count } = step;
      const board = makeBoard(position);
      return {
        json: { board, score, moves: count, won: isWon(position), legal: legalMoves(position) },
        text: done === 0 ? board : `\n${board}`,
      };
    });
  },
};
