import { joinMoves } from '../../engine/moves.ts';
import { findPar, type Par } from '../../solver/par.ts';
import { shorten } from '../../solver/shorten.ts';
import { MAX_APP_STATES } from '../../solver/advice/budgets.ts';
import { solve as decide } from '../../solver/solve.ts';
import type { Verdict } from '../../solver/verdict.ts';
import { formatNumber } from '../../text/format.ts';
import { plural } from '../../text/grammar.ts';
import { wholeNumber, type Command } from '../command.ts';
import { GAME_FLAGS, GAME_HELP, readGames } from '../games.ts';
import { report } from '../report.ts';

const counted = (count: number, one: string, other: string): string =>
  `${formatNumber(count)} ${plural(count, one, other)}`;

const describePar = ({ line, optimal }: Par): string =>
  `par ${line.length}${optimal ? ', the shortest possible' : ''}`;

function summarise(tally: Record<Verdict, number>, ms: number): string {
  const games = counted(tally.winnable + tally.lost + tally.unknown, 'game', 'games');
  const seconds = formatNumber(ms / 1000, { maximumFractionDigits: 2 });
  const verdicts = Object.entries(tally).map(([name, count]) => `${formatNumber(count)} ${name}`);
  return `${games} in ${seconds} s: ${verdicts.join(', ')}.`;
}

export const solve: Command = {
  usage: 'GAME… [--shortest] [--timeout MS] [--max-states N] [options]',
  summary: 'Decide whether a game can be won, and print a solution.',
  details: `${GAME_HELP}

The verdict is winnable, lost, or unknown if a limit ends the search. With neither
limit given, a search ends after ${formatNumber(MAX_APP_STATES)} states, as in the app.

With --shortest, the solution is par: the shortest win found in about two seconds'
worth of states, the same on every device unless --timeout cuts it short.`,
  flags: {
    shortest: { help: 'Give par, and say whether it is proved to be the shortest win.' },
    timeout: { value: 'MS', help: 'Give up on a game after this many milliseconds.' },
    'max-states': { value: 'N', help: 'Give up on a game after this many states.' },
    ...GAME_FLAGS,
  },

  async run(args, host) {
    const timeout = wholeNumber(args, 'timeout', 1);
    const maxStates = wholeNumber(args, 'max-states', 1) ?? (timeout ? undefined : MAX_APP_STATES);
    const games = await readGames(args, host);
    const tally = { winnable: 0, lost: 0, unknown: 0 };
    const began = performance.now();

    const status = await report(games, args, host, ({ position }, name, progress) => {
      const started = performance.now();
      const shouldStop = (): boolean => {
        progress.tick();
        return performance.now() - started >= (timeout ?? Infinity);
      };
      const budget = { maxStates, shouldStop };
      const par = args.switches.has('shortest') ? findPar(position, budget) : undefined;
      const { verdict, line, states } = par ?? decide(position, budget);
      const ms = Number((performance.now() - started).toFixed(3));
      const solution =
        verdict === 'winnable' ? joinMoves(par ? line : shorten(position, line)) : null;
      tally[verdict]++;
      const outcome = par && solution !== null ? `${verdict}, ${describePar(par)}` : verdict;
      const effort = `${counted(states, 'state', 'states')}, ${ms.toFixed(1)} ms`;
      return {
        json: { verdict, solution, states, ms, optimal: par?.optimal },
        text: `${name}: ${outcome} (${effort})${solution ? `\n${solution}` : ''}`,
      };
    });

    if (Object.values(tally).some((count) => count > 0)) {
      host.stderr.write(`${summarise(tally, performance.now() - began)}\n`);
    }
    return status;
  },
};
