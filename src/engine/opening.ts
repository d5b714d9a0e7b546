import { parseBoard } from './board-reader.ts';
import { makeBoard } from './board-writer.ts';
import { normalise, parseGame, type CheckedLink, type Challenger } from './link.ts';
import { isWon } from './position.ts';
import { fail, succeed, type Outcome } from './problems.ts';
import { replay, type Start, type Step } from './record.ts';
import { DEFAULT_RULES, type Rules } from './rules.ts';
import { parseShortLink } from './short-link.ts';

/** What a link, or anything pasted or typed, asks to play. */
export type Opening =
  | { readonly kind: 'daily' }
  /** Whether there is a puzzle with this number is for the caller to say. */
  | { readonly kind: 'puzzle'; readonly number: number }
  | { readonly kind: 'game'; readonly start: Start; readonly step: Step }
  | { readonly kind: 'challenge'; readonly link: CheckedLink }
  /** The link's own game, won or not, is the answer to `challenger`. */
  | { readonly kind: 'answer'; readonly link: CheckedLink; readonly challenger: Challenger };

/** Board text that has lost its `Talon:` line still has face-down cards. */
const BOARD_TEXT = /\btalon\s*[:：]|<\w{1,2}[cdhs♠♥♦♣]>/i;

function readBoard(text: string, rules: Rules): Outcome<Opening> {
  const position = parseBoard(text, rules);
  if (!position.ok) return position;
  const start = makeBoard(position.value);
  const step = replay({ start, rules, moves: [] });
  return step.ok ? succeed({ kind: 'game', start, step: step.value }) : step;
}

function openingOf(parsed: Outcome<CheckedLink>): Outcome<Opening> {
  if (!parsed.ok) return parsed;
  const link = parsed.value;
  if (link.answers) return succeed({ kind: 'answer', link, challenger: link.answers });
  return isWon(link.end.position)
    ? succeed({ kind: 'challenge', link })
    : succeed({ kind: 'game', start: link.record.start, step: link.end });
}

/**
 * Reads a link of either form, a deal number or board text. The rules that a link leaves out come
 * from `linkRules`; a number or a board is played with `rules`.
 */
export function parseOpening(
  input: string,
  rules: Rules,
  linkRules = DEFAULT_RULES,
): Outcome<Opening> {
  const text = normalise(input).trim();
  // Beside a later `deal=`, any other key is one of the unknown keys that a long link may have.
  const rest = text.slice(text.lastIndexOf('deal=') + 1);
  const hasDeal = rest !== text;
  const code = (hasDeal ? /#play=([\da-z]*)/ : /(?:^|#)play=([\da-z]*)/).exec(rest)?.[1];
  if (code !== undefined) return openingOf(parseShortLink(code));
  if (BOARD_TEXT.test(input)) return readBoard(input, rules);
  if (!hasDeal && /(^|#)daily(?![\w=-])/.test(text)) return succeed({ kind: 'daily' });
  const puzzle = hasDeal ? undefined : /(?:^|#)puzzle=(-?\w*(?:[.,]\d+)*)/.exec(text)?.[1];
  if (puzzle === undefined) return openingOf(parseGame(input, linkRules, rules));
  return /^0*[1-9]\d{0,8}$/.test(puzzle)
    ? succeed({ kind: 'puzzle', number: Number(puzzle) })
    : fail({ cause: 'bad-puzzle', text: puzzle });
}

/** {@link parseOpening}, for callers that know neither puzzles nor answers. */
export function readOpening(
  text: string,
  rules: Rules,
): Outcome<Exclude<Opening, { kind: 'puzzle' | 'answer' }>> {
  const opening = parseOpening(text, rules);
  if (!opening.ok) return opening;
  const { value } = opening;
  return value.kind === 'puzzle' || value.kind === 'answer'
    ? fail({ cause: 'no-deal' })
    : succeed(value);
}
