// What Review says of a game as a whole, and how it heads and offers each moment.
import { msg, str } from '@lit/localize';
import { isWon } from '../../engine/position.ts';
import type { Step } from '../../engine/record.ts';
import type { Review } from '../../solver/advice/review.ts';
import { isDeciding, type Findings, type Moment } from '../../solver/coach/moment.ts';
import { formatNumber } from '../../text/format.ts';
import { describeVerdict } from '../../text/verdicts.ts';

export { describeMoment } from './reasons.ts';

function describeWin(findings: Findings | undefined): string {
  if (!findings) return msg('You won this game.');
  const { length } = findings.moments.filter(({ kind }) => kind === 'mistake');
  if (length === 0) return msg('You won, and Review found no mistake.');
  return length === 1
    ? msg('You won, but one move put the game at risk.')
    : msg('You won, but some moves put the game at risk.');
}

/** Review's first sentence. Only that of a win has more to say once the moves are judged. */
export function describeOutcome(
  end: Step,
  review: Review,
  isOver: boolean,
  findings?: Findings,
): string {
  if (isWon(end.position)) return describeWin(findings);
  if (review.kind === 'losing-move')
    return msg(str`This game could have been won until move ${review.index + 1}.`);
  if (review.kind === 'winnable' && isOver) return msg('This game could still have been won.');
  return describeVerdict(review.kind === 'unknown' && review.lostFrom ? 'lost' : review.kind);
}

export function headingOf(moment: Moment): string {
  const move = moment.index + 1;
  if (moment.kind === 'missed') return msg('A missed move');
  if (isDeciding(moment)) return msg(str`Move ${move} lost the game`);
  if (moment.kind === 'good') return msg(str`Move ${move}: well played`);
  return moment.kind === 'luck'
    ? msg(str`Move ${move}: bad luck`)
    : msg(str`Move ${move}: a mistake`);
}

/** The button that leads to the first moment. */
export function invitationTo(moment: Moment): string {
  if (isDeciding(moment)) return msg('Show me');
  if (moment.kind === 'good') return msg('See your best move');
  return moment.kind === 'luck' ? msg('See the bad luck') : msg('See a mistake');
}

/** To the nearest 5%, and never a certainty. */
const rounded = (chance: number): string =>
  formatNumber(Math.min(0.95, Math.max(0.05, Math.round(chance * 20) / 20)), { style: 'percent' });

/** The chance at a step. Where it differs from what is proved, the words say why. */
export function describeChance(
  { count, position }: Step,
  { chances }: Findings,
  { winnableTo, lostFrom = Infinity }: Review,
  isOpen: boolean,
): string {
  if (isWon(position)) return msg('This game is won.');
  const [chance, isSlim] = [rounded(chances[count]), chances[count] < 0.025];
  if (count >= lostFrom) {
    return isOpen || isSlim
      ? msg('There is no win from here.')
      : msg(str`The cards seen suggest about ${chance}, but the hidden ones allow no win.`);
  }
  if (isOpen) return describeVerdict(count <= winnableTo ? 'winnable' : 'unknown');
  return isSlim
    ? msg('Chance of winning: very small, as estimated from the cards seen.')
    : msg(str`Chance of winning: about ${chance}, as estimated from the cards seen.`);
}
