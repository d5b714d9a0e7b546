// "Can this still be won?" and "Back to my mistake".
import { NEW_GAME } from '../new-game/index.ts';
import { REVIEW, SOLUTION } from '../review/index.ts';
import { quickVerdictOnDeal } from './dealt-verdict.ts';
import { HINT, REWIND } from './index.ts';
import { describeRewind } from './words.ts';
import type { Action } from '../../app/actions.ts';
import type { Notice } from '../../app/app-view.ts';
import type { Game } from '../../engine/game.ts';
import { TURN } from '../../engine/moves.ts';
import { succeed } from '../../engine/problems.ts';
import { stepsTo } from '../../engine/record.ts';
import type { Verdict } from '../../solver/verdict.ts';
import { describeVerdict } from '../../text/verdicts.ts';
import type { Services } from '../../app/feature.ts';
import {
  askReview,
  askVerdict,
  forPosition,
  highlightOf,
  withLosingMove,
} from '../../app/asking.ts';

const NEXT_STEPS: Record<Verdict | 'never-winnable', readonly Action[]> = {
  winnable: [SOLUTION],
  lost: [REWIND, REVIEW],
  'never-winnable': [NEW_GAME],
  unknown: [],
};

const verdictNotice = (verdict: keyof typeof NEXT_STEPS): Notice => ({
  text: () => describeVerdict(verdict),
  buttons: NEXT_STEPS[verdict],
});

export async function tellVerdict(services: Services, game: Game): Promise<void> {
  const { controller } = services;
  const { step } = game;
  const verdict = await forPosition(controller, game, async (signal) => {
    const answered = await askVerdict(services, game, step, signal);
    if (!answered.ok) return answered;
    const { verdict } = answered.value;
    const isBlameless = verdict === 'lost' && (await quickVerdictOnDeal(services, game)) === 'lost';
    return succeed(isBlameless ? ('never-winnable' as const) : verdict);
  });
  if (verdict)
    controller.send({ type: 'advise', step, aid: 'verdict', notice: verdictNotice(verdict) });
}

export async function rewind(services: Services, game: Game): Promise<void> {
  const { controller } = services;
  const { step } = game;
  const review = await forPosition(controller, game, (signal) => askReview(services, game, signal));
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
    notice: { text: () => describeRewind(position, move), buttons: [HINT] },
    highlights: [highlightOf(position, move, 'loss')],
  });
}
