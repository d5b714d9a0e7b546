import { splitLines } from './board-reader.ts';
import { END_MARK, normalise, parseGame, START_MARK } from './link.ts';
import type { Challenger, CheckedLink } from './link.ts';
import { otherProgramIn } from './other-programs.ts';
import { isWon } from './position.ts';
import { fail, succeed, type Outcome } from './problems.ts';
import type { Start, Step } from './record.ts';
import { DEFAULT_RULES, type Rules } from './rules.ts';
import { parseShortLink } from './short-link.ts';

/** What a link, or anything pasted or typed, asks to play. */
export type Opening =
  | { readonly kind: 'daily' }
  /** Whether there is a puzzle or a step with this number is for the caller to say. */
  | { readonly kind: 'puzzle'; readonly number: number }
  | { readonly kind: 'step'; readonly number: number }
  | { readonly kind: 'game'; readonly start: Start; readonly step: Step }
  | { readonly kind: 'challenge'; readonly link: CheckedLink }
  /** The link's own game, won or not, is the answer to `challenger`. */
  | { readonly kind: 'answer'; readonly link: CheckedLink; readonly challenger: Challenger };

/** A link in some text. A `short` or `marked` one shows where it ends, and an `open` one does not. */
export interface FoundLink {
  readonly form: 'short' | 'marked' | 'open';
  readonly opening: Outcome<Opening>;
}

const SHORT_START = 'play=';
const LONGEST_PATH = 200;
const CUT_OFF = fail({ cause: 'cut-off' });

function openingOf(parsed: Outcome<CheckedLink>): Outcome<Opening> {
  if (!parsed.ok) return parsed;
  const link = parsed.value;
  if (link.answers) return succeed({ kind: 'answer', link, challenger: link.answers });
  return isWon(link.end.position)
    ? succeed({ kind: 'challenge', link })
    : succeed({ kind: 'game', start: link.record.start, step: link.end });
}

/** Joins the lines that mail has wrapped and quoted. */
const unwrapped = (text: string): string => text.replace(/\s[\s>]*/g, '');

/** As much of some text as could be a link, up to any ellipsis. */
const headOf = (text: string): string => text.split(/[^a-z\d&=.-]|\.\.\.|\.(?![a-z\d])/, 1)[0];

function readFields(text: string, rules: Rules): Outcome<Opening> | undefined {
  if (text.includes('deal=')) return openingOf(parseGame(text, rules, rules));
  if (/^daily(?![a-z\d=-])/.test(text)) return succeed({ kind: 'daily' });
  const [, key, number] = /^(puzzle|journey)=(-?[a-z\d]*(?:[.,]\d+)*)/.exec(text) ?? [];
  if (!key) return undefined;
  const kind = key === 'puzzle' ? key : 'step';
  return /^0*[1-9]\d{0,8}$/.test(number)
    ? succeed({ kind, number: Number(number) })
    : fail({ cause: `bad-${kind}`, text: number });
}

/** The words after a cut link may pass for its next line, but then its checksum fails. */
function readShort(text: string): Outcome<Opening> {
  const read = (link: string): Outcome<CheckedLink> =>
    parseShortLink(/^[\da-z]*/.exec(link.slice(SHORT_START.length))?.[0] ?? '');
  const whole = read(unwrapped(text));
  return openingOf(whole.ok ? whole : read(headOf(text)));
}

/** Reads what follows a `#`. Only in an address is the mere start of a link taken for one. */
function readLink(text: string, isInAddress: boolean, rules: Rules): FoundLink | undefined {
  const [head, joined] = [headOf(text), unwrapped(text)];
  if (joined.startsWith(START_MARK)) {
    const end = joined.indexOf(END_MARK);
    const fields = joined.slice(START_MARK.length, end);
    const opening = end < 0 || fields.includes('...') ? CUT_OFF : readFields(fields, rules);
    return { form: 'marked', opening: opening ?? fail({ cause: 'newer-link' }) };
  }
  if (joined.startsWith(SHORT_START) && !head.includes('&deal=')) {
    return { form: 'short', opening: readShort(text) };
  }
  const isMereStart = [START_MARK, SHORT_START].some((start) => start.startsWith(head));
  if (isInAddress && isMereStart && /^(?:[a-z\s]|\.\.\.|$)/.test(text)) {
    return { form: 'open', opening: CUT_OFF };
  }
  const opening = readFields(text, rules);
  return opening && { form: 'open', opening };
}

type Candidate = FoundLink & { readonly text: string; readonly isInAddress: boolean };

/** Whether `label` is only how an app shows `link`, shortened. */
function isLabelOf(label: Candidate, link?: Candidate): boolean {
  const head = headOf(label.text);
  if (!link?.isInAddress || !link.opening.ok || !unwrapped(link.text).startsWith(head))
    return false;
  const trailsOff = label.text.startsWith('...', head.length) && headOf(link.text) !== head;
  return trailsOff || !label.opening.ok;
}

/** The link in some text, if it has one. `rules` are for those that it leaves out. */
export function findLink(input: string, rules: Rules): FoundLink | undefined {
  const parts = normalise(input)
    .trim()
    .split(/#(?! ?\d)/);
  const links = parts
    .flatMap((text, at): Candidate[] => {
      const before = parts[at - 1]?.slice(-LONGEST_PATH) ?? ' ';
      const isInAddress = before === '' ? !text.includes(' ') : /\/\S*$/.test(before);
      const link = readLink(text, isInAddress, rules);
      return link ? [{ ...link, text, isInAddress }] : [];
    })
    .filter((link, at, all) => !isLabelOf(link, all[at - 1]) && !isLabelOf(link, all[at + 1]));
  return (
    links.find(({ form }) => form !== 'open') ??
    links.findLast(({ text }) => text.includes('deal=')) ??
    links.at(0)
  );
}

/**
 * Reads a link of any form, or a deal number. The rules that a link leaves out come from
 * `linkRules`; a number is played with `rules`.
 */
export function parseOpening(
  text: string,
  rules: Rules,
  linkRules = DEFAULT_RULES,
): Outcome<Opening> {
  const link = findLink(text, linkRules);
  const isOurAddress = link && (link.form !== 'open' || /#(?! ?\d)|draw=/.test(normalise(text)));
  const game = link?.opening ?? openingOf(parseGame(text, linkRules, rules));
  const program = isOurAddress ? undefined : otherProgramIn(text);
  if (program) {
    const start = game.ok && game.value.kind === 'game' ? Number(game.value.start) : undefined;
    return fail({ cause: 'other-numbering', text: program, ourDeal: start });
  }
  const isProse = !game.ok && !link && splitLines(text.trim()).length > 1;
  return isProse ? fail({ cause: 'no-deal' }) : game;
}
