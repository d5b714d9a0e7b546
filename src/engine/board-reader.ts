// Reads plain board text, as a saved game holds it. Board text as it is found in a message, and
// other tools' formats, are read in src/formats, which loads on demand.
import { parseCard } from './cards.ts';
import type { Position } from './position.ts';
import type { Outcome } from './problems.ts';
import { attempt, ReadError } from './read-error.ts';
import type { Rules } from './rules.ts';
import { checkSetup, type Setup, type WrittenCard } from './setup.ts';

export const MAX_BOARD_BYTES = 64 * 1024;

const LABEL = /^(FOUNDATIONS|TALON|WASTE)\s*:/;
const SUIT_SYMBOLS = { C: /[♣♧]/g, H: /[♥♡]/g, S: /[♠♤]/g, D: /[♦♢]/g };

/** A line that holds a pile. A column has no label. */
export interface PileLine {
  readonly number: number;
  readonly label?: string;
  readonly words: readonly string[];
  /** The lines that it was wrapped on to. */
  readonly wrapped?: readonly PileLine[];
}

export const isTooLarge = (text: string): boolean =>
  text.length > MAX_BOARD_BYTES || new TextEncoder().encode(text).length > MAX_BOARD_BYTES;

export const splitLines = (text: string): string[] => text.split(/\r\n|[\n\r\u0085\u2028\u2029]/);

/** In capitals, with letters for suit symbols. */
export const inLetters = (text: string): string =>
  Object.entries(SUIT_SYMBOLS).reduce(
    (plain, [suit, symbols]) => plain.replace(symbols, suit),
    text.toUpperCase().replace(/[\ufe0e\ufe0f]/g, ''),
  );

/** Reads `7H`, `<7H>`, `10H`, a foundation's `H-7`, or `??`. */
export function readWord(word: string, line: number): WrittenCard | undefined {
  const code = word.replace(/^<(.*)>$/, '$1').replace('10', 'T');
  if (code === '??') return { line, faceDown: true };
  const card = parseCard(code.replace(/^([CHSD])-(.)$/, '$2$1'));
  return card === undefined ? undefined : { card, line, faceDown: word.startsWith('<') };
}

export function requireWord(text: string, line: number): WrittenCard {
  const written = readWord(text, line);
  if (!written) throw new ReadError({ cause: 'bad-card', line, text });
  return written;
}

function cardsOn({ number, label, words, wrapped = [] }: PileLine): WrittenCard[] {
  const cards = words
    .filter((word) => label !== 'FOUNDATIONS' || !/^[CHSD]-0$/.test(word))
    .map((word) => requireWord(word, number));
  return [...cards, ...wrapped.flatMap(cardsOn)];
}

export function setupOf(lines: readonly PileLine[]): Setup {
  if (!lines.some(({ label }) => label === 'TALON')) throw new ReadError({ cause: 'no-talon' });
  const labelled = (text: string): WrittenCard[] => {
    const found = lines.filter(({ label }) => label === text);
    const again = found.at(1);
    if (again) throw new ReadError({ cause: 'repeated-line', line: again.number, text });
    return found.flatMap(cardsOn);
  };
  return {
    stock: labelled('TALON'),
    foundations: labelled('FOUNDATIONS'),
    waste: labelled('WASTE'),
    columns: lines.filter(({ label }) => !label).map(cardsOn),
  };
}

function pileLines(text: string): PileLine[] {
  const lines = splitLines(inLetters(text)).flatMap((raw, index): PileLine[] => {
    const line = raw.trim();
    const label = LABEL.exec(line)?.[1];
    const words = line.replace(label ? LABEL : /^:/, '').match(/\S+/g) ?? [];
    return line === '' ? [] : [{ number: index + 1, label, words }];
  });
  const first = lines.at(0);
  const isTitle =
    !first?.label && first?.words.some((word) => readWord(word, first.number)?.card === undefined);
  return lines.slice(isTitle ? 1 : 0);
}

/** Reads PySolFC's board text, with every card known. */
export const parseBoard = (text: string, rules: Rules): Outcome<Position> =>
  attempt(() => {
    if (isTooLarge(text)) throw new ReadError({ cause: 'board-too-large', limit: MAX_BOARD_BYTES });
    const { position, unseen } = checkSetup(setupOf(pileLines(text)), rules);
    if (unseen.length > 0) throw new ReadError({ cause: 'unseen-cards' });
    return position;
  });
