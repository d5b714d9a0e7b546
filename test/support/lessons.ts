// Checks what a lesson claims against the engine alone.
import { buildsOn, KING, rankOf, suitOf } from '../../src/engine/cards.ts';
import { cardIn, play, targetsOf, TURN } from '../../src/engine/moves.ts';
import { isColumn, isFoundation, isWon, pileOf } from '../../src/engine/position.ts';
import { movesTo, stepsTo } from '../../src/engine/record.ts';
import { review } from '../../src/solver/advice/review.ts';
import { judgeMoves } from '../../src/solver/coach/judge.ts';
import { solve } from '../../src/solver/solve.ts';

export const lossIn = (end) => review(end, isWon(end.position) ? movesTo(end) : undefined);
export const momentsIn = (end, known) => judgeMoves(end, lossIn(end), known).moments;

function cardMovesOf(position, line) {
  const moves = [];
  for (const move of line) {
    const played = play(position, move);
    if (!played) return undefined;
    if (move !== TURN) moves.push({ ...played.effect, before: position, after: played.position });
    position = played.position;
  }
  return moves;
}

const PAYS = {
  uncovers: ({ revealed }) => revealed !== undefined,
  empties: ({ from, after }) => isColumn(from) && pileOf(after, from).up.length === 0,
  fills: ({ card, to, before }) => rankOf(card) === KING && pileOf(before, to).up.length === 0,
  plays: ({ from }) => from === 'waste',
  'sends-up': ({ to }) => isFoundation(to),
};

/** Whether turning alone reaches each of some cards in order, if each is then taken out. */
function reaches(position, cards) {
  for (const card of cards) {
    for (let turns = 0; position.waste.at(-1) !== card; turns++) {
      position = play(position, TURN)?.position;
      if (!position || turns > 60) return false;
    }
    position = { ...position, waste: position.waste.slice(0, -1) };
  }
  return true;
}

const hasOnePlace = ({ card, to, before }) =>
  isColumn(to) && targetsOf(before, card).filter(isColumn).length === 1;

/** For each harm: whether the move that was played does it to a move of the better line. */
const HARMS = {
  place: (played, move) =>
    played.card === (move.card ^ 2) && isColumn(played.to) && hasOnePlace(move),
  column: (played, move) =>
    rankOf(played.card) === KING && rankOf(move.card) === KING && hasOnePlace(move),
  up: (played, move) =>
    isColumn(played.to) && buildsOn(played.card, move.card) && isFoundation(move.to),
  down: (played, move) =>
    isFoundation(played.to) && isFoundation(move.from) && suitOf(played.card) === suitOf(move.card),
  parent: (played, move) =>
    isFoundation(played.to) && buildsOn(move.card, played.card) && hasOnePlace(move),
  order(played, move, moves) {
    const drawn = moves.slice(0, moves.indexOf(move) + 1).filter(({ from }) => from === 'waste');
    const cards = drawn.map(({ card }) => card).filter((card) => card !== played.card);
    return played.from === 'waste' && move.from === 'waste' && !reaches(played.after, cards);
  },
  pass: (played, move) => played.kind !== 'card' && played.before.waste.at(-1) === move.card,
};

/** What is untrue in a moment's lesson, if anything is. */
export function faultIn(end, moment) {
  const { position } = stepsTo(end)[moment.index];
  const { line, card, harm, payoff } = moment.lesson;
  const moves = cardMovesOf(position, line);
  if (!moves) return 'the line is not legal';
  const last = moves.at(-1);
  if (cardIn(line.at(-1)) !== payoff.card || !PAYS[payoff.kind](last)) return 'no such payoff';
  const own = moves.filter((move) => move.card === card);
  if (own.length === 0) return 'the line does not move the card';
  if (harm) {
    const made = play(position, moment.played);
    const played = { ...made.effect, before: position, after: made.position };
    if (!own.some((move) => HARMS[harm](played, move, moves))) return `no such harm: ${harm}`;
  }
  const mustWin = moment.kind !== 'mistake' || moment.isLosing;
  const isLost = mustWin && solve(last.after, { maxStates: 200_000 }).verdict === 'lost';
  return isLost ? 'the line loses' : undefined;
}
