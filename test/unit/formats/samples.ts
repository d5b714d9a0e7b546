// Our own positions, written in each format by code that shares nothing with its reader.
import { makeBoard } from '../../../src/engine/board-writer.ts';
import { cardCode } from '../../../src/engine/cards.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { readDeal } from '../../../src/formats/read-deal.ts';

export const read = (text) => readDeal(text, DEFAULT_RULES);

/** The board text that some text opens, or the problem with it. */
export function boardIn(text) {
  const opening = read(text);
  return opening.ok ? makeBoard(opening.value.step.position) : opening.problem;
}

export function deckString({ columns, stock }) {
  const piles = columns.map(({ down, up }) => [...down, ...up]);
  const rows = piles.flatMap((_, row) => piles.slice(row).map((pile) => pile[row]));
  return [...rows, ...stock]
    .map(cardCode)
    .map(([rank, suit]) => ' A23456789TJQK'.indexOf(rank) * 10 + ' CDHS'.indexOf(suit))
    .map((number) => String(number).padStart(3, '0'))
    .join('');
}

export function solvitaire({ columns, stock, waste, foundations }) {
  const up = (card) => cardCode(card).replace('T', '10');
  const down = (card) => up(card).replace(/.$/, (suit) => suit.toLowerCase());
  return {
    'tableau piles': columns.map((pile) => [...pile.down.map(down), ...pile.up.map(up)]),
    stock: stock.map(up).reverse(),
    waste: waste.map(up),
    foundation: foundations.map((pile) => pile.map(up)),
  };
}

/** Board text with its Talon and Waste lines wrapped, as mail does it. */
export const wrapped = (text, width) =>
  text.replace(/^(Talon|Waste).*/gm, (line) =>
    line.replace(new RegExp(`(.{1,${width}})( |$)`, 'g'), '$1\n').trimEnd(),
  );

const topFirst = (cards) =>
  cards
    .map((card) => `${cardCode(card)} `)
    .reverse()
    .join('');

/** As Klondike-Solver prints a position with `/OUT 1`. */
export const solverBoard = (position) =>
  makeBoard(position)
    .replace(/\nWaste.*/, '')
    .replace(/Talon:(.*)/, `Talon: ${topFirst(position.waste)}==>$1 <==`)
    .replace(/^(?!Talon|Found):?/gm, ': ');

/** As it prints one by default. */
export const solverDiagram = ({ columns, stock, waste, foundations }) =>
  [
    topFirst(waste),
    ...columns.map(({ down, up }) => topFirst(up) + topFirst(down).replace(/(..) /g, '-$1')),
    topFirst(stock.toReversed()),
    ...foundations.map(topFirst),
  ]
    .map((cards, pile) => `${String(pile).padStart(2)}: ${cards}\n`)
    .join('') + 'Minimum Moves Needed: 83';
