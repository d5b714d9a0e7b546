import { parseBoard, splitLines } from './board-reader.ts';
import { makeBoard } from './board-writer.ts';
import { normalise, parseGame, type CheckedLink, type Challenger } from './link.ts';
import { isWon, type Position } from './position.ts';
import { fail, succeed, type Outcome } from './problems.ts';
import type { Start, Step } from './record.ts';
import { replay } from './replay.ts';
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

/** Other programs, whose deal of some number is not ours. Solvitaire's is. */
const OTHER_NUMBERING =
  /pysol(?:fc)?|klondike[-_ ]?solver|minimal ?klondike|shootme|kpat(?:ience)?|microsoft|\bms\b|lonelybot|green[ -]?felt|aisleriot|solitaired|world ?of ?solitaire|free ?cell/i;

/** The game that starts from a position, which is kept as our own board text. */
export function boardOpening(position: Position): Outcome<Opening> {
  const start = makeBoard(position);
  const step = replay({ start, rules: position.rules, moves: [] });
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

/** The other program that some text names, as it is written there. */
function otherProgramIn(text: string): string | undefined {
  const name = OTHER_NUMBERING.exec(text)?.[0];
  return /^lonelybot$/i.test(name ?? '') && /solvitaire\W+\d/i.test(text) ? undefined : name;
}

/** Whether some text names a program whose number may follow. */
export const namesProgram = (text: string): boolean =>
  OTHER_NUMBERING.test(text) || /solvitaire/i.test(text);

interface FoundLink {
  readonly key: 'play' | 'deal' | 'daily' | 'puzzle';
  readonly value?: string;
}

/** Which kind of link some text holds, if any. */
export function findLink(input: string): FoundLink | undefined {
  const text = normalise(input).trim();
  const lastDeal = text.lastIndexOf('deal=');
  // Beside a later `deal=`, `play=` is one of the unknown keys that a long link may have.
  const short = /(?:^|#)play=([\da-z]*)/.exec(text.slice(Math.max(lastDeal, 0)));
  if (short) return { key: 'play', value: short[1] };
  if (lastDeal >= 0) return { key: 'deal' };
  if (/(^|\/)#p(l(ay?)?)?(?![\w=-])/.test(text)) return { key: 'play' };
  if (/(^|#)daily(?![\w=-])/.test(text)) return { key: 'daily' };
  const puzzle = /(?:^|#)puzzle=(-?\w*(?:[.,]\d+)*)/.exec(text);
  return puzzle ? { key: 'puzzle', value: puzzle[1] } : undefined;
}

/**
 * Reads a link of either form, a deal number or plain board text. The rules that a link leaves out
 * come from `linkRules`; a number or a board is played with `rules`.
 */
export function parseOpening(
  text: string,
  rules: Rules,
  linkRules = DEFAULT_RULES,
): Outcome<Opening> {
  const { key, value = '' } = findLink(text) ?? {};
  if (key === 'play') return openingOf(parseShortLink(value));
  if (BOARD_TEXT.test(text)) {
    const position = parseBoard(text, rules);
    return position.ok ? boardOpening(position.value) : position;
  }
  if (key === 'daily') return succeed({ kind: 'daily' });
  if (key === 'puzzle') {
    return /^0*[1-9]\d{0,8}$/.test(value)
      ? succeed({ kind: 'puzzle', number: Number(value) })
      : fail({ cause: 'bad-puzzle', text: value });
  }
  const plain = normalise(text);
  const program = /#deal=|draw=/.test(plain)
    ? undefined
    : (otherProgramIn(text) ?? otherProgramIn(plain));
  if (program) return fail({ cause: 'other-numbering', text: program });
  const game = parseGame(text, linkRules, rules);
  const isProse = !game.ok && !key && splitLines(text.trim()).length > 1;
  return isProse ? fail({ cause: 'no-board' }) : openingOf(game);
}
