import { isTooLarge, MAX_BOARD_BYTES } from '../engine/board-reader.ts';
import type { Card } from '../engine/cards.ts';
import { INVISIBLE } from '../engine/link.ts';
import { boardOpening, findLink, parseOpening, type Opening } from '../engine/opening.ts';
import { fail, succeed, type Outcome } from '../engine/problems.ts';
import { attempt } from '../engine/read-error.ts';
import { firstStep, type Step } from '../engine/record.ts';
import { DEFAULT_RULES, type Rules } from '../engine/rules.ts';
import { checkSetup, type Board, type Setup } from '../engine/setup.ts';
import { readDeckString } from './deck-string.ts';
import { readGreenFelt } from './greenfelt.ts';
import { readPastedBoard } from './pasted-board.ts';
import { readSolvitaireJson } from './solvitaire-json.ts';

/** Gives `undefined` for text that is not in its format, and throws a `ReadError` at a fault. */
type Reader = (text: string) => Setup | undefined;

/** Written cards come before a number, which may be only their title. */
const READERS: readonly Reader[] = [
  readSolvitaireJson,
  readPastedBoard,
  readDeckString,
  readGreenFelt,
];

/** A board with `??`. It can be advised on, but not played: `step` has those cards at random. */
export interface PartlySeen {
  readonly kind: 'partly-seen';
  readonly step: Step;
  readonly unseen: readonly Card[];
}

function findBoard(input: string, readers: readonly Reader[], rules: Rules): Board | undefined {
  const text = input.replace(INVISIBLE, '').normalize('NFKC');
  for (const read of readers) {
    const setup = read(text);
    if (setup) return checkSetup(setup, rules);
  }
  return undefined;
}

/**
 * Reads anything that names a deal: all that {@link parseOpening} does, and other tools' formats.
 * A game that is not one of our numbered deals starts from our own board text.
 */
export function readDeal(
  text: string,
  rules: Rules,
  linkRules = DEFAULT_RULES,
): Outcome<Opening | PartlySeen> {
  const link = findLink(text);
  if (link?.key === 'play') return parseOpening(text, rules, linkRules);
  if (isTooLarge(text)) {
    return link
      ? parseOpening(text, rules, linkRules)
      : fail({ cause: 'board-too-large', limit: MAX_BOARD_BYTES });
  }
  // A board may come with the link of its deal. A link's digits and words are no other format.
  const board = attempt(() => findBoard(text, link ? READERS.slice(0, 2) : READERS, rules));
  if (!board.ok) return board;
  if (!board.value) return parseOpening(text, rules, linkRules);
  const { position, unseen } = board.value;
  return unseen.length > 0
    ? succeed({ kind: 'partly-seen', step: firstStep(position), unseen })
    : boardOpening(position);
}
