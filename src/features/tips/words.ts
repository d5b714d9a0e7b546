import { msg, str } from '@lit/localize';
import type { RefusalReason } from '../../engine/refusals.ts';

const REASONS: Record<RefusalReason, () => string> = {
  'stock-is-empty': () => msg('The stock and the waste are empty.'),
  'no-passes-left': () => msg('No passes through the stock are left.'),
  'nowhere-to-go': () => msg('That card has nowhere to go yet.'),
  'king-heads-column': () => msg('That King is already at the top of a column.'),
  'not-a-destination': () => msg('Cards go only to columns and foundations.'),
  'column-needs-king': () => msg('Only a King can fill an empty column.'),
  'column-needs-lower-rank': () => msg('Columns build down, one rank at a time.'),
  'column-needs-other-colour': () => msg('Red goes on black, and black on red.'),
  'foundation-takes-one-card': () => msg('Only an uncovered card can go to a foundation.'),
  'foundation-needs-ace': () => msg('A foundation starts with an Ace.'),
  'foundation-needs-own-suit': () => msg('Each foundation holds one suit.'),
  'foundation-needs-next-rank': () => msg('Foundations build up, one rank at a time.'),
};

export const describeCostOfPass = (points: number): string =>
  msg(str`Going through the stock again will cost ${points} points.`);

/** The rule that a refused move broke, in a few words. */
export const explainRefusal = (reason: RefusalReason): string => REASONS[reason]();
