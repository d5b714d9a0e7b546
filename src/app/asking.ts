// How the features ask the solver about a game, so that nothing is proved twice, and show its moves.
import { msg } from '@lit/localize';
import type { Highlight } from '../table/table-view.ts';
import { recordOf, type Game } from '../engine/game.ts';
import { joinMoves, play, type Move } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';
import { succeed, type Outcome } from '../engine/problems.ts';
import { movesTo, stepsTo, type Step } from '../engine/record.ts';
import type { Plan } from '../solver/advice/answers.ts';
import type { Answered } from '../solver/worker/client.ts';
import type { Failure } from '../solver/worker/lane.ts';
import { describeFailure } from '../text/verdicts.ts';
import type { GameController } from './game-controller.ts';
import type { Services } from './feature.ts';
import { gameOnShow, stepOnShow } from './state.ts';

/** An answer that comes sooner than this needs no word that it is on its way. */
export const PATIENT_MS = 400;

/** Cancels the request that each controller is waiting on. */
const requests = new WeakMap<GameController, AbortController>();

/**
 * Waits for something that the player wants to know of the position on show. Another position, or
 * the next such request, cancels it. A failure is told here, and gives no answer either.
 */
export async function forPosition<Answer>(
  controller: GameController,
  { id, step }: Pick<Game, 'id' | 'step'>,
  ask: (signal: AbortSignal) => Promise<Outcome<Answer, Failure>>,
): Promise<Answer | undefined> {
  const cancel = new AbortController();
  const { signal } = cancel;
  const { kind } = controller.state.mode;
  // Practice from Review shares its step with the game that it came from.
  const isWanted = (): boolean => {
    const { state } = controller;
    return stepOnShow(state) === step && gameOnShow(state).id === id && state.mode.kind === kind;
  };
  if (!isWanted()) return undefined;
  requests.get(controller)?.abort();
  requests.set(controller, cancel);
  controller.subscribe(() => isWanted() || cancel.abort(), signal);
  const notice = { text: () => msg('Thinking…') };
  const timer = setTimeout(
    () => signal.aborted || controller.send({ type: 'advise', step, notice }),
    PATIENT_MS,
  );
  const answered = await ask(signal);
  clearTimeout(timer);
  if (signal.aborted || !isWanted()) return undefined;
  cancel.abort();
  if (answered.ok) return answered.value;
  if (answered.problem === 'cancelled') return undefined;
  controller.send({ type: 'notify', notice: { text: () => describeFailure(answered.problem) } });
  return undefined;
}

/** Hints then use a win that any question has found. */
function keepPlan(controller: GameController, game: Game, plan: Plan | undefined): void {
  const change = (kept: Game): Game =>
    !plan || joinMoves(plan) === joinMoves(kept.plan ?? []) ? kept : { ...kept, plan };
  controller.send({ type: 'amend', game, change });
}

/** Whether a game can be won from a step, and how. */
export async function askVerdict(
  { controller, solver }: Services,
  game: Game,
  step: Step,
  signal: AbortSignal,
): Promise<Answered<'verdict'>> {
  const known = solver.proofs.verdictOf(step);
  if (known) return succeed({ verdict: known, line: [] });
  const record = recordOf({ start: game.start, step });
  const answered = await solver.attempt('verdict', { record, plan: game.plan }, signal);
  if (!answered.ok) return answered;
  solver.proofs.add(step, answered.value.verdict);
  keepPlan(controller, game, answered.value.plan);
  return answered;
}

/** Which move lost a game, if one did. */
export async function askReview(
  { controller, solver }: Services,
  game: Game,
  signal: AbortSignal,
): Promise<Answered<'review'>> {
  const { step, plan } = game;
  const question = { record: recordOf(game), plan, proved: solver.proofs.about(step) };
  const answered = await solver.attempt('review', question, signal);
  if (!answered.ok) return answered;
  const { lostFrom, undecided } = answered.value;
  const steps = stepsTo(step);
  if (lostFrom !== undefined) solver.proofs.add(steps[lostFrom], 'lost');
  for (const count of undecided) solver.proofs.add(steps[count], 'unknown');
  keepPlan(controller, game, answered.value.plan);
  return answered;
}

/** The player has been told that the move at `index` loses, so a fair hint may know it too. */
export function withLosingMove(game: Game, played: Step, index: number): Game {
  const line = joinMoves(movesTo(played).slice(0, index + 1));
  const { losing = [] } = game;
  return losing.includes(line) ? game : { ...game, losing: [...losing, line] };
}

/** Points out a move: its card and destination, or the stock. */
export function highlightOf(position: Position, move: Move, tone: Highlight['tone']): Highlight {
  const effect = play(position, move)?.effect;
  return effect?.kind === 'card'
    ? { card: effect.card, pile: effect.to, tone }
    : { pile: 'stock', tone };
}
