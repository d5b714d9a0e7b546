/** What makes a position a puzzle, and one of its group. The generator and the tests share these. */
import { buildsOn, cardCode, KING, rankOf, suitOf, type Card } from '../../../src/engine/cards.ts';
import { legalMoves, play, TURN, type Move, type Played } from '../../../src/engine/moves.ts';
import {
  foundationHeight,
  isAllFaceUp,
  isColumn,
  isWon,
  pileOf,
  type Position,
} from '../../../src/engine/position.ts';
import { isTakeBack } from '../../../src/solver/advice/stretches.ts';
import type { Idea } from '../../../src/solver/puzzles/puzzle.ts';
import { solve } from '../../../src/solver/solve.ts';
import type { Verdict } from '../../../src/solver/verdict.ts';

/** A position whose proof is longer is passed over, which keeps the tests and the app quick. */
const MOST_POSITIONS = 400;
const MOST_STATES = 2000;

export const verdictOf = (position: Position): Verdict =>
  solve(position, { maxStates: MOST_STATES }).verdict;

/** The cards that are face down, in the stock or in the waste. */
export const cardsToFree = ({ columns, stock, waste }: Position): number =>
  columns.reduce((count, { down }) => count + down.length, stock.length + waste.length);

function toColumns({ columns }: Position, card: Card): Move[] {
  const moves: Move[] = [];
  for (const [index, { up }] of columns.entries()) {
    const fits = up.length === 0 ? rankOf(card) === KING : buildsOn(card, up[up.length - 1]);
    if (fits) moves.push(`${cardCode(card)}-${index + 1}`);
  }
  return rankOf(card) === KING ? moves.slice(0, 1) : moves;
}

/**
 * Playing whatever fits: sending a card up, moving a whole run or playing the waste's card. The
 * stock is turned only when nothing fits, though a run that would leave its column empty may stay.
 */
export function fittingMoves(position: Position): Move[] {
  const { columns, waste } = position;
  const [pressing, emptying]: Move[][] = [[], []];
  for (const cards of [...columns.map(({ up }) => up), waste]) {
    const top = cards.at(-1);
    if (top === undefined || foundationHeight(position, suitOf(top)) + 1 !== rankOf(top)) continue;
    pressing.push(`${cardCode(top)}-f`);
  }
  for (const { down, up } of columns) {
    if (down.length > 0) pressing.push(...toColumns(position, up[0]));
    else if (up.length > 0 && rankOf(up[0]) !== KING) emptying.push(...toColumns(position, up[0]));
  }
  if (waste.length > 0) pressing.push(...toColumns(position, waste[waste.length - 1]));
  return pressing.length > 0 ? [...pressing, ...emptying] : [...emptying, TURN];
}

type Edge = readonly [from: Position, played: Played];

/** The order of the columns makes no difference, and the foundations follow from the rest. */
const keyOf = ({ columns, stock, waste }: Position): string =>
  [...columns.map(({ down, up }) => `${down}/${up}`).sort(), stock, waste].join(' ');

/** Every move of every line of some moves, if none of those lines wins and they are few. */
function losingEdges(
  start: Position,
  movesFrom: (position: Position) => Move[],
  allows: (edge: Edge) => boolean = () => true,
): Edge[] | undefined {
  const reached = new Map([[keyOf(start), start]]);
  const edges: Edge[] = [];
  for (const from of reached.values()) {
    if (isWon(from) || reached.size > MOST_POSITIONS) return undefined;
    for (const move of movesFrom(from)) {
      const played = play(from, move);
      if (!played || !allows([from, played])) continue;
      edges.push([from, played]);
      const key = keyOf(played.position);
      if (!reached.has(key)) reached.set(key, played.position);
    }
  }
  return edges;
}

const movesPartOfRun = ([from, { effect }]: Edge): boolean =>
  effect.kind === 'card' &&
  isColumn(effect.from) &&
  isColumn(effect.to) &&
  pileOf(from, effect.from).up[0] !== effect.card;

const hasWaitingKing = ({ columns, stock, waste }: Position): boolean =>
  [...columns.flatMap(({ down, up }) => [...down, ...up].slice(1)), ...stock, ...waste].some(
    (card) => rankOf(card) === KING,
  );

/** The idea that a move breaks, if it fits and yet loses a game that could be won. */
export function ideaBrokenBy([from, { effect, position }]: Edge): Idea | undefined {
  if (effect.kind !== 'card' || isAllFaceUp(from)) return undefined;
  if (verdictOf(from) !== 'winnable' || verdictOf(position) !== 'lost') return undefined;
  const inDrawOne: Position = { ...position, rules: { ...position.rules, draw: 1 } };
  if (position.rules.draw === 3 && verdictOf(inDrawOne) !== 'lost') {
    return effect.from === 'waste' && verdictOf(inDrawOne) === 'winnable'
      ? 'stock-order'
      : undefined;
  }
  if (rankOf(effect.card) !== KING || !isColumn(effect.to)) return 'hold';
  return hasWaitingKing(position) ? 'king' : undefined;
}

/**
 * Whether a position can be won, every way of playing whatever fits loses, and the idea is why. For
 * two ideas no win does without that kind of move. For the others, such play breaks the idea.
 */
export function isPuzzleOf(position: Position, idea: Idea): boolean {
  const fitting = verdictOf(position) === 'winnable' && losingEdges(position, fittingMoves);
  if (!fitting) return false;
  const losesWithout = (isBanned: (edge: Edge) => boolean): boolean =>
    losingEdges(position, legalMoves, (edge) => !isBanned(edge)) !== undefined;
  if (idea === 'take-down') return losesWithout(([, { effect }]) => isTakeBack(effect));
  if (idea === 'part-run') return losesWithout(movesPartOfRun);
  return fitting.some((edge) => ideaBrokenBy(edge) === idea);
}
