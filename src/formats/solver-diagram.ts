// Klondike-Solver's diagram: thirteen numbered piles, each with its top card first and a dash before
// a face-down one. Pile 0 is the waste, 1 to 7 the columns, 8 the stock, and the rest foundations.
import { inLetters, requireWord, splitLines } from '../engine/board-reader.ts';
import type { Setup, WrittenCard } from '../engine/setup.ts';

const PILES = 13;
const STOCK = 8;
const PILE_LINE = /^[>\s]*(\d{1,2}):(.*)/;

function readPile(text: string, line: number): WrittenCard[] {
  const words = text.match(/-?[^\s`-]+/g) ?? [];
  return words.map((word) => requireWord(word.replace(/^-(.*)/, '<$1>'), line)).reverse();
}

/** The first diagram in some text, which is the deal where a solution follows it. */
export function readSolverDiagram(text: string): Setup | undefined {
  const lines = splitLines(inLetters(text)).flatMap((written, index) => {
    const found = PILE_LINE.exec(written);
    return found ? [{ pile: Number(found[1]), cards: found[2], line: index + 1 }] : [];
  });
  if (lines.length < PILES || lines.slice(0, PILES).some(({ pile }, at) => pile !== at)) {
    return undefined;
  }
  const piles = lines.slice(0, PILES).map(({ cards, line }) => readPile(cards, line));
  return {
    waste: piles[0],
    columns: piles.slice(1, STOCK),
    stock: piles[STOCK].reverse(),
    foundations: piles.slice(STOCK + 1).flat(),
  };
}
