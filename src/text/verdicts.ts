import { msg, str } from '@lit/localize';
import { play, type Move } from '../engine/moves.ts';
import { isFoundation, pileOf, type Position } from '../engine/position.ts';
import type { Verdict } from '../solver/verdict.ts';
import type { Failure } from '../solver/worker/lane.ts';
import { cardInSentence } from './cards.ts';
import { describeEffect } from './moves.ts';

export const describeVerdict = (verdict: Verdict | 'never-winnable'): string =>
  ({
    winnable: msg('This game can still be won.'),
    lost: msg('This game cannot be won from here.'),
    'never-winnable': msg('This deal could never be won, however it was played.'),
    unknown: msg('It is too hard to tell whether this game can be won.'),
  })[verdict];

export const describeFailure = (failure: Failure): string =>
  failure === 'not-started'
    ? msg('The part of the game that works this out could not be loaded. Go online, and try again.')
    : msg('That could not be worked out: the device stopped the search. Please try again.');

/** A move in words for the eye. They name cards, since the columns bear no numbers. */
export function nameMove(position: Position, move: Move): string {
  const effect = play(position, move)?.effect;
  if (effect?.kind !== 'card') return effect ? describeEffect(effect) : '';
  const card = cardInSentence(effect.card);
  if (isFoundation(effect.to)) return msg(str`Send the ${card} up.`);
  const top = pileOf(position, effect.to).up.at(-1);
  if (top === undefined) return msg(str`Put the ${card} in the empty column.`);
  const onto = cardInSentence(top);
  return msg(str`Put the ${card} on the ${onto}.`);
}
