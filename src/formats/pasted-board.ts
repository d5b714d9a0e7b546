// Board text as it is found in a message or a forum post, or typed by hand.
//
// Skipping a line as prose cannot give a wrong board, since all 52 cards must still be found.
// Joining a line to the Talon can, so that is done only where no other reading is left.
import { inLetters, readWord, setupOf, splitLines, type PileLine } from '../engine/board-reader.ts';
import { buildsOn } from '../engine/cards.ts';
import { COLUMNS } from '../engine/position.ts';
import { ReadError } from '../engine/read-error.ts';
import { MAX_STOCK, type Setup } from '../engine/setup.ts';

const ENTITIES: Readonly<Record<string, string>> = {
  ...{ LT: '<', '#60': '<', '#X3C': '<', GT: '>', '#62': '>', '#X3E': '>' },
  ...{ NBSP: ' ', QUOT: ' ', CLUBS: 'C', HEARTS: 'H', SPADES: 'S', DIAMS: 'D' },
};
const LABELS: Readonly<Record<string, string>> = {
  STOCK: 'TALON',
  FOUNDATION: 'FOUNDATIONS',
};

const MARKUP = /[<[]\/?(?:BR ?\/?|P|PRE|CODE|QUOTE)[>\]]|[`"“”\\]/g;
const QUOTING = /^[> ]*(?:[-*•] )?/;
const LABEL = /\**\b(FOUNDATIONS?|TALON|STOCK|WASTE)\b\** ?(?:\(\d+[A-Z ]*\) ?)?([:=])?\**/;
const NUMBERING =
  /^(?:(?:COLUMN|COL\.?|PILE|TABLEAU|T|C|#) ?)?([0-7])(?: ?[:.)]| -(?= )|(?= [^-]))/;
const EMPTY = /^\(?(?:EMPTY|NONE|[-–—]+)\)?$/;
/** No narrower screen wraps a line. */
const FEWEST_BEFORE_WRAP = 5;

interface Line extends PileLine {
  /** The number that a column was given. */
  readonly column?: number;
  /** A `doubtful` line is a pile with a slip in it if it stands where one is wanted. */
  readonly kind: 'pile' | 'doubtful' | 'prose';
}

const isCard = (word: string): boolean => readWord(word, 0) !== undefined || /^.-0$/.test(word);
const cardOf = (word = ''): number | undefined => readWord(word, 0)?.card;
const isFaceDown = (word: string): boolean => readWord(word, 0)?.faceDown === true;

/** Turns `♣T` round, and parts cards that were written with no space between. */
function cardWords(word: string): string[] {
  const plain = word
    .replace(/^([CDHS])(10|[2-9TJQKA])$/, '$2$1')
    .replace(/^([CDHS])0$/, '$1-0')
    .replace(/^\?$/, '??');
  const cards = plain.match(/(?:10|[2-9TJQKA])[CDHS]/g);
  return cards?.join('') === plain ? cards : [plain];
}

function wordsIn(text: string): string[] {
  const split = (part: string): string[] => part.match(/[^ ,;、]+/g)?.flatMap(cardWords) ?? [];
  const bracket = (_: string, inside: string): string =>
    split(inside)
      .map((word) => ` <${word}> `)
      .join('');
  const words = split(text.replace(/\.$/, '').replace(/[<[]([^<>[\]]*)[>\]]/g, bracket));
  return words.length === 1 && EMPTY.test(words[0]) ? [] : words;
}

function readLabelled(text: string, number: number): Line | undefined {
  const found = LABEL.exec(text);
  if (!found) return undefined;
  const [whole, name, colon] = found;
  const words = wordsIn(text.slice(found.index + whole.length));
  const cards = words.filter(isCard).length;
  const isPlain = found.index === 0 && colon !== undefined;
  const isPile = isPlain
    ? (words.length < 3 && name !== 'STOCK') || 2 * cards >= words.length
    : cards === words.length && cards > (colon ? 0 : 2);
  return isPile ? { kind: 'pile', number, label: LABELS[name] ?? name, words } : undefined;
}

function readColumn(text: string, number: number): Line {
  const numbering = NUMBERING.exec(text);
  const words = wordsIn(text.slice(numbering?.[0].length).replace(/^ ?:/, ''));
  const line = { number, words, column: numbering ? Number(numbering[1]) : undefined };
  if (words.length === 0) {
    const isEmptyColumn = numbering !== null || /^:|EMPTY/.test(text);
    return { ...line, kind: isEmptyColumn ? 'pile' : 'prose' };
  }
  const cards = words.filter(isCard).length;
  const isAllCards = cards === words.length && words.some((word) => word !== '??');
  if (isAllCards || (words[0].startsWith('<') && isCard(words[0])))
    return { ...line, kind: 'pile' };
  const isSlip = words.every((word) => /^<?(\w{1,2}|\d\w\w)>?$/.test(word));
  const isDoubtful = isSlip || isCard(words[0]) || 2 * cards >= words.length;
  return { ...line, kind: isDoubtful ? 'doubtful' : 'prose' };
}

/** Klondike-Solver writes `Talon: waste ==> stock <==`, with the waste's top card first. */
function withWasteApart(line: string): string {
  const [before, stock] = line.split('==>');
  const label = /TALON:/.exec(before);
  if (stock === undefined || !label) return line.replace('<==', '');
  const waste = wordsIn(before.slice(label.index + label[0].length)).reverse();
  return `WASTE: ${waste.join(' ')} / TALON: ${stock.replace('<==', '')}`;
}

function readLines(text: string): Line[] {
  const plain = inLetters(text)
    .replace(/&(?:AMP;)*(#?\w{2,6});/g, (entity, name: string) => ENTITIES[name] ?? entity)
    .replace(MARKUP, ' ')
    .replace(/\*{3,}/g, '**');
  const lines: Line[] = [];
  for (const [index, line] of splitLines(plain).entries()) {
    for (const quoted of withWasteApart(line.replace(/\s+/g, ' ')).split(' / ')) {
      const part = quoted.replace(QUOTING, '').trim();
      if (part !== '') lines.push(readLabelled(part, index + 1) ?? readColumn(part, index + 1));
    }
  }
  return lines;
}

/** Drops a sentence that goes on from the board's last line. */
function withoutSentence(line: Line): Line {
  const end = line.words.findIndex((word) => !isCard(word));
  const rest = line.words.slice(end);
  const isSentence = end > 0 && !/[\d<>]/.test(rest[0]) && /\p{L}{4}/u.test(rest.join(' '));
  return isSentence ? { ...line, words: line.words.slice(0, end) } : line;
}

function findPiles(written: readonly Line[]): Line[] {
  const lines = written.filter(({ kind }) => kind !== 'prose');
  const first = lines.findIndex(({ kind }) => kind === 'pile');
  if (first < 0) return [];
  const end = lines.findLastIndex(({ kind }) => kind === 'pile') + 1;
  const lacking = COLUMNS.length - lines.slice(first, end).filter(({ label }) => !label).length;
  const piles = lines.slice(first, end + Math.max(lacking, 0));
  return piles.map((line, index) => (index === piles.length - 1 ? withoutSentence(line) : line));
}

function follows(word: string | undefined, parentWord: string | undefined): boolean {
  const [card, parent] = [cardOf(word), cardOf(parentWord)];
  return card !== undefined && parent !== undefined && buildsOn(card, parent);
}

const couldBeColumn = ({ words }: Line): boolean =>
  !words.includes('??') && words.every((word, at) => at === 0 || follows(word, words[at - 1]));

/** Whether the columns hold no more face-down cards than each was dealt. */
const fitDeal = (columns: readonly Line[]): boolean =>
  columns.every(({ words }, place) => words.filter(isFaceDown).length <= place);

/** Whether one of the seven lines after `first` could be a stray, or the end of a wrapped column. */
const couldBeOneTooMany = (first: Line, columns: readonly Line[]): boolean =>
  columns.some(({ words }, place) => {
    const above = (columns[place - 1] ?? first).words;
    const couldBeWrapped = above.length >= FEWEST_BEFORE_WRAP && follows(words[0], above.at(-1));
    return words.length === 0 || couldBeWrapped;
  });

/** Whether a line that is one too many for `columns` goes on from the Talon or Waste above it. */
function continuesPile(line: Line, columns: readonly Line[]): boolean {
  const { words, column, number } = line;
  if (column !== undefined || words.length === 0 || words[0].startsWith('<')) return false;
  if (!couldBeColumn(line) || columns.every((other) => other.column !== undefined)) return true;
  if (!fitDeal(columns)) return false;
  if (couldBeOneTooMany(line, columns))
    throw new ReadError({ cause: 'unclear-wrap', line: number });
  return true;
}

/** Joins the lines that are too many for the columns to the pile that they were wrapped from. */
function unwrap(lines: readonly Line[]): Line[] {
  const unlabelled = lines.filter(({ label }) => !label);
  const spare = new Set(unlabelled.slice(0, -COLUMNS.length));
  const columns = unlabelled.slice(-COLUMNS.length);
  const lastLabel = lines.findLastIndex(({ label }) => label);
  const hasLabelsFirst = lastLabel < lines.indexOf(columns[0]);
  const piles: (Line & { wrapped: Line[] })[] = [];
  for (const [index, line] of lines.entries()) {
    const above = piles.at(-1);
    const isWrapped =
      (above?.label === 'TALON' || above?.label === 'WASTE') &&
      spare.has(line) &&
      ((hasLabelsFirst && index < lastLabel) || continuesPile(line, columns));
    if (isWrapped) above.wrapped.push(line);
    else piles.push({ ...line, wrapped: [] });
  }
  return piles;
}

/** Numbered columns may stand in any order, but no number may be used twice. */
function inColumnOrder(lines: readonly Line[]): readonly Line[] {
  const columns = lines.filter(({ label }) => !label);
  if (columns.length !== COLUMNS.length || columns.every(({ column }) => column === undefined)) {
    return lines;
  }
  const first = columns.some(({ column }) => column === 0) ? 0 : 1;
  const placed = columns
    .map((line, place) => ({ ...line, column: line.column ?? first + place }))
    .sort((a, b) => a.column - b.column);
  const fault = placed.find(({ column }, place) => column === placed[place - 1]?.column);
  if (fault)
    throw new ReadError({ cause: 'repeated-line', line: fault.number, text: `${fault.column}:` });
  return [...lines.filter(({ label }) => label), ...placed];
}

/** Parts the lines where, after a whole board, the label that began it comes again. */
function splitBoards(lines: readonly Line[]): Line[][] {
  const firstLabel = lines.find(({ label }) => label)?.label;
  const boards: Line[][] = [[]];
  let [columns, hasLabel] = [0, false];
  for (const line of lines) {
    if (line.label && line.label === firstLabel && hasLabel && columns >= COLUMNS.length) {
      boards.push([]);
      columns = 0;
    }
    if (line.label) hasLabel = true;
    else if (line.kind === 'pile') columns++;
    boards[boards.length - 1].push(line);
  }
  return boards;
}

/** Whether a line holds several piles: a second label, or a face-down card after a face-up one. */
function isSeveralLines({ label, words }: Line): boolean {
  const startsPile = (word: string, at: number): boolean =>
    isCard(words[at - 1] ?? '') &&
    (/^(TALON|WASTE):$/.test(word) || (word.startsWith('<') && !isFaceDown(words[at - 1])));
  return words.some(startsPile) || (label === 'TALON' && words.length > MAX_STOCK);
}

const wordsOf = (piles: readonly Line[]): string => piles.flatMap(({ words }) => words).join();

/** The board in some text, or `undefined` if too little of it looks like one. */
export function readPastedBoard(text: string): Setup | undefined {
  const written = readLines(text);
  const [lines, ...repeats] = splitBoards(written).map(findPiles);
  const joined = written.find(isSeveralLines);
  if (joined && lines.filter(({ label }) => !label).length < COLUMNS.length) {
    throw new ReadError({ cause: 'joined-lines', line: joined.number });
  }
  const first = wordsOf(lines);
  const other = repeats.find((piles) => wordsOf(piles) !== first);
  if (other) throw new ReadError({ cause: 'second-deal', line: other[0].number });
  const cards = lines.flatMap(({ words }) => words).filter(isCard);
  const hasTalon = lines.some(({ label }) => label === 'TALON');
  const isBoard =
    cards.length >= COLUMNS.length || cards.some(isFaceDown) || (hasTalon && !text.includes('='));
  return isBoard ? setupOf(inColumnOrder(unwrap(lines))) : undefined;
}
