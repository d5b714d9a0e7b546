import { msg, str } from '@lit/localize';
import { cardCode, type Card } from '../engine/cards.ts';
import { LAST_DEAL } from '../engine/deal.ts';
import { COLUMNS } from '../engine/position.ts';
import type { Problem } from '../engine/problems.ts';
import { RULE_VALUES } from '../engine/rules.ts';
import { formatNumber } from './format.ts';

const LONGEST_QUOTE = 24;
const SHOWN_ENDING = 12;
const MOST_CARDS_LISTED = 8;

type LineProblem = Extract<Problem, { line: number }>;

/** Someone else's text, cut short and with nothing that could steer a terminal or reorder a line. */
export function excerpt(text: string): string {
  const characters = [
    ...text
      .slice(0, 2 * LONGEST_QUOTE + 1)
      .replace(/[\t-\r\u0085\u2028\u2029]/g, ' ')
      .replace(/\p{C}/gu, '\ufffd'),
  ];
  const kept = characters.slice(0, LONGEST_QUOTE).join('');
  return characters.length > LONGEST_QUOTE ? `${kept}…` : kept;
}

function listCards(cards: readonly Card[]): string {
  const codes = cards.slice(0, MOST_CARDS_LISTED).map(cardCode).join(' ');
  return cards.length > MOST_CARDS_LISTED ? `${codes} …` : codes;
}

function describeLine(problem: LineProblem): string {
  const { line } = problem;
  const text = 'text' in problem ? excerpt(problem.text) : '';
  const card = 'card' in problem ? cardCode(problem.card) : '';
  switch (problem.cause) {
    case 'bad-card':
      return msg(str`Line ${line}: “${text}” is not a card.`);
    case 'repeated-line':
      return msg(str`Line ${line}: a board has only one “${text}” line.`);
    case 'duplicate-card':
      return msg(str`Line ${line}: ${card} is a duplicate card.`);
    case 'bad-run':
      return msg(
        str`Line ${line}: this run is impossible, as ${card} cannot lie on ${cardCode(problem.parent)}.`,
      );
    case 'bad-face-down':
      return msg(str`Line ${line}: ${card} can be face down only beneath the face-up cards.`);
    case 'too-many-face-down':
      return msg(str`Line ${line}: a column holds at most ${problem.limit} face-down cards.`);
    case 'unseen-face-up':
      return msg(str`Line ${line}: “??” can stand only for a face-down card or one in the stock.`);
    case 'unclear-wrap':
      return msg(
        str`Line ${line} could be a column or the end of the line above. Join it to that line, or number the columns.`,
      );
    case 'bad-json':
      return msg(str`Line ${line}: the JSON is cut off, or its lists are not those of a deal.`);
    case 'second-deal':
      return msg(str`Line ${line}: this is a second deal. Give one at a time.`);
    case 'deck-length':
      return msg(
        str`Line ${line}: a deck string has ${problem.wanted} digits, but this has ${formatNumber(problem.found)}.`,
      );
    case 'too-much-stock':
      return msg(str`Line ${line}: stock and waste hold at most ${problem.limit} cards.`);
  }
}

/** Why a link, a deal number or board text was refused, as a sentence. */
export function describeProblem(problem: Problem): string {
  if ('line' in problem) return describeLine(problem);
  const text = 'text' in problem ? excerpt(problem.text) : '';
  const limit = 'limit' in problem ? formatNumber(problem.limit) : '';
  switch (problem.cause) {
    case 'no-deal':
      return msg('There is no deal number or link in this.');
    case 'bad-deal':
      return msg(
        str`“${text}” is not a deal number. Deals run from 1 to ${formatNumber(LAST_DEAL)}.`,
      );
    case 'bad-puzzle':
      return msg(str`There is no puzzle “${text}”.`);
    case 'cut-off': {
      const ending = excerpt(problem.text.slice(-SHOWN_ENDING));
      return msg(str`The link is incomplete: it was cut off at “…${ending}”. Ask for it again.`);
    }
    case 'damaged-link':
      return msg('The link is damaged or incomplete. Ask for it again.');
    case 'newer-link':
      return msg('The link is damaged, or needs a newer version of this game.');
    case 'bad-rule': {
      const values = RULE_VALUES[problem.rule].join(', ');
      return msg(str`“${problem.rule}” cannot be “${text}”. It can be: ${values}.`);
    }
    case 'bad-time':
      return msg(str`The time “${text}” is not a whole number of seconds.`);
    case 'repeated-key':
      return msg(str`The link gives two different values for “${problem.key}”.`);
    case 'too-many-moves':
      return msg(str`A link can hold at most ${limit} moves.`);
    case 'bad-move':
      return msg(str`Move ${formatNumber(problem.number)}, “${text}”, is not written as a move.`);
    case 'illegal-move':
      return msg(str`Move ${formatNumber(problem.number)}, “${text}”, is illegal.`);
    case 'board-too-large':
      return msg(str`This is too large for a board, which has at most ${limit} bytes.`);
    case 'no-talon':
      return msg('The board has no “Talon:” line.');
    case 'no-board':
      return msg(
        'These lines are no board, as they have no “Talon:” line, and no link or single deal number either.',
      );
    case 'unseen-cards':
      return msg(
        'This board has unseen cards (??), so it cannot be played or solved. Only a fair hint can use it.',
      );
    case 'unseen-count':
      return msg(
        str`The board has ${formatNumber(problem.found)} “??”, but needs ${problem.wanted} to make 52 cards.`,
      );
    case 'other-numbering':
      return msg(str`${text} numbers its deals in another way. Paste the board instead.`);
    case 'bad-greenfelt':
      return msg('From GreenFelt, give one Klondike game number of up to ten digits.');
    case 'column-count':
      return msg(
        str`A board has ${COLUMNS.length} columns, but this has ${formatNumber(problem.found)}.`,
      );
    case 'missing-cards':
      return msg(str`Missing from the board: ${listCards(problem.cards)}`);
  }
}
