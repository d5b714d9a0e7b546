// Turns a better line into a lesson: the card that matters, and the shortest way to its payoff.
import { KING, rankOf, type Card } from '../../engine/cards.ts';
import { cardIn, play, sourceOf, TURN, type Move } from '../../engine/moves.ts';
import { isColumn, isFoundation, pileOf, type Position } from '../../engine/position.ts';
import { after, toColumn, type Line } from '../advice/short-lines.ts';
import { movesFor } from '../fair/actions.ts';
import { cardOf, goesUp, type Placement } from '../placement.ts';
import { seenPart } from './evidence.ts';
import { stopIn } from './harm.ts';
import type { Harm, Lesson, MistakeKind, Payoff } from './moment.ts';
import { canPlay, placementsOf, Rehearsal, withoutDetours } from './rehearsal.ts';

/** How many placements after the harmed card's own its payoff is looked for. */
const PAYOFF_REACH = 16;
/** A longer chain of cards than this no longer explains anything. */
const MOST_LINKS = 3;

type Gain = Exclude<Payoff['kind'], 'fills'> | undefined;

/** What each placement of a line gains. To take a card down gains nothing. */
function gainsOf(start: Position, placements: readonly Placement[]): Gain[] {
  const rehearsal = new Rehearsal(start);
  const { known } = rehearsal;
  return placements.map((placement) => {
    const { faceDown, talonSize } = known;
    const isHead = known.heads.includes(cardOf(placement));
    rehearsal.place(placement);
    if (known.faceDown < faceDown) return 'uncovers';
    if (isHead) return 'empties';
    if (goesUp(placement)) return 'sends-up';
    return known.talonSize < talonSize ? 'plays' : undefined;
  });
}

/** The indexes of the later placements that cannot be made without the one at `at`. */
function dependents(start: Position, placements: readonly Placement[], at: number): number[] {
  const rehearsal = new Rehearsal(start);
  return placements
    .slice(0, at + 1 + PAYOFF_REACH)
    .flatMap((placement, index) => (index === at || rehearsal.place(placement) ? [] : index))
    .slice(0, MOST_LINKS);
}

/** The best that the placement at `at` does or leads to, and the index of the one that does it. */
function payoffOf(
  start: Position,
  placements: readonly Placement[],
  at: number,
): { payoff: Payoff; end: number } | undefined {
  const gains = gainsOf(start, placements);
  const later = dependents(start, placements, at);
  const isKingLaid = (index: number): boolean =>
    rankOf(cardOf(placements[index])) === KING && !goesUp(placements[index]) && !!gains[index];
  const king = gains[at] === 'empties' ? later.find(isKingLaid) : undefined;
  const end =
    king ??
    [at, ...later].find((index) => gains[index] === 'uncovers') ??
    [at, ...later].find((index) => gains[index]);
  const kind = king === undefined ? end !== undefined && gains[end] : 'fills';
  return end === undefined || !kind
    ? undefined
    : { payoff: { kind, card: cardOf(placements[end]) }, end };
}

/** How many hidden cards a card lies straight on. */
const hiddenUnder = ({ columns }: Position, card: Card | undefined): number =>
  columns.find(({ up }) => up[0] === card)?.down.length ?? 0;

/** Whether a move empties a column while no King that has been seen could use it. */
function emptiesInVain(position: Position, card: Card): boolean {
  const { columns, waste, stock, recycles } = position;
  const heads = columns.flatMap(({ down, up }) => (down.length > 0 ? up[0] : []));
  const waiting = [...heads, ...waste, ...(recycles > 0 ? stock : [])];
  const hasUse =
    waiting.some((each) => rankOf(each) === KING) && columns.every(({ up }) => up.length > 0);
  return !hasUse && columns.some(({ down, up }) => down.length === 0 && up[0] === card);
}

function kindOf(position: Position, move: Move, harm: Harm, other: Card): MistakeKind {
  const card = cardIn(move);
  if (harm === 'pass' || card === undefined) return 'passed-by';
  if (harm === 'order') return 'stock-order';
  if (harm === 'parent' || harm === 'down') return 'up-early';
  if (harm === 'column') return 'wrong-king';
  if (emptiesInVain(position, card)) return 'no-king';
  if (harm === 'up') return sourceOf(position, card) === 'waste' ? 'waste-early' : 'covered';
  const depth = hiddenUnder(position, card);
  return depth > 0 && hiddenUnder(position, other) > depth ? 'smaller-pile' : 'took-place';
}

/** A card out of the waste pays more if it gives a first place to one that lies on hidden cards. */
function withCardFreed(start: Position, lesson: Lesson): Lesson[] {
  const { line, payoff } = lesson;
  if (payoff.kind !== 'plays') return [];
  const [before, position] = [after(start, line.slice(0, -1)), after(start, line)];
  return position.columns
    .filter(({ down, up }) => down.length > 0 && toColumn(before, up[0]).length === 0)
    .flatMap(({ up: [card] }) =>
      toColumn(position, card).map((last): Lesson => ({
        ...lesson,
        line: [...line, ...last],
        payoff: { kind: 'uncovers', card },
      })),
    );
}

/** A way to play on: some moves, and then some placements. */
export interface Way {
  readonly opening: Line;
  readonly rest: readonly Placement[];
}

/**
 * What a move did wrong, as a way shows it. The lessons come in the order to try them:
 * with nothing but what the payoff needs; with the opening too; and the way as it is.
 */
export function lessonsFrom(position: Position, move: Move, { opening, rest }: Way): Lesson[] {
  const first = placementsOf(position, opening);
  const all = [...first, ...rest];
  const stop = canPlay(position, all) ? stopIn(position, move, all) : undefined;
  const found = stop && payoffOf(position, all, stop.at);
  if (!stop || !found) return [];
  const [{ harm, at }, { payoff, end }] = [stop, found];
  const card = cardOf(all[at]);
  const upToPayoff = all.slice(0, end + 1);
  const lines = [movesFor(position, withoutDetours(position, upToPayoff, at))];
  if (end >= first.length) {
    const [next, later] = [after(position, opening), upToPayoff.slice(first.length)];
    for (const placements of [withoutDetours(next, later, at - first.length), later])
      if (canPlay(next, placements)) lines.push([...opening, ...movesFor(next, placements)]);
  } else lines.push(movesFor(position, upToPayoff));
  const kind = kindOf(position, move, harm, card);
  function stoppedIn(line: Line): Card | undefined {
    const placements = placementsOf(position, line);
    const own = stopIn(position, move, placements);
    return own && cardOf(placements[own.at]);
  }
  return [...new Map(lines.map((line) => [line.join(), line])).values()]
    .filter((line) => harm === 'pass' || stoppedIn(line) === card)
    .map((line) => {
      const isNow = seenPart(position, line).some((each) => cardIn(each) === card);
      return { kind, harm, card, isNow, line, payoff };
    })
    .flatMap((lesson) => [...withCardFreed(position, lesson), lesson]);
}

function kindOfWayOn(position: Position, line: Line): MistakeKind {
  const move = line.find((each) => each !== TURN) ?? TURN;
  const effect = play(after(position, line.slice(0, line.indexOf(move))), move)?.effect;
  if (effect?.kind !== 'card') return 'overlooked';
  if (isFoundation(effect.from)) return 'take-down';
  const isPart = isColumn(effect.from) && pileOf(position, effect.from).up[0] !== effect.card;
  return isPart && isColumn(effect.to) ? 'split-run' : 'overlooked';
}

/** How a win goes on from where a player stopped, as far as a new card or one out of the waste. */
export function waysOn(position: Position, win: Line): Lesson[] {
  const all = placementsOf(position, win);
  const gains = gainsOf(position, all);
  const talon = [...position.waste, ...position.stock];
  const at = all.findIndex(
    (placement, index) => gains[index] === 'uncovers' || talon.includes(cardOf(placement)),
  );
  const upToGain = all.slice(0, Math.max(0, at) + 1);
  const found = canPlay(position, upToGain) && payoffOf(position, all, upToGain.length - 1);
  if (!found) return [];
  const upToPayoff = all.slice(0, found.end + 1);
  return [withoutDetours(position, upToPayoff, upToGain.length - 1), upToPayoff].flatMap((each) => {
    const line = canPlay(position, each) ? movesFor(position, each) : [];
    const card = line.map(cardIn).find((named) => named !== undefined);
    const kind = kindOfWayOn(position, line);
    return card === undefined ? [] : { kind, card, isNow: true, line, payoff: found.payoff };
  });
}
