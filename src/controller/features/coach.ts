// What is worked out and kept when a game ends. None of it holds up the next game.
import { msg, str } from '@lit/localize';
import { PANELS } from '../../elements/buttons.ts';
import { hasEnded, hasWon, recordOf, type Aid, type Game } from '../../engine/game.ts';
import { isWon, type Position } from '../../engine/position.ts';
import type { Outcome } from '../../engine/problems.ts';
import { stepsTo } from '../../engine/record.ts';
import type { Course } from '../../solver/coach/course.ts';
import type { SolverClient } from '../../solver/worker/client.ts';
import type { Answers } from '../../solver/worker/queries.ts';
import { pars, reports, upsets } from '../../storage/coaching.ts';
import { describeCardsUp } from '../../text/coach.ts';
import { all, handleRequests } from '../happenings.ts';
import type { Feature } from '../services.ts';
import { noticeOnShow } from '../view.ts';

declare global {
  interface GameActions {
    'last-result': true;
  }
}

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

export const courseOf = async (solver: SolverClient, game: Game): Promise<Course | undefined> =>
  valueOf(await solver.askOnce('course', { record: recordOf(game) }));

/** Where the fair player ends with a game's cards. */
export const fairGameOf = async (
  solver: SolverClient,
  game: Game,
): Promise<Answers['fair-game'] | undefined> =>
  valueOf(await solver.askOnce('fair-game', dealOf(game)));

async function keepReport(solver: SolverClient, game: Game): Promise<void> {
  const { accuracy, mistakes = [] } = (await courseOf(solver, game)) ?? {};
  if (accuracy !== undefined)
    await reports.add(game.id, { accuracy, mistakes: [...mistakes], won: hasWon(game) });
}

async function keepFeats(solver: SolverClient, game: Game): Promise<void> {
  const fair = await fairGameOf(solver, game);
  if (fair && !isWon(fair.position)) await upsets.add(String(game.start), true);
  const par = await parOf(solver, game);
  if (par !== undefined && game.step.count <= par) await pars.add(String(game.start), true);
}

export const coach: Feature = ({ controller, solver }) => {
  let givenUp: Game | undefined;

  /** A loss comes with the next deal, so its card waits behind a notice that a move clears. */
  function offerResult(game: Game): void {
    const { state } = controller;
    if (hasEnded(game) || game.challenge || noticeOnShow(state) || state.mode.kind !== 'playing')
      return;
    givenUp = game;
    const text = (): string => msg(str`Last game: ${describeCardsUp(game.step.position)}`);
    const buttons = [{ action: 'last-result', label: PANELS.result.label } as const];
    controller.send({ type: 'notify', notice: { text, buttons } });
  }

  return (change) => {
    for (const { game } of [...all(change, 'won'), ...all(change, 'lost')]) {
      if (game.practice) continue;
      offerResult(game);
      if (game.aids.some((aid) => SHOWN_THE_WAY.includes(aid))) continue;
      if (hasWon(game)) void keepFeats(solver, game);
      void keepReport(solver, game);
    }
    handleRequests(change, {
      'last-result': () =>
        controller.send({ type: 'open-panel', request: { panel: 'result', game: givenUp } }),
    });
  };
};
