import { msg, str } from '@lit/localize';
import type { Position } from '../engine/position.ts';
import type { Course } from '../solver/coach/course.ts';
import type { Fault, MistakeKind } from '../solver/coach/faults.ts';
import type { Better, BetterLine, Moment } from '../solver/coach/moments.ts';
import { cardInSentence } from './cards.ts';
import { formatNumber } from './format.ts';
import { plural } from './grammar.ts';
import { describeReason } from './hints.ts';
import { formatRate } from './records.ts';
import { nameMove, namePlayed } from './verdicts.ts';

export const formatAccuracy = (accuracy: number): string =>
  formatNumber(accuracy / 100, { style: 'percent' });

export function describeCardsUp({ foundations }: Position): string {
  const { length } = foundations.flat();
  const count = formatNumber(length);
  return plural(length, msg(str`${count} card up`), msg(str`${count} cards up`));
}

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

/** What to call a kind of mistake, and how to avoid it. */
export const mistakeAdvice = (kind: MistakeKind): readonly [name: string, tip: string] =>
  (
    ({
      'up-early': [
        msg('Sending a card up too early'),
        msg('Keep a card down while a lower card of the other colour may need it.'),
      ],
      'wrong-king': [
        msg('Choosing the wrong king'),
        msg('Give an empty column to the king that lets you uncover cards.'),
      ],
      'took-place': [
        msg('Taking a place that another card needed'),
        msg('When two cards fit one place, choose the one that uncovers more.'),
      ],
      'stock-order': [
        msg('Changing the order of the stock'),
        msg('In Draw 3, each card that you take changes which cards come up next time.'),
      ],
      covered: [
        msg('Covering a card that could go up'),
        msg('Before you build on a card, see whether it should go up first.'),
      ],
      'passed-by': [
        msg('Turning past a useful card'),
        msg('Look for a place for the waste card before each turn. It may not come again.'),
      ],
      'smaller-pile': [
        msg('Uncovering the smaller pile'),
        msg('Given a choice, work on the column with the most hidden cards.'),
      ],
      'missed-reveal': [
        msg('Missing a card to uncover'),
        msg('Look for a move that uncovers a card before you make any other.'),
      ],
      'no-king': [
        msg('Emptying a column too early'),
        msg('Empty a column only when a king is ready for it.'),
      ],
      'waste-early': [
        msg('Playing from the waste too early'),
        msg('Leave a card in the waste until it helps you to uncover one.'),
      ],
      'before-looking': [
        msg('Moving before you have seen the stock'),
        msg('A move that will still be there can wait until you know what the stock holds.'),
      ],
      stalled: [
        msg('Missing the way on'),
        msg('When you seem stuck, try moving part of a run, or taking a card back down.'),
      ],
    }) as const
  )[kind];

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
