import { msg, str } from '@lit/localize';
import type { Hint, HintReason } from '../solver/advice/answers.ts';
import { cardInSentence } from './cards.ts';

function describeLook({ waiting, wanted }: Extract<HintReason, { kind: 'look' }>): string {
  const sought = waiting ?? wanted;
  if (sought === undefined) return msg('Turn the stock to see what else it holds.');
  const card = cardInSentence(sought);
  return waiting === undefined
    ? msg(str`Turn the stock to look for the ${card}.`)
    : msg(str`Turn the stock to look for a place for the ${card}.`);
}

/** What a move is for, as a sentence. */
export function describeReason(reason: HintReason): string {
  const card = 'card' in reason ? cardInSentence(reason.card) : '';
  const aim = 'aim' in reason && reason.aim !== undefined ? cardInSentence(reason.aim) : undefined;
  switch (reason.kind) {
    case 'won':
      return msg('This game is won.');
    case 'stuck':
      return msg('No useful moves left.');
    case 'turn':
      return aim ? msg(str`Turn the stock to reach the ${aim}.`) : msg('Turn the stock.');
    case 'recycle':
      return aim
        ? msg(str`Go through the stock again to reach the ${aim}.`)
        : msg('Go through the stock again.');
    case 'look': {
      const advice = describeLook(reason);
      if (reason.held === undefined) return advice;
      const held = cardInSentence(reason.held);
      return msg(str`Leave the ${held} for now. ${advice}`);
    }
    case 'reveal':
      return reason.tallest
        ? msg(str`Moving the ${card} uncovers a card in the column that hides the most.`)
        : msg(str`Moving the ${card} uncovers a card.`);
    case 'foundation':
      return msg(str`The ${card} can go up to a foundation.`);
    case 'from-waste': {
      if (aim) return msg(str`Play the ${card} to make a place for the ${aim}.`);
      if (reason.onto === undefined) return msg(str`Play the ${card} into the empty column.`);
      const onto = cardInSentence(reason.onto);
      return msg(str`Play the ${card} from the waste: it fits on the ${onto}.`);
    }
    case 'empty-column':
      return msg(str`Moving the ${card} empties a column for a King.`);
    case 'take-back':
      return aim
        ? msg(str`Bring the ${card} back down to make way for the ${aim}.`)
        : msg(str`Bring the ${card} back down to build on.`);
    case 'rearrange':
      return msg(str`Move the ${card} to make way for the ${aim}.`);
  }
}

/** A hint's reason, with how far it can be trusted. */
export function describeHint({ move, reason, verdict, fair }: Hint): string {
  const advice = describeReason(reason);
  if (move === undefined) return advice;
  if (fair) return fair.close ? msg(str`${advice} Another move is about as good.`) : advice;
  if (verdict === 'lost') return msg(str`This game cannot be won from here. To play on: ${advice}`);
  return verdict === 'unknown' ? msg(str`${advice} This is a guess, and may not win.`) : advice;
}
