// Hint, "Can this still be won?" and Rewind.
import { ACTIONS, type Button } from '../../elements/buttons.ts';
import type { Highlight } from '../../elements/table/table-view.ts';
import type { Notice } from '../../elements/view.ts';
import { recordOf, type Game } from '../../engine/game.ts';
import { play, splitMoves, TURN, type Move } from '../../engine/moves.ts';
import type { Position } from '../../engine/position.ts';
import { stepsTo } from '../../engine/record.ts';
import type { Verdict } from '../../solver/verdict.ts';
import { describeHint } from '../../text/hints.ts';
import { describeMove } from '../../text/moves.ts';
import { describeRewind, describeVerdict } from '../../text/verdicts.ts';
import { handleRequests } from '../happenings.ts';
import type { Feature, Services } from '../services.ts';
import { askReview, askVerdict, forPosition, withLosingMove } from './asking.ts';

const NEXT_STEPS: Record<Verdict | 'never-winnable', readonly Button[]> = {
  winnable: [ACTIONS.solution],
  lost: [ACTIONS.rewind, ACTIONS.review, ACTIONS['new-game']],
  'never-winnable': [ACTIONS['new-game']],
  unknown: [],
};

const verdictNotice = (verdict: keyof typeof NEXT_STEPS): Notice => ({
  text: () => describeVerdict(verdict),
  buttons: NEXT_STEPS[verdict],
});

/** Points out a move: its card and destination, or the stock. */
export function highlightOf(position: Position, move: Move, tone: Highlight['tone']): Highlight {
  const effect = play(position, move)?.effect;
  return effect?.kind === 'card'
    ? { card: effect.card, pile: effect.to, tone }
    : { pile: 'stock', tone };
}

async function hint({ controller, solver }: Services, game: Game): Promise<void> {
  const { step } = game;
  const record = recordOf(game);
  // A puzzle shows every card, so there is nothing to peek at.
  const isFair = controller.state.settings.hints === 'fair' && game.puzzle === undefined;
  const told = { losing: game.losing?.map(splitMoves) };
  const answer = await forPosition(controller, step, (signal) =>
    isFair
      ? solver.attempt('fair-hint', { record, told }, signal)
      : solver.attempt('hint', { record, plan: game.plan }, signal),
  );
  if (!answer) return;
  const { move, plan } = answer;
  const advice = { type: 'advise', step, aid: 'hint', plan } as const;
  if (move === undefined) return controller.send({ ...advice, isStuck: true });
  // A hint's search is short. A longer one may already have shown that the game is lost.
  if (answer.verdict !== 'unknown') solver.proofs.add(step, answer.verdict);
  const isLost = !isFair && solver.proofs.verdictOf(step) === 'lost';
  const notice: Notice = {
    text: () => describeHint(isLost ? { ...answer, verdict: 'lost' } : answer),
    spoken: () => (move === TURN ? '' : describeMove(step.position, move)),
    buttons: isLost ? [ACTIONS.rewind] : [],
  };
  controller.send({ ...advice, notice, highlights: [highlightOf(step.position, move, 'hint')] });
}

async function verdict(services: Services, game: Game): Promise<void> {
  const { controller } = services;
  const { step } = game;
  const answer = await forPosition(controller, step, (signal) =>
    askVerdict(services, game, step, signal),
  );
  if (answer)
    controller.send({
      type: 'advise',
      step,
      aid: 'verdict',
      notice: verdictNotice(answer.verdict),
    });
}

async function rewind(services: Services, game: Game): Promise<void> {
  const { controller } = services;
  const { step } = game;
  const review = await forPosition(controller, step, (signal) => askReview(services, game, signal));
  if (!review) return;
  if (review.kind !== 'losing-move') {
    const notice = verdictNotice(review.kind);
    return controller.send({ type: 'advise', step, aid: 'rewind', notice });
  }
  const { index } = review;
  const [{ position }, { last }] = stepsTo(step).slice(index);
  const move = last?.move ?? TURN;
  controller.send({ type: 'amend', game, change: (kept) => withLosingMove(kept, step, index) });
  controller.send({
    type: 'rewind',
    step,
    count: index,
    notice: { text: () => describeRewind(position, move), buttons: [ACTIONS.hint, ACTIONS.redo] },
    highlights: [highlightOf(position, move, 'loss')],
  });
}

export const advice: Feature = (services) => (change) =>
  handleRequests(change, {
    hint: (game) => hint(services, game),
    verdict: (game) => verdict(services, game),
    rewind: (game) => rewind(services, game),
  });
