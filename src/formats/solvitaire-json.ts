// The JSON of Solvitaire and lonelybot. It is read word by word, not by JSON.parse, so that every
// card keeps its line, and the quotes and commas may be as a chat or a hand left them.
import { inLetters, readWord, splitLines } from '../engine/board-reader.ts';
import { RANKS } from '../engine/cards.ts';
import { ReadError } from '../engine/read-error.ts';
import type { Setup, WrittenCard } from '../engine/setup.ts';
import { asDealt } from './row-order.ts';

const TABLEAU = /tableau[ _]piles/i;
const JSON_START = /^\s*\{\s*"|tableau[ _]piles(?:\\?["'”’]\s*:|: ?\[\s*\[)/i;
/** What Solvitaire prints as it solves, with `##` for each face-down card. */
const DRAWING = /--- Tableau Piles -/;
const TOKEN = /tableau[ _]piles|[[\]{}]|[^\s,:>"'“”‘’\\[\]{}]+/gi;
const KEY = /^(?:tableau(?=[ _]piles$)|stock$|waste$|foundation(?=s?$))/;

interface Token {
  readonly text: string;
  readonly line: number;
}

/** An array of cards, or of arrays of cards. */
interface List {
  readonly cards: WrittenCard[];
  readonly piles: WrittenCard[][];
}

function readCard({ text, line }: Token): WrittenCard {
  if (text === '##') throw new ReadError({ cause: 'solvitaire-hides' });
  const code = inLetters(text).replace(/^1[0-3]?(?=\D$)/, (rank) => RANKS[Number(rank) - 1]);
  const written = readWord(code, line);
  if (!written) throw new ReadError({ cause: 'bad-card', line, text });
  return { ...written, faceDown: written.faceDown === true || /[cdhs]$/.test(text) };
}

/** Reads the array that opens at `start`. */
function readList(tokens: readonly Token[], start: number): List {
  const list: List = { cards: [], piles: [] };
  let pile: WrittenCard[] | undefined;
  for (const token of tokens.slice(start + 1)) {
    const { text, line } = token;
    if (text === ']' && !pile) return list;
    if (text === ']') pile = undefined;
    else if (text === '[' && !pile) list.piles.push((pile = []));
    else if (/^[[{}]$/.test(text) || KEY.test(text))
      throw new ReadError({ cause: 'bad-json', line });
    else (pile ?? list.cards).push(readCard(token));
  }
  throw new ReadError({ cause: 'bad-json', line: tokens[tokens.length - 1].line });
}

function readLists(tokens: readonly Token[]): Map<string, List> {
  const lists = new Map<string, List>();
  for (const [index, { text, line }] of tokens.entries()) {
    const key = KEY.exec(text.toLowerCase())?.[0];
    if (!key || tokens[index + 1]?.text !== '[') continue;
    if (lists.has(key)) throw new ReadError({ cause: 'repeated-line', line, text });
    const list = readList(tokens, index + 1);
    const misplaced = key === 'tableau' ? list.cards : key === 'foundation' ? [] : list.piles;
    if (misplaced.length > 0) throw new ReadError({ cause: 'bad-json', line });
    lists.set(key, list);
  }
  return lists;
}

/** The deal in some text, or `undefined` if it is not this JSON. */
export function readSolvitaireJson(text: string): Setup | undefined {
  if (DRAWING.test(text)) throw new ReadError({ cause: 'solvitaire-hides' });
  if (!JSON_START.test(text)) return undefined;
  const tokens = splitLines(text).flatMap(
    (line, index) => line.match(TOKEN)?.map((word) => ({ text: word, line: index + 1 })) ?? [],
  );
  const lists = readLists(tokens);
  const columns = lists.get('tableau')?.piles;
  if (!columns) {
    const line = tokens.find((token) => TABLEAU.test(token.text))?.line ?? 1;
    throw new ReadError({ cause: 'bad-json', line });
  }
  const { cards = [], piles = [] } = lists.get('foundation') ?? {};
  const foundations = [cards, ...piles].flat();
  const isUnmarkedDeal =
    foundations.length === 0 &&
    columns.every((pile, place) => pile.length === place + 1) &&
    !columns.flat().some(({ card, faceDown }) => faceDown && card !== undefined);
  return {
    foundations,
    stock: lists.get('stock')?.cards.toReversed() ?? [],
    waste: lists.get('waste')?.cards ?? [],
    columns: isUnmarkedDeal ? columns.map(asDealt) : columns,
  };
}
