import { cardCode, CLUBS, DIAMONDS, HEARTS, RANKS, SPADES, SUITS, type Suit } from './cards.ts';
import { foundationHeight, type Column, type Position } from './position.ts';

const SUIT_ORDER: readonly Suit[] = [HEARTS, CLUBS, DIAMONDS, SPADES];

function columnLine({ down, up }: Column): string {
  return [...down.map((card) => `<${cardCode(card)}>`), ...up.map(cardCode)].join(' ') || ':';
}

/** Writes a position in PySolFC's format, with no line end after the last line. */
export function makeBoard(position: Position): string {
  const { foundations, stock, waste, columns } = position;
  const lines: string[] = [];
  if (foundations.some((cards) => cards.length > 0)) {
    const tops = SUIT_ORDER.map(
      (suit) => `${SUITS[suit]}-${`0${RANKS}`[foundationHeight(position, suit)]}`,
    );
    lines.push(['Foundations:', ...tops].join(' '));
  }
  lines.push(['Talon:', ...stock.map(cardCode)].join(' '));
  if (waste.length > 0) lines.push(['Waste:', ...waste.map(cardCode)].join(' '));
  return [...lines, ...columns.map(columnLine)].join('\n');
}
