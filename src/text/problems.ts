import { msg, str } from '@lit/localize';
import { cardCode, type Card } from '../engine/cards.ts';
import { LAST_DEAL } from '../engine/deal.ts';
import { COLUMNS } from '../engine/position.ts';
import type { Problem } from '../engine/problems.ts';
import { RULE_VALUES } from '../engine/rules.ts';
import { formatNumber } from './format.ts';

const LONGEST_QUOTE = 24;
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
      return msg(str`Line ${line}: “${text}” is there twice.`);
    case 'duplicate-card':
      return msg(str`Line ${line}: ${card} is a duplicate card.`);
    case 'bad-run':
      return msg(str`Line ${line}: ${card} cannot lie face up on ${cardCode(problem.parent)}.`);
    case 'bad-face-down':
      return msg(str`Line ${line}: ${card} is face down, so it must be under the face-up cards.`);
    case 'too-many-face-down':
      return msg(str`Line ${line}: too many face-down cards. A column can have ${problem.limit}.`);
    case 'too-much-stock':
      return msg(
        str`Line ${line}: too many cards. Stock and waste together hold ${problem.limit}.`,
      );
    case 'unseen-face-up':
      return msg(str`Line ${line}: this card is face up, so write its name in place of “??”.`);
    case 'unclear-wrap':
      return msg(
        str`Line ${line} could be a column, or the rest of the line above. Join it to that line, or number the columns.`,
      );
    case 'joined-lines':
      return msg(str`Line ${line}: the line breaks are missing. Put each pile on its own line.`);
    case 'bad-json':
      return msg(str`Line ${line}: this JSON is cut off, or is not a deal.`);
    case 'second-deal':
      return msg(str`Line ${line}: a second deal starts here. Open one at a time.`);
    case 'deck-length':
      return msg(
        str`Line ${line}: this deck has ${formatNumber(problem.found)} digits. It needs ${problem.wanted}.`,
      );
  }
}

/** Only solvers print their deals. A game such as PySolFC exports none, but its cards can be typed. */
const describeOtherNumber = (program: string): string =>
  /lone|solve|minimal|shootme/i.test(program)
    ? msg(str`${program} numbers its deals differently. Paste the cards that it prints instead.`)
    : msg(
        str`${program} numbers its deals differently. For a hint in that game, type in the cards you can see.`,
      );

/** Why a link, a deal number or board text was refused, as a sentence. */
export function describeProblem(problem: Problem): string {
  if ('line' in problem) return describeLine(problem);
  const text = 'text' in problem ? excerpt(problem.text) : '';
  const limit = 'limit' in problem ? formatNumber(problem.limit) : '';
  switch (problem.cause) {
    case 'no-deal':
      return msg('There is no deal number, link or board here.');
    case 'bad-deal':
      return msg(
        str`“${text}” is not a deal number. Deals run from 1 to ${formatNumber(LAST_DEAL)}.`,
      );
    case 'bad-puzzle':
      return msg(str`There is no puzzle “${text}”.`);
    case 'bad-step':
      return msg(str`The Journey has no step “${text}”.`);
    case 'cut-off':
      return msg('The link is cut off. Copy all of it, or ask for it again.');
    case 'damaged-link':
      return msg('The link is damaged. Ask for it again.');
    case 'newer-link':
      return msg('The link is damaged, or needs a newer version of this game.');
    case 'bad-rule': {
      const values = RULE_VALUES[problem.rule].join(', ');
      return msg(str`“${problem.rule}” cannot be “${text}”. It can be: ${values}.`);
    }
    case 'bad-time':
      return msg(str`The link’s time, “${text}”, is not a number of seconds.`);
    case 'repeated-key':
      return msg(str`The link gives “${problem.key}” twice, with different values.`);
    case 'too-many-moves':
      return msg(str`The link has too many moves. It can hold ${limit}.`);
    case 'bad-move':
      return msg(str`Move ${formatNumber(problem.number)}, “${text}”, is not a move.`);
    case 'illegal-move':
      return msg(str`Move ${formatNumber(problem.number)}, “${text}”, is illegal.`);
    case 'board-too-large':
      return msg(str`This is too large for a board. The limit is ${problem.limit / 1024} kB.`);
    case 'no-talon':
      return msg('The board has no “Talon:” line, which lists the stock.');
    case 'unseen-cards':
      return msg('This board has hidden cards (??), so it cannot be played or solved.');
    case 'unseen-count':
      return msg(
        str`The board has ${formatNumber(problem.found)} hidden cards (??). It needs ${problem.wanted} to make 52.`,
      );
    case 'other-numbering':
      return describeOtherNumber(text);
    case 'solvitaire-hides':
      return msg(
        'Solvitaire has hidden the face-down cards (##). Give its deal’s number instead, as in “solvitaire 12”.',
      );
    case 'bad-greenfelt':
      return msg('This is not a GreenFelt Klondike game. Give one number, as in “GreenFelt 1234”.');
    case 'column-count':
      return msg(
        str`Columns found: ${formatNumber(problem.found)}. A board needs ${COLUMNS.length}, each on its own line.`,
      );
    case 'missing-cards':
      return msg(str`Missing from the board: ${listCards(problem.cards)}`);
  }
}
