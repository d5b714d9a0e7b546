// The advice that knows every card: the hint, and the answer to "Can this still be won?".
import type { Move } from '../../engine/moves.ts';
import { isWon } from '../../engine/position.ts';
import { advance, movesTo, type Step } from '../../engine/record.ts';
import { shorten } from '../shorten.ts';
import type { GameVerdict, Hint, Judgement, Known, Plan } from './answers.ts';
import { MAX_APP_STATES } from './budgets.ts';
import { onlyLosesCards, ruleOfThumb } from './natural-lines.ts';
import { knownWin, readPlan } from './plan.ts';
import { Proofs } from './proofs.ts';
import { aimOf, reasonFor } from './reasons.ts';
import { judge, winningLine } from './winning-line.ts';

/** How many moves back a plan is rebuilt from. It bounds the time spent on an undecided game. */
export const RECALLED_MOVES = 60;

/** It asks what is known only where its short searches find no win. */
export function allSeeingHint(step: Step, recall: () => Known): Hint {
  const { position } = step;
  if (isWon(position)) return { reason: reasonFor(position), verdict: 'winnable' };
  const { verdict, line: win } = winningLine(step, recall);
  const line = verdict === 'winnable' ? win : ruleOfThumb(position);
  // In Vegas each card that is up is money, so a lost hand is better cashed out than spent.
  const isLostHand = verdict === 'lost' && position.rules.scoring === 'vegas';
  const move = isLostHand && onlyLosesCards(position, line) ? undefined : line.at(0);
  return {
    move,
    reason: reasonFor(position, move, aimOf(position, line)),
    verdict: move === undefined ? 'lost' : verdict,
    plan: verdict === 'winnable' ? [...movesTo(step), ...win] : undefined,
  };
}

/** The hint that knows every card. It hands on the plan that it was given, if it has no newer one. */
export function hint(step: Step, plan?: Plan, verdict?: Known['verdict']): Hint {
  const given = allSeeingHint(step, () => ({ plan, verdict }));
  return { ...given, plan: given.plan ?? plan };
}

/**
 * The same hint, for a caller that keeps nothing but the game. In the rare position that needs the
 * last hint's plan, it works that hint out again. Once the longest search has given up on one of
 * those earlier positions, it is made again only for the position that was asked about.
 */
export function hintFromRecord(step: Step, reach = RECALLED_MOVES): Hint {
  return allSeeingHint(step, () => {
    if (reach === 0 || !step.last) return {};
    const { plan, verdict } = hintFromRecord(step.last.from, reach - 1);
    const stands = verdict === 'lost' || (verdict === 'unknown' && reach < RECALLED_MOVES);
    return { plan, verdict: stands ? verdict : undefined };
  });
}

/** Plays hint after hint, until the win or no useful move. */
export function followHints(start: Step): { won: boolean; moves: readonly Move[] } {
  const proofs = new Proofs();
  let step = start;
  let given = hintFromRecord(step);
  while (given.move !== undefined) {
    proofs.add(step, given.verdict);
    const next = advance(step, given.move);
    if (!next) throw new Error(`The hint ${given.move} is not legal`);
    step = next;
    given = hint(step, given.plan, proofs.verdictOf(step));
  }
  return { won: isWon(step.position), moves: movesTo(step).slice(start.count) };
}

/**
 * Whether a game can still be won: by a known win, or else by the longest search. The plan that comes
 * back is for the hints. One that still leads from here stays, or hints could circle between two wins.
 */
export function judgeGame(step: Step, plan?: Plan): GameVerdict {
  const { position } = step;
  const known = knownWin(step, plan);
  const { verdict, line }: Judgement = known
    ? { verdict: 'winnable', line: shorten(position, known) }
    : judge(position, MAX_APP_STATES);
  const keepsPlan = verdict !== 'winnable' || readPlan(step, plan)(position) !== undefined;
  return { verdict, line, plan: keepsPlan ? plan : [...movesTo(step), ...line] };
}
