// What is worked out and kept when a game ends. None of it holds up the next game.
import type { Aid, Game } from '../../engine/game.ts';
import { isPractice } from '../../engine/kinds.ts';
import { isWon, type Position } from '../../engine/position.ts';
import type { Outcome } from '../../engine/problems.ts';
import { stepsTo } from '../../engine/record.ts';
import type { SolverClient } from '../../solver/worker/client.ts';
import { pars, upsets } from './store.ts';

/** With this help, the moves were not all the player's own choices. */
const SHOWN_THE_WAY: readonly Aid[] = ['hint', 'solution', 'watch'];

const valueOf = <Value>(answered: Outcome<Value, unknown>): Value | undefined =>
  answered.ok ? answered.value : undefined;

const dealOf = (game: Game): { position: Position } => ({
  position: stepsTo(game.step)[0].position,
});

export async function parOf(solver: SolverClient, game: Game): Promise<number | undefined> {
  const par = valueOf(await solver.askOnce('par', dealOf(game)));
  return par?.verdict === 'winnable' ? par.line.length : undefined;
}

export async function keepFeats(solver: SolverClient, game: Game): Promise<void> {
  if (isPractice(game) || game.aids.some((aid) => SHOWN_THE_WAY.includes(aid))) return;
  const fair = valueOf(await solver.askOnce('fair-game', dealOf(game)));
  if (fair && !isWon(fair.position)) await upsets.add(String(game.start), true);
  const par = await parOf(solver, game);
  if (par !== undefined && game.step.count <= par) await pars.add(String(game.start), true);
}
