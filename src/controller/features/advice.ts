// Hint, "Can this still be won?" and Rewind.
import { msg, str } from '@lit/localize';
import { ACTIONS } from '../../elements/commands.ts';
import type { Highlight } from '../../elements/table/table-view.ts';
import type { Notice } from '../../elements/view.ts';
import { recordOf, undoTo, type Game } from '../../engine/game.ts';
import { play, TURN, type Move } from '../../engine/moves.ts';
import type { Position } from '../../engine/position.ts';
import { movesTo, type Step } from '../../engine/record.ts';
import type { Answers, Kind, Questions } from '../../solver/worker/questions.ts';
import { describeHint } from '../../text/hints.ts';
import { describeMove } from '../../text/moves.ts';
import { describeVerdict } from '../../text/verdicts.ts';
import { all, handleRequests } from '../happenings.ts';
import type { Feature, Services } from '../services.ts';
import { gameOnTable } from '../state.ts';

const THINKING: Notice = { text: () => msg('Thinking…') };
const FAILED: Notice = { text: () => msg('That could not be worked out. Please try again.') };
/** An answer that comes sooner than this needs no word that it is on its way. */
const PATIENT_MS = 400;
const ADVICE_ACTIONS: readonly string[] = ['hint', 'verdict', 'rewind', 'solution'];

/** Points out a move: its card and destination, or the stock. */
export function highlightOf(position: Position, move: Move, tone: Highlight['tone']): Highlight {
  const effect = play(position, move)?.effect;
  return effect?.kind === 'card'
    ? { card: effect.card, pile: effect.to, tone }
    : { pile: 'stock', tone };
}

/**
 * Asks the solver what the player wants to know while the table is at `step`. A move, a replay or
 * the next such request cancels it, and there is then no answer.
 */
export async function requestAdvice<K extends Kind>(
  { controller, solver }: Services,
  step: Step,
  kind: K,
  question: Questions[K],
): Promise<Answers[K] | undefined> {
  const cancel = new AbortController();
  const { signal } = cancel;
  const isWanted = (): boolean =>
    gameOnTable(controller.state).step === step && controller.state.mode.kind === 'playing';
  if (!isWanted()) return undefined;
  controller.addEffect((change) => {
    const isReplaced = all(change, 'requested').some(({ action }) =>
      ADVICE_ACTIONS.includes(action),
    );
    if (isReplaced || !isWanted()) cancel.abort();
  }, signal);
  const say = (notice?: Notice): void => controller.send({ type: 'advise', step, notice });
  const timer = setTimeout(() => signal.aborted || say(THINKING), PATIENT_MS);
  const answer = await solver.ask(kind, question, signal);
  clearTimeout(timer);
  if (signal.aborted || !isWanted()) return undefined;
  cancel.abort();
  if (!answer) say(FAILED);
  return answer;
}

async function hint(services: Services, game: Game): Promise<void> {
  const { controller } = services;
  const { step } = game;
  const { settings, stuck } = controller.state;
  const record = recordOf(game);
  const answer = await (settings.hints === 'fair'
    ? requestAdvice(services, step, 'fair-hint', { record, told: { stuck: stuck !== undefined } })
    : requestAdvice(services, step, 'hint', { record, plan: game.plan }));
  if (!answer) return;
  const { move, plan } = answer;
  const advice = { type: 'advise', step, aid: 'hint', plan } as const;
  if (move === undefined) return controller.send({ ...advice, isStuck: true });
  const notice: Notice = {
    text: () => describeHint(answer),
    spoken: () => (move === TURN ? '' : describeMove(step.position, move)),
    buttons: answer.verdict === 'lost' ? [ACTIONS.rewind] : [],
  };
  controller.send({ ...advice, notice, highlights: [highlightOf(step.position, move, 'hint')] });
}

async function verdict(services: Services, { step }: Game): Promise<void> {
  const answer = await requestAdvice(services, step, 'verdict', { position: step.position });
  if (!answer) return;
  const buttons = answer.verdict === 'lost' ? [ACTIONS.rewind, ACTIONS['new-game']] : [];
  const notice = { text: () => describeVerdict(answer.verdict), buttons };
  services.controller.send({ type: 'advise', step, aid: 'verdict', notice });
}

async function rewind(services: Services, game: Game): Promise<void> {
  const { controller } = services;
  const { step, plan } = game;
  const review = await requestAdvice(services, step, 'review', { record: recordOf(game), plan });
  if (!review) return;
  if (review.kind !== 'losing-move') {
    const buttons = review.kind === 'never-winnable' ? [ACTIONS['new-game']] : [];
    const notice = { text: () => describeVerdict(review.kind), buttons };
    return controller.send({ type: 'advise', step, aid: 'rewind', notice });
  }
  const { position } = undoTo(game, review.index).step;
  const move = movesTo(step)[review.index];
  const text = (): string =>
    msg(
      str`From here the game can still be won. The move that lost it: ${describeMove(position, move)}`,
    );
  controller.send({
    type: 'rewind',
    step,
    count: review.index,
    notice: { text, buttons: [ACTIONS.hint, ACTIONS.redo] },
    highlights: [highlightOf(position, move, 'loss')],
  });
}

export const advice: Feature = (services) => (change) =>
  handleRequests(change, {
    hint: (game) => hint(services, game),
    verdict: (game) => verdict(services, game),
    rewind: (game) => rewind(services, game),
  });
