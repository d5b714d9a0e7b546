import { joinMoves } from '../../engine/moves.ts';
import type { Step } from '../../engine/record.ts';
import type { Hint } from '../../solver/advice/answers.ts';
import { followHints, hintFromRecord } from '../../solver/advice/hint.ts';
import { hintWithoutPeeking, playFairly } from '../../solver/fair/hint.ts';
import { formatNumber } from '../../text/format.ts';
import { describeHint } from '../../text/hints.ts';
import type { Command } from '../command.ts';
import { GAME_FLAGS, GAME_HELP, readGames, readSeenGames, type SeenGame } from '../games.ts';
import { report, type Result } from '../report.ts';

function resultOf(given: Hint, name: string): Result {
  const reason = describeHint(given);
  return {
    json: { move: given.move ?? null, reason },
    text: `${name}: ${given.move ? `${given.move}  ` : ''}${reason}`,
  };
}

function fairResult({ step, unseen }: SeenGame, name: string): Result {
  const given = hintWithoutPeeking(step, { unseen });
  const { chance } = given;
  const { json, text } = resultOf(given, name);
  const odds = ` Chance of winning: ${formatNumber(chance, { style: 'percent' })}.`;
  return { json: { ...json, chance }, text: given.move ? text + odds : text };
}

function everyHint(step: Step, name: string, fair: boolean): Result {
  const { won, moves } = fair ? playFairly(step) : followHints(step);
  const played = joinMoves(moves);
  const ending = won ? 'won' : 'no useful moves left';
  return { json: { won, played }, text: `${name}: ${ending}${played && `\n${played}`}` };
}

export const hint: Command = {
  usage: 'GAME… [--fair] [--follow] [options]',
  summary: 'Give the hint that the app would give.',
  details: GAME_HELP,
  flags: {
    fair: { help: 'Use only the cards that a player has seen, and give the chance.' },
    follow: { help: 'Play hint after hint, until the win or no useful move.' },
    ...GAME_FLAGS,
  },

  async run(args, host) {
    const follow = args.switches.has('follow');
    const fair = args.switches.has('fair');
    if (fair && !follow) return report(await readSeenGames(args, host), args, host, fairResult);
    return report(await readGames(args, host), args, host, (step, name) =>
      follow ? everyHint(step, name, fair) : resultOf(hintFromRecord(step), name),
    );
  },
};
