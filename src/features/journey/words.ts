import { msg, str } from '@lit/localize';
import type { Goal } from '../../engine/goal.ts';
import { HABITS, type Habit, type StepKind } from '../../solver/journey/chapters.ts';
import type { Point, Task } from '../../solver/journey/rows.ts';
import { cardInSentence } from '../../text/cards.ts';

const CHAPTERS: Record<Habit, () => readonly [name: string, rule: string]> = {
  moves: () => [
    msg('The moves'),
    msg('Build the columns down, and send each suit up from its Ace.'),
  ],
  uncover: () => [
    msg('Uncover first'),
    msg('Before you play from the waste, look for a move that uncovers a hidden card.'),
  ],
  taller: () => [
    msg('The taller column'),
    msg('When two cards want one place, move the one that lies on more hidden cards.'),
  ],
  'no-king': () => [
    msg('Room for a King'),
    msg('Empty a column only when a King is ready to take it.'),
  ],
  king: () => [
    msg('Which King?'),
    msg('Keep an empty column for the King that will free other cards.'),
  ],
  twin: () => [
    msg('Which twin?'),
    msg('Twins have the same rank and colour. Give a place to the twin that has no other way out.'),
  ],
  hold: () => [
    msg('Hold it back'),
    msg('Before you send a card up, see whether another card needs to go on it.'),
  ],
  split: () => [msg('Split a run'), msg('Move part of a run to free the card under it.')],
  'take-down': () => [
    msg('Take one down'),
    msg('A card can come back from a foundation, to give another card a place.'),
  ],
  leave: () => [
    msg('Leave it in the stock'),
    msg('A card in the stock can wait. Do not let it take a place that a hidden card may need.'),
  ],
  order: () => [
    msg('The order of the stock'),
    msg('In Draw 3, each card you take changes which come up next time.'),
  ],
  passes: () => [
    msg('The last pass'),
    msg('In Vegas the passes run out, so a card that you turn past may never come back.'),
  ],
};

export const nameChapter = (chapter: number): string => CHAPTERS[HABITS[chapter - 1]]()[0];
export const describeRule = (habit: Habit): string => CHAPTERS[habit]()[1];

export const nameKind = (kind: StepKind): string =>
  ({
    lesson: msg('Lesson'),
    puzzle: msg('Puzzle'),
    goal: msg('Goal', { desc: 'A short game with something to reach' }),
    game: msg('Whole game'),
  })[kind];

/** What a lesson or a puzzle turns on, by its cards. Without any, it is the rule of thumb. */
export function describePoint({ habit, cards }: Point): string {
  if (cards.length === 0) return describeRule(habit);
  const [card, other] = cards.map(cardInSentence);
  switch (habit) {
    case 'hold':
      return msg(str`The ${card} must not go up too soon: the ${other} needs to go on it.`);
    case 'split':
      return msg(str`Moving the ${card} sets the ${other} free.`);
    case 'take-down':
      return msg(str`Bringing the ${card} down gives the ${other} a place.`);
    case 'order':
      return msg(str`Playing the ${card} too soon spoils the order of the stock.`);
    case 'passes':
      return msg(str`Turning past the ${card} would lose the game.`);
    default:
      return msg(str`The ${card} must wait: the ${other} needs that place.`);
  }
}

export function describeClue({ habit, cards }: Point): string {
  const rule = describeRule(habit);
  if (cards.length === 0) return rule;
  const card = cardInSentence(cards[0]);
  return `${rule} ${msg(str`Think about the ${card}.`)}`;
}

export function describeGoal(goal: Goal): string {
  if ('win' in goal) return msg('Find the way to win.');
  if ('uncover' in goal) return msg('Uncover every hidden card in the marked column.');
  if (goal.up.length > 1) return msg('Get all four Aces onto the foundations.');
  const card = cardInSentence(goal.up[0]);
  return msg(str`Get the ${card} onto its foundation.`);
}

export const describeLimit = ({ limit }: Task): string[] =>
  limit === null ? [] : [msg(str`You have ${limit} moves.`)];

export const describeStars = ({ stars }: Task): string =>
  msg(str`For three stars, do it in ${stars} moves without Hint.`);

export const greyCards = (): string => msg('Grey cards are face down.');
