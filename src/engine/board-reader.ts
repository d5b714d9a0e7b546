import { buildsOn, DECK, makeCard, parseCard, rankOf, suitOf, type Card } from './cards.ts';
import { COLUMNS, FIXED_SUITS, type Column, type Position } from './position.ts';
import { attempt, fail, Refusal, type Outcome } from './problems.ts';
import type { Rules } from './rules.ts';

export const MAX_BOARD_BYTES = 64 * 1024;
/** No game reaches more than these, and the table and the solver rely on it. */
const MAX_FACE_DOWN = 6;
const MAX_STOCK = 24;

const LABEL = /^(FOUNDATIONS|TALON|WASTE)\s*:/;
const SUIT_SYMBOLS = { C: /[♣♧]/g, H: /[♥♡]/g, S: /[♠♤]/g, D: /[♦♢]/g };

interface Line {
  readonly number: number;
  readonly label?: string;
  readonly words: readonly string[];
}

function splitLines(text: string): Line[] {
  let plain = text.toUpperCase().replace(/[\ufe0e\ufe0f]/g, '');
  for (const [suit, symbols] of Object.entries(SUIT_SYMBOLS)) plain = plain.replace(symbols, suit);
  return plain.split(/\r\n|[\n\r\u0085\u2028\u2029]/).flatMap((raw, index) => {
    const line = raw.trim();
    if (line === '') return [];
    const label = LABEL.exec(line)?.[1];
    const rest = line.replace(label ? LABEL : /^:/, '');
    return { number: index + 1, label, words: rest.match(/\S+/g) ?? [] };
  });
}

const cardIn = (word: string): Card | undefined =>
  parseCard(word.replace(/^<(.*)>$/, '$1').replace('10', 'T'));

/** Reads cards line by line, and remembers which it has seen. */
class CardReader {
  private readonly seen = new Set<Card>();

  get missing(): Card[] {
    return DECK.filter((card) => !this.seen.has(card));
  }

  cards(line: Line | undefined): Card[] {
    return line?.words.map((word) => this.claim(cardIn(word), word, line)) ?? [];
  }

  foundations(line: Line | undefined): Card[][] {
    if (!line) return [];
    return line.words
      .filter((word) => !/^[CHSD]-0$/.test(word))
      .map((word) => {
        const top = this.claim(cardIn(word.replace(/^(.)-(.+)$/, '$2$1')), word, line);
        const below = Array.from({ length: rankOf(top) - 1 }, (_, index) =>
          this.claim(makeCard(index + 1, suitOf(top)), word, line),
        );
        return [...below, top];
      });
  }

  private claim(card: Card | undefined, text: string, { number: line }: Line): Card {
    if (card === undefined) throw new Refusal({ cause: 'bad-card', line, text });
    if (this.seen.has(card)) throw new Refusal({ cause: 'duplicate-card', line, card });
    this.seen.add(card);
    return card;
  }
}

function makeColumn(cards: readonly Card[], { number: line, words }: Line): Column {
  const hidden = words.findLastIndex((word) => word.startsWith('<')) + 1;
  const [down, up] = [cards.slice(0, hidden), cards.slice(hidden)];
  if (hidden > 0 && words.findIndex((word) => !word.startsWith('<')) !== hidden) {
    throw new Refusal({ cause: 'bad-face-down', line, card: down[hidden - 1] });
  }
  if (hidden > MAX_FACE_DOWN) {
    throw new Refusal({ cause: 'too-many-face-down', line, limit: MAX_FACE_DOWN });
  }
  const fault = up.findIndex((card, index) => index > 0 && !buildsOn(card, up[index - 1]));
  if (fault > 0) {
    throw new Refusal({ cause: 'bad-run', line, card: up[fault], parent: up[fault - 1] });
  }
  return { down, up };
}

function labelled(lines: readonly Line[], label: string): Line | undefined {
  const found = lines.filter((line) => line.label === label);
  if (found.length > 1) {
    throw new Refusal({ cause: 'repeated-line', line: found[1].number, text: label });
  }
  return found.at(0);
}

function readBoard(allLines: readonly Line[], rules: Rules): Position {
  const first = allLines.at(0);
  const isTitle = !first?.label && first?.words.some((word) => cardIn(word) === undefined);
  const lines = allLines.slice(isTitle ? 1 : 0);
  const talon = labelled(lines, 'TALON');
  if (!talon) throw new Refusal({ cause: 'no-talon' });

  const reader = new CardReader();
  const built = reader.foundations(labelled(lines, 'FOUNDATIONS'));
  const stock = reader.cards(talon);
  const waste = reader.cards(labelled(lines, 'WASTE'));
  const columns = lines
    .filter((line) => !line.label)
    .map((line) => makeColumn(reader.cards(line), line));

  if (columns.length !== COLUMNS.length) {
    throw new Refusal({ cause: 'column-count', found: columns.length });
  }
  if (reader.missing.length > 0)
    throw new Refusal({ cause: 'missing-cards', cards: reader.missing });
  if (stock.length + waste.length > MAX_STOCK) {
    throw new Refusal({ cause: 'too-much-stock', line: talon.number, limit: MAX_STOCK });
  }
  const foundations = FIXED_SUITS.map(
    (suit, slot) =>
      (rules.foundations === 'fixed'
        ? built.find(([ace]) => suitOf(ace) === suit)
        : built.at(slot)) ?? [],
  );
  return { rules, columns, foundations, stock, waste, recycles: 0 };
}

/** Reads PySolFC's board text, as loosely as people and other programs write it. */
export function parseBoard(text: string, rules: Rules): Outcome<Position> {
  if (text.length > MAX_BOARD_BYTES || new TextEncoder().encode(text).length > MAX_BOARD_BYTES) {
    return fail({ cause: 'board-too-large', limit: MAX_BOARD_BYTES });
  }
  return attempt(() => readBoard(splitLines(text), rules));
}
