import type { Position } from '../../engine/position.ts';
import type { Step } from '../../engine/record.ts';
import { shorten } from '../shorten.ts';
import { solve } from '../solve.ts';
import type { Judgement, Known } from './answers.ts';
import { HINT_STATES, MAX_APP_STATES, NATURAL_MOVE_STATES } from './budgets.ts';
import { naturalLines, withSafeCardFirst } from './natural-lines.ts';
import { knownWin } from './plan.ts';
import { after, type Line } from './short-lines.ts';
import { endsStretch, positionKey, stretchAhead, stretchBehind } from './stretches.ts';
import { foundationTotal } from './useful-moves.ts';

/** Whether a line takes back the card that its opening has just sent up. */
function bringsDownAgain(opening: Line, line: Line): boolean {
  const [card, pile] = opening[opening.length - 1].split('-');
  return pile === 'f' && line.some((move) => move.startsWith(card));
}

/**
 * A win that opens with the most natural move that a short search proves. Such moves cannot circle.
 * Turning goes to the nearest card that wins, and that card wins wherever the turning began. A card
 * goes up only to a total that this stretch has not seen, and only if it can stay there.
 */
function naturalWin(step: Step): Line | undefined {
  const { position } = step;
  const highest = stretchBehind(step).reduce(
    (most, was) => Math.max(most, foundationTotal(was)),
    0,
  );
  for (const opening of naturalLines(position)) {
    const next = after(position, opening);
    const mayCircle =
      foundationTotal(next) > foundationTotal(position) &&
      !stretchAhead(position, opening).some(({ effect }) => endsStretch(effect));
    if (mayCircle && foundationTotal(next) <= highest) continue;
    const { verdict, line } = solve(next, { maxStates: NATURAL_MOVE_STATES });
    if (verdict === 'winnable' && !bringsDownAgain(opening, line)) return [...opening, ...line];
  }
  return undefined;
}

function goesBack(step: Step, line: Line): boolean {
  const seen = new Set(stretchBehind(step).map(positionKey));
  return stretchAhead(step.position, line).some(({ position }) => seen.has(positionKey(position)));
}

/** A position's verdict within a budget, with a win that is fit to show. */
export function judge(position: Position, maxStates: number): Judgement {
  const { verdict, line } = solve(position, { maxStates });
  return { verdict, line: verdict === 'winnable' ? shorten(position, line) : line };
}

function bestLine(step: Step, recall: () => Known): Judgement {
  const natural = naturalWin(step);
  if (natural) return { verdict: 'winnable', line: natural };

  const found = judge(step.position, HINT_STATES);
  const isWin = found.verdict === 'winnable';
  if (found.verdict === 'lost' || (isWin && !goesBack(step, found.line))) return found;

  const { plan, verdict } = recall();
  const known = knownWin(step, plan);
  if (known) return { verdict: 'winnable', line: known };
  if (isWin) return found;
  return verdict ? { verdict, line: [] } : judge(step.position, MAX_APP_STATES);
}

/**
 * The line that a hint points along. It follows from the game alone, except where a short search
 * runs out of budget or turns back: there a win that is already known carries on. With none, it
 * searches as far as "Can this still be won?" does.
 */
export function winningLine(step: Step, recall: () => Known): Judgement {
  const { verdict, line } = bestLine(step, recall);
  const tidied = withSafeCardFirst(step.position, line);
  return { verdict, line: tidied === line || goesBack(step, tidied) ? line : tidied };
}
