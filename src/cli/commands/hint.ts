import { joinMoves } from '../../engine/moves.ts';
import type { Step } from '../../engine/record.ts';
import type { Hint } from '../../solver/advice/answers.ts';
import { followHints } from '../../solver/advice/follow.ts';
import { hintFromRecord, hintWithoutPeeking } from '../../solver/advice/hint.ts';
import { describeHint } from '../../text/hints.ts';
import type { Command } from '../command.ts';
import { GAME_FLAGS, GAME_HELP, readGames } from '../games.ts';
import { report, type Result } from '../report.ts';

function oneHint(step: Step, name: string, fair: boolean): Result {
  const given: Hint = fair ? hintWithoutPeeking(step) : hintFromRecord(step);
  const reason = describeHint(given);
  return {
    json: { move: given.move ?? null, reason },
    text: `${name}: ${given.move ? `${given.move}  ` : ''}${reason}`,
  };
}

function everyHint(step: Step, name: string, fair: boolean): Result {
  const { won, moves } = followHints(step, fair);
  const played = joinMoves(moves);
  const ending = won ? 'won' : 'no useful moves left';
  return { json: { won, played }, text: `${name}: ${ending}${played && `\n${played}`}` };
}

export const hint: Command = {
  usage: 'GAME… [--fair] [--follow] [options]',
  summary: 'Give the hint that the app would give.',
  details: GAME_HELP,
  flags: {
    fair: { help: 'Use only the cards that a player has seen.' },
    follow: { help: 'Play hint after hint, until the win or no useful move.' },
    ...GAME_FLAGS,
  },

  async run(args, host) {
    const resultOf = args.switches.has('follow') ? everyHint : oneHint;
    const fair = args.switches.has('fair');
    const games = await readGames(args, host);
    return report(games, args, host, (step, name) => resultOf(step, name, fair));
  },
};
