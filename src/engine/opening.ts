import { parseBoard } from './board-reader.ts';
import { makeBoard } from './board-writer.ts';
import { isDailyLink, parseGame, type CheckedLink } from './link.ts';
import { isWon } from './position.ts';
import { succeed, type Outcome } from './problems.ts';
import { replay, type Start, type Step } from './record.ts';
import { DEFAULT_RULES, type Rules } from './rules.ts';

/** What a link, or anything pasted or typed, asks to play. */
type Opening =
  | { readonly kind: 'daily' }
  | { readonly kind: 'game'; readonly start: Start; readonly step: Step }
  | { readonly kind: 'challenge'; readonly link: CheckedLink };

/** Board text that has lost its `Talon:` line still has face-down cards. */
const BOARD_TEXT = /\btalon\s*[:：]|<\w{1,2}[cdhs♠♥♦♣]>/i;

function readBoard(text: string, rules: Rules): Outcome<Opening> {
  const position = parseBoard(text, rules);
  if (!position.ok) return position;
  const start = makeBoard(position.value);
  const step = replay({ start, rules, moves: [] });
  return step.ok ? succeed({ kind: 'game', start, step: step.value }) : step;
}

/** Reads a deal number, a link or board text. A link has its own rules; the others use `rules`. */
export function readOpening(text: string, rules: Rules): Outcome<Opening> {
  if (BOARD_TEXT.test(text)) return readBoard(text, rules);
  if (isDailyLink(text)) return succeed({ kind: 'daily' });
  const parsed = parseGame(text, DEFAULT_RULES, rules);
  if (!parsed.ok) return parsed;
  const link = parsed.value;
  return isWon(link.end.position)
    ? succeed({ kind: 'challenge', link })
    : succeed({ kind: 'game', start: link.record.start, step: link.end });
}
