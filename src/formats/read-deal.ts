import { isTooLarge, MAX_BOARD_BYTES } from '../engine/board-reader.ts';
import { makeBoard } from '../engine/board-writer.ts';
import type { Card } from '../engine/cards.ts';
import { INVISIBLE } from '../engine/link.ts';
import { findLink, parseOpening, type Opening } from '../engine/opening.ts';
import { fail, succeed, type Outcome } from '../engine/problems.ts';
import { attempt } from '../engine/read-error.ts';
import { firstStep, type Step } from '../engine/record.ts';
import { replay } from '../engine/replay.ts';
import { DEFAULT_RULES, type Rules } from '../engine/rules.ts';
import { checkSetup, type Board, type Setup } from '../engine/setup.ts';
import { readDeckString } from './deck-string.ts';
import { readGreenFelt } from './greenfelt.ts';
import { readPastedBoard } from './pasted-board.ts';
import { readSolverDiagram } from './solver-diagram.ts';
import { readSolvitaireJson } from './solvitaire-json.ts';

/** Gives `undefined` for text that is not in its format, and throws a `ReadError` at a fault. */
type Reader = (text: string) => Setup | undefined;

/**
 * Solvers print a deck string and then a drawing of it, so the first of these that reads wins. A
 * link's digits are no deck string.
 */
const BOARD_READERS: readonly Reader[] = [readSolvitaireJson, readSolverDiagram, readPastedBoard];
const CARD_READERS: readonly Reader[] = [readDeckString, ...BOARD_READERS];

/** What a terminal's colours leave in a saved log. */
const COLOUR_CODE = /\p{Cc}\[[\d;]*m/gu;

/** How people, GreenFelt's address and the solvers' command lines name a draw. */
const DRAW =
  /(?:\b(?:draw|turn|flip)[ :=-]{0,2}|klondike|(?:\/dc|-dc?) )([13])\b(?![.,]\d| times?\b)|\b([13])[ -](?:cards? draw|card|turn(?![ :=-]{0,2}[13]\b))\b/gi;

/** A board with `??`. It can be advised on, but not played: `step` has those cards at random. */
export interface PartlySeen {
  readonly kind: 'partly-seen';
  readonly step: Step;
  readonly unseen: readonly Card[];
}

/** The first board that a reader finds whole, or else the first fault. */
function findBoard(
  text: string,
  readers: readonly Reader[],
  rules: Rules,
): Outcome<Board> | undefined {
  const boards = readers.flatMap((read) => {
    const setup = attempt(() => read(text));
    if (!setup.ok) return setup;
    const { value } = setup;
    return value ? attempt(() => checkSetup(value, rules)) : [];
  });
  return boards.find(({ ok }) => ok) ?? boards.at(0);
}

/** The draw that some text names, unless it names both. */
function drawIn(text: string): Rules['draw'] | undefined {
  const named = new Set([...text.matchAll(DRAW)].map(([, after, before]) => after ?? before));
  if (named.size !== 1) return undefined;
  return named.has('3') ? 3 : 1;
}

/**
 * Reads anything that names a deal: all that {@link parseOpening} does, and other tools' formats.
 * A game that is not one of our numbered deals starts from our own board text.
 */
export function readDeal(
  input: string,
  ownRules: Rules,
  linkRules = DEFAULT_RULES,
): Outcome<Opening | PartlySeen> {
  const link = findLink(input, linkRules);
  if (link?.form === 'short') return link.opening;
  if (isTooLarge(input)) {
    return link?.opening ?? fail({ cause: 'board-too-large', limit: MAX_BOARD_BYTES });
  }
  const text = input.replace(COLOUR_CODE, '').replace(INVISIBLE, '').normalize('NFKC');
  // An address of GreenFelt's is a link, which never takes its draw from the player's settings.
  const { draw } = /greenfelt\.net\//i.test(text) ? linkRules : ownRules;
  const rules = { ...ownRules, draw: drawIn(text) ?? draw };
  const withoutDraw = link ? input : text.replace(DRAW, (words) => words.replace(/[=13]/g, ''));
  // A board may come with the link of its deal, or with a number that is only its title.
  const board =
    findBoard(text, link ? BOARD_READERS : CARD_READERS, rules) ??
    (link ? undefined : findBoard(withoutDraw, [readGreenFelt], rules));
  if (!board) return parseOpening(withoutDraw, rules, linkRules);
  if (!board.ok) return board;
  const { position, unseen } = board.value;
  if (unseen.length > 0) return succeed({ kind: 'partly-seen', step: firstStep(position), unseen });
  const start = makeBoard(position);
  const step = replay({ start, rules, moves: [] });
  return step.ok ? succeed({ kind: 'game', start, step: step.value }) : step;
}
