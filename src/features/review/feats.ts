// What is worked out and kept when a game ends. None of it holds up the next game.
import type { Services } from '../../app/feature.ts';
import { all, has } from '../../app/happenings.ts';
import { gameOnTable } from '../../app/state.ts';
import { hasWon, withAid, type Aid, type Game } from '../../engine/game.ts';
import { isPractice } from '../../engine/kinds.ts';
import { isWon, type Position } from '../../engine/position.ts';
import type { Outcome } from '../../engine/problems.ts';
import { stepsTo } from '../../engine/record.ts';
import type { SolverClient } from '../../solver/worker/client.ts';
import { analysisOf } from './analysis.ts';
import { flawlessWins, mistakesMade, pars, upsets, watchedDeals } from './store.ts';

/** With this help, the moves were not all the player's own choices. */
const SHOWN_THE_WAY: readonly Aid[] = ['hint', 'solution', 'watch'];

export const wasShownTheWay = ({ aids }: Pick<Game, 'aids'>): boolean =>
  aids.some((aid) => SHOWN_THE_WAY.includes(aid));

const valueOf = <Value>(answered: Outcome<Value, unknown>): Value | undefined =>
  answered.ok ? answered.value : undefined;

const dealOf = (game: Game): { position: Position } => ({
  position: stepsTo(game.step)[0].position,
});

export async function parOf(solver: SolverClient, game: Game): Promise<number | undefined> {
  const par = valueOf(await solver.askOnce('par', dealOf(game)));
  return par?.verdict === 'winnable' ? par.line.length : undefined;
}

async function keepFeats(solver: SolverClient, game: Game): Promise<void> {
  if (isPractice(game) || wasShownTheWay(game)) return;
  const fair = valueOf(await solver.askOnce('fair-game', dealOf(game)));
  if (fair && !isWon(fair.position)) await upsets.add(String(game.start), true);
  const par = await parOf(solver, game);
  if (par !== undefined && game.step.count <= par) await pars.add(String(game.start), true);
}

async function keepMistakes(services: Services, game: Game): Promise<void> {
  const findings = isPractice(game)
    ? undefined
    : valueOf(await analysisOf(services, game).findings);
  if (!findings) return;
  const kinds = findings.moments.flatMap((moment) =>
    moment.kind === 'mistake' || moment.kind === 'missed' ? moment.lesson.kind : [],
  );
  if (kinds.length > 0) await mistakesMade.add(game.id, kinds);
  else if (hasWon(game) && game.aids.length === 0) await flawlessWins.add(game.id, true);
}

/** A win that was once watched on some cards is help for every later game on them. */
async function countEarlierWatch({ controller }: Services, game: Game): Promise<void> {
  if (!isPractice(game) && (await watchedDeals.get(String(game.start))))
    controller.send({ type: 'amend', game, change: (kept) => withAid(kept, 'watch') });
}

export function start(services: Services): void {
  services.controller.subscribe((change) => {
    const onTable = gameOnTable(change.after);
    if (has(change, 'other-game') || (has(change, 'started') && !onTable.startedOn))
      void countEarlierWatch(services, onTable);
    for (const { game } of all(change, 'won')) void keepFeats(services.solver, game);
    for (const { game } of [...all(change, 'won'), ...all(change, 'lost')])
      void keepMistakes(services, game);
  });
}
