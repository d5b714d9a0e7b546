import { msg, str } from '@lit/localize';
import type { Question } from '../elements/panels/question-panel.ts';
import { isUnderWay, type Game } from '../engine/game.ts';
import { describeRules } from '../text/records.ts';

const keepPlaying = (): string => msg('Keep playing');

function cost(ending: Game): string {
  if (ending.practice) return msg('Your practice game will end.');
  return ending.daily
    ? msg('Your Daily game under way will end, and count as lost.')
    : msg('Your game under way will end, and count as lost.');
}

/** Before a new game, or `opened`, takes the place of one that is under way. */
export function replaceQuestion(ending: Game, onTable: Game, opened?: Game): Question<true> {
  const isAside = ending.id !== onTable.id && onTable.daily;
  const deal = String(opened?.start);
  const openHeading = (): string =>
    typeof opened?.start === 'number' ? msg(str`Open deal ${deal}?`) : msg('Open this board?');
  return {
    heading: opened ? openHeading : () => msg('Start a new game?'),
    text: () =>
      isAside
        ? msg('Your Daily game is kept, but your other game under way will end.')
        : cost(ending),
    choices: [[true, opened ? () => msg('Open') : () => msg('New game')]],
    cancel: keepPlaying,
  };
}

export const RESTART_QUESTION: Question<true> = {
  heading: () => msg('Restart this game?'),
  text: () => msg('The same cards are dealt again. It does not count as a loss.'),
  choices: [[true, () => msg('Restart')]],
  cancel: keepPlaying,
};

export const SOLUTION_QUESTION: Question<'here' | 'deal'> = {
  heading: () => msg('Show solution'),
  text: () => msg('Watching leaves your game as it is.'),
  choices: [
    ['here', () => msg('From here')],
    ['deal', () => msg('From the deal')],
  ],
};

export function challengeQuestion(
  game: Game,
  ending: Game | undefined,
): Question<'play' | 'watch'> {
  const deal = String(game.start);
  const { rules } = game.step.position;
  return {
    heading: () => msg('A challenge'),
    text: () => msg(str`Deal ${deal} has been won like this. Can you do better?`),
    challenge: game.challenge,
    note: () => [describeRules(rules), ...(ending && isUnderWay(ending) ? [cost(ending)] : [])],
    choices: [
      ['play', () => msg('Play')],
      ['watch', () => msg('Watch')],
    ],
  };
}
