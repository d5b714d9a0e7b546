// The short form of a link. It is permanent: the order of its fields, its tables and its order of
// moves may never change. docs/formats.md describes it.
import { BitReader, BitWriter } from './bit-text.ts';
import { KING, rankOf, type Card } from './cards.ts';
import { isLocalDate, type LocalDate } from './dates.ts';
import { deal, isDealNumber } from './deal.ts';
import { MAX_LINK_MOVES, type Challenger, type CheckedLink } from './link.ts';
import type { Link, Sender } from './link.ts';
import { canTurn, makeMove, movableCards, targetsOf, TURN, type Move } from './moves.ts';
import { isColumn, isFoundation, type Position, type Target } from './position.ts';
import { fail, type Outcome } from './problems.ts';
import { attempt, ReadError } from './read-error.ts';
import { advance, firstStep, movesTo, type Step } from './record.ts';
import { DEFAULT_RULES, type Rules } from './rules.ts';

/** In UTF-16 units, as a text field's `maxlength` counts. */
export const MAX_NAME_LENGTH = 20;

/** Version 2 adds first tries and marks. A link that has none is written as version 1. */
const VERSIONS = ['1', '2'];
const MARK_BITS = 30;
const DEAL_BITS = 30;
const NAME_LENGTH_BITS = 5;
const [NARROW_BITS, WIDE_BITS] = [7, 16];
/** Not `RULE_VALUES`, which may grow or change its order. */
const RULE_CODES = [
  { rule: 'draw', bits: 1, values: [1, 3] },
  { rule: 'scoring', bits: 1, values: ['standard', 'vegas'] },
  { rule: 'passes', bits: 2, values: ['unlimited', 3, 1] },
  { rule: 'foundations', bits: 1, values: ['any', 'fixed'] },
] as const;

/**
 * A name as a link carries it: on one line, within the limit, and with nothing that could steer a
 * terminal or reorder a sentence. The two joiners stay, as Persian and emoji need them.
 */
export const cleanName = (text: string): string =>
  text
    .replace(/(?![\s\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, MAX_NAME_LENGTH)
    .replace(/\p{Cs}$/u, '')
    .trim();

/** A Daily's number is its date and one more digit. */
function dateIn(number: number): LocalDate | undefined {
  const date = String(number).replace(/^(\d{4})(\d\d)(\d\d)\d$/, '$1-$2-$3');
  return isLocalDate(date) ? date : undefined;
}

const lowestFirst = (cards: readonly Card[]): Card[] => cards.toSorted((a, b) => a - b);

function usualMoves(position: Position): Move[] {
  const { columns, waste } = position;
  const toFirst = (cards: readonly Card[], isKind: (pile: Target) => boolean): Move[] =>
    cards.flatMap((card) => {
      const to = targetsOf(position, card).find(isKind);
      return to ? makeMove(position, card, to) : [];
    });
  const tops = [waste, ...columns.map(({ up }) => up)].flatMap((cards) => cards.slice(-1));
  const heads = columns
    .filter(({ down, up }) => up.length > 0 && (down.length > 0 || rankOf(up[0]) !== KING))
    .map(({ up }) => up[0]);
  return [
    ...toFirst(lowestFirst(tops), isFoundation),
    ...toFirst([...lowestFirst(heads), ...waste.slice(-1)], isColumn),
  ];
}

/**
 * Every legal move once, the likeliest first, since a move costs a bit for each one before it. A
 * card move that the player passed over a moment ago is likely to be passed over again.
 */
function* movesInOrder({ position, last }: Step): Generator<Move> {
  const usual = usualMoves(position);
  const before = last?.move === TURN ? usualMoves(last.from.position) : [];
  yield* usual.filter((move) => !before.includes(move));
  if (canTurn(position)) yield TURN;
  yield* usual.filter((move) => before.includes(move));
  for (const card of lowestFirst(movableCards(position))) {
    for (const to of targetsOf(position, card)) {
      const move = makeMove(position, card, to);
      if (!usual.includes(move)) yield move;
    }
  }
}

/** The step after the first move that `isChosen` takes. */
function choose(step: Step, isChosen: (move: Move) => boolean): Step | undefined {
  for (const move of movesInOrder(step)) if (isChosen(move)) return advance(step, move);
  return undefined;
}

function writeMoves(bits: BitWriter, { start, rules, moves }: Link['record']): void {
  bits.whole(moves.length);
  let step = firstStep(deal(start, rules));
  for (const move of moves) {
    const next = advance(step, move);
    if (!next) throw new Error(`The move ${move} is not legal`);
    choose(step, (offered) => {
      bits.flag(offered === next.last?.move);
      return offered === next.last?.move;
    });
    step = next;
  }
}

function damaged(): never {
  throw new ReadError({ cause: 'damaged-link' });
}

function readMoves(bits: BitReader, start: Position): Step {
  const count = bits.whole();
  if (count > MAX_LINK_MOVES)
    throw new ReadError({ cause: 'too-many-moves', limit: MAX_LINK_MOVES });
  let step = firstStep(start);
  while (step.count < count) step = choose(step, () => bits.flag()) ?? damaged();
  return step;
}

type Claims = Pick<Sender, 'seconds' | 'unaided'>;

function writeClaims(bits: BitWriter, { seconds, unaided }: Claims): void {
  bits.whole(seconds === undefined ? 0 : seconds + 1);
  bits.fixed([undefined, false, true].indexOf(unaided), 2);
}

function readClaims(bits: BitReader): Claims {
  const time = bits.whole();
  return {
    seconds: time === 0 ? undefined : time - 1,
    unaided: [undefined, false, true][bits.fixed(2)],
  };
}

function writeMark(bits: BitWriter, mark: number | undefined): void {
  bits.flag(mark !== undefined);
  if (mark !== undefined) bits.fixed(mark, MARK_BITS);
}

const readMark = (bits: BitReader): number | undefined =>
  bits.flag() ? bits.fixed(MARK_BITS) : undefined;

function writeFirstTry(bits: BitWriter, first: Sender['first']): void {
  bits.flag(first !== undefined);
  if (!first) return;
  bits.flag(first.isWon);
  bits.flag(first.isOnlyEarlier);
  bits.whole(first.moves);
  bits.flag(first.score < 0);
  bits.whole(Math.abs(first.score));
  writeClaims(bits, first);
  writeMark(bits, first.mark);
}

function readFirstTry(bits: BitReader): Sender['first'] {
  if (!bits.flag()) return undefined;
  return {
    isWon: bits.flag(),
    isOnlyEarlier: bits.flag(),
    moves: bits.whole(),
    score: (bits.flag() ? -1 : 1) * bits.whole(),
    ...readClaims(bits),
    mark: readMark(bits),
  };
}

function writeSender(bits: BitWriter, { name = '', seconds, unaided }: Sender): void {
  const units = cleanName(name).split('');
  bits.fixed(units.length, NAME_LENGTH_BITS);
  for (const unit of units) {
    const isWide = unit.charCodeAt(0) >= 2 ** NARROW_BITS;
    bits.flag(isWide);
    bits.fixed(unit.charCodeAt(0), isWide ? WIDE_BITS : NARROW_BITS);
  }
  writeClaims(bits, { seconds, unaided });
}

function readSender(bits: BitReader): Sender {
  const units = Array.from({ length: bits.fixed(NAME_LENGTH_BITS) }, () =>
    bits.fixed(bits.flag() ? WIDE_BITS : NARROW_BITS),
  );
  return { name: cleanName(String.fromCharCode(...units)) || undefined, ...readClaims(bits) };
}

function readRules(bits: BitReader): Rules {
  const entries = RULE_CODES.map((code) => [
    code.rule,
    code.values[bits.fixed(code.bits)] ?? damaged(),
  ]);
  return { ...DEFAULT_RULES, ...Object.fromEntries(entries) };
}

const readChallenger = (bits: BitReader, isVersion2: boolean): Challenger => ({
  ...readSender(bits),
  moves: bits.whole(),
  score: bits.whole(),
  ...(isVersion2 && { mark: readMark(bits), first: readFirstTry(bits) }),
});

/** Writes the part of a short link after `#`. The moves must be legal. */
export function makeShortLink(link: Link): string {
  const { record, daily, answers, first } = link;
  const isVersion2 = (first ?? answers?.first ?? answers?.mark) !== undefined;
  const bits = new BitWriter();
  bits.fixed(record.start, DEAL_BITS);
  for (const code of RULE_CODES) {
    const index = code.values.findIndex((value) => value === record.rules[code.rule]);
    bits.fixed(index, code.bits);
  }
  bits.flag(daily !== undefined && daily === dateIn(record.start));
  writeSender(bits, link);
  if (isVersion2) writeFirstTry(bits, first);
  bits.flag(answers !== undefined);
  if (answers) {
    writeSender(bits, answers);
    bits.whole(answers.moves);
    bits.whole(answers.score);
  }
  if (answers && isVersion2) {
    writeMark(bits, answers.mark);
    writeFirstTry(bits, answers.first);
  }
  writeMoves(bits, record);
  return `play=${VERSIONS[Number(isVersion2)]}${bits.finish()}`;
}

/** Reads what follows `play=`, in lower case, and plays its moves. */
export function parseShortLink(code: string): Outcome<CheckedLink> {
  if (code !== '' && !VERSIONS.includes(code[0])) return fail({ cause: 'newer-link' });
  const isVersion2 = code[0] === VERSIONS[1];
  return attempt(() => {
    const bits = new BitReader(code.slice(1));
    const start = bits.fixed(DEAL_BITS);
    if (!isDealNumber(start)) damaged();
    const rules = readRules(bits);
    const daily = bits.flag() ? (dateIn(start) ?? damaged()) : undefined;
    const sender = { ...readSender(bits), ...(isVersion2 && { first: readFirstTry(bits) }) };
    const answers = bits.flag() ? readChallenger(bits, isVersion2) : undefined;
    const end = readMoves(bits, deal(start, rules));
    bits.finish();
    return { record: { start, rules, moves: movesTo(end) }, ...sender, daily, answers, end };
  });
}
