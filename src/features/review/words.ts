import { msg, str } from '@lit/localize';
import type { Position } from '../../engine/position.ts';
import type { Course } from '../../solver/coach/course.ts';
import type { Fault } from '../../solver/coach/faults.ts';
import type { Better, BetterLine, Moment } from '../../solver/coach/moments.ts';
import { cardInSentence } from '../../text/cards.ts';
import { describeReason } from '../../text/hints.ts';
import { formatRate } from '../../text/records.ts';
import { nameMove, namePlayed } from '../../text/verdicts.ts';

export function describeFault(fault: Fault): string {
  const [card, other] = [fault.card, fault.other].map((each) =>
    each === undefined ? '' : cardInSentence(each),
  );
  switch (fault.kind) {
    case 'up-early':
      return {
        waste: msg(str`The ${card} went up while the ${other} in the waste still needed it.`),
        stock: msg(str`The ${card} went up while the ${other} in the stock still needed it.`),
        column: msg(str`The ${card} went up while the ${other} still needed it.`),
      }[fault.place ?? 'column'];
    case 'wrong-king':
      return msg(str`The ${card} took the empty column that the ${other} needed.`);
    case 'took-place':
      return msg(str`The ${card} took the only place for the ${other}.`);
    case 'stock-order':
      return msg(str`Playing the ${card} put the ${other} out of reach in the stock.`);
    case 'covered':
      return msg(str`The ${card} covered the ${other}, which could have gone up.`);
    case 'passed-by':
      return msg(str`You turned past the ${other}, which could be played.`);
    case 'smaller-pile':
      return msg(str`The ${other} lay on more hidden cards than the ${card}.`);
    case 'missed-reveal':
      return msg(str`Moving the ${other} would have uncovered a card.`);
    case 'no-king':
      return msg(str`Moving the ${card} emptied a column, with no king ready for it.`);
    case 'waste-early':
      return msg(str`The ${card} left the waste before any card needed it.`);
    case 'before-looking':
      return msg(str`You moved the ${card} before you had seen all of the stock.`);
  }
}

/** A move that only prepares another is told with the card that it is for. */
function describeBetter(position: Position, { move, reason }: Better): string {
  const isForAnother = reason && 'aim' in reason && reason.aim !== undefined;
  return isForAnother ? describeReason(reason) : nameMove(position, move);
}

/** `position` is the one on show at that moment. */
export function describeMoment(moment: Moment, position: Position, course: Course): string {
  const { choices, chances } = course;
  if (moment.kind === 'luck') {
    const card = cardInSentence(moment.card);
    const [from, to] = [choices[moment.index - 1].played.chance, chances[moment.index]].map(
      formatRate,
    );
    return msg(str`Bad luck: the ${card} turned up, and your chance fell from ${from} to ${to}.`);
  }
  const played = namePlayed(position, choices[moment.index].played.move);
  const kept = formatRate(choices[moment.index].played.chance);
  if (moment.kind === 'good') {
    const [other, less] = [
      namePlayed(position, moment.tempting.move),
      formatRate(moment.tempting.chance),
    ];
    return msg(
      str`Well played: you kept a chance of ${kept}. This would have left ${less}: ${other}`,
    );
  }
  const better = describeBetter(position, moment.better);
  if (moment.kind === 'losing') {
    return moment.isBlind
      ? msg(str`You could not know, but this lost the game: ${played} A way to win: ${better}`)
      : msg(str`This move lost the game: ${played} A way to win: ${better}`);
  }
  const why = moment.fault ? describeFault(moment.fault) : msg(str`Your move: ${played}`);
  const best = formatRate(moment.better.chance);
  return moment.isLosing
    ? msg(str`This mistake lost the game. ${why} Better: ${better}`)
    : msg(str`Your chance fell from ${best} to ${kept}. ${why} Better: ${better}`);
}

export const describeLine = (win: BetterLine['win']): string =>
  ({
    fair: msg('This way wins, with no peeking.'),
    peeking: msg('This way wins, for a player who knows every card.'),
    none: msg('This way had the better odds, but does not win with these cards.'),
  })[win];
