// "Can this still be won?" and Rewind.
import { ACTIONS, type Button } from '../../elements/buttons.ts';
import type { Notice } from '../../elements/view.ts';
import type { Game } from '../../engine/game.ts';
import { TURN } from '../../engine/moves.ts';
import { stepsTo } from '../../engine/record.ts';
import type { Verdict } from '../../solver/verdict.ts';
import { describeRewind, describeVerdict } from '../../text/verdicts.ts';
import { handleRequests } from '../happenings.ts';
import type { Feature, Services } from '../services.ts';
import { askReview, askVerdict, forPosition, highlightOf, withLosingMove } from './asking.ts';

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
    notice: { text: () => describeRewind(position, move), buttons: [ACTIONS.hint] },
    highlights: [highlightOf(position, move, 'loss')],
  });
}

export const advice: Feature = (services) => (change) =>
  handleRequests(change, {
    verdict: (game) => verdict(services, game),
    rewind: (game) => rewind(services, game),
  });
