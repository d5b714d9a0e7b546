import type { LocalDate } from './dates.ts';
import { isDealNumber } from './deal.ts';
import { joinMoves, splitMoves, TURN, type Move } from './moves.ts';
import { isWon } from './position.ts';
import { fail, succeed, type Outcome } from './problems.ts';
import { movesTo, type GameRecord, type Step } from './record.ts';
import { replay } from './replay.ts';
import { DEFAULT_RULES, RULE_NAMES, RULE_VALUES, type RuleName, type Rules } from './rules.ts';

export const MAX_LINK_MOVES = 20_000;
const KNOWN_KEYS: readonly string[] = ['deal', 'moves', 'time', ...RULE_NAMES];
const ALWAYS_WRITTEN: readonly RuleName[] = ['draw', 'scoring'];

/** One game on a deal, without its moves. */
export interface Try {
  readonly isWon: boolean;
  readonly moves: number;
  /** With the time bonus. */
  readonly score: number;
  readonly seconds?: number;
  readonly unaided?: boolean;
  /** A 30-bit hash that tells it from another game with the same figures. */
  readonly mark?: number;
}

/** What a player says of their own game. Replaying it can check none of this. */
export interface Sender {
  readonly name?: string;
  /** How long the game took. */
  readonly seconds?: number;
  readonly unaided?: boolean;
  /** Their first try on these cards, unless this game is that try and was won. */
  readonly first?: Try & { readonly isOnlyEarlier: boolean };
}

/** The win that an answer replies to. */
export type Challenger = Sender & Pick<Try, 'moves' | 'score' | 'mark'>;

/** What a link can carry. The long form has room for only `record` and `seconds`. */
export interface Link extends Sender {
  readonly record: GameRecord & { readonly start: number };
  /** The date whose Daily deal this was. */
  readonly daily?: LocalDate;
  readonly answers?: Challenger;
}

/** A link whose moves have been checked, with the step that they lead to. */
export interface CheckedLink extends Link {
  readonly end: Step;
}

/**
 * A shared link stands between these, which older readers skip as unknown keys. The first comes
 * before the deal's number, so that a cut anywhere leaves a start without its end.
 */
export const [START_MARK, END_MARK] = ['start&', '&end'];

/** Makes what follows `#`, such as `puzzle=12`, fit to be shared. A short link needs no marks. */
export const withEndMarks = (fields: string): string => START_MARK + fields + END_MARK;

/** Writes a long link from `deal=` on. It names `namedRules` even where they are the default. */
export function makeLink({ record, seconds }: Link, namedRules = ALWAYS_WRITTEN): string {
  const { start, rules, moves } = record;
  const parts = [`deal=${start}`];
  for (const name of RULE_NAMES) {
    if (namedRules.includes(name) || rules[name] !== DEFAULT_RULES[name]) {
      parts.push(`${name}=${rules[name]}`);
    }
  }
  if (moves.length > 0) parts.push(`moves=${joinMoves(moves)}`);
  if (seconds !== undefined) parts.push(`time=${seconds}`);
  return parts.join('&');
}

/** Writes the part after `#` of a long link that is to be shared. */
export const makeSharedLink = (link: Link): string => withEndMarks(makeLink(link, RULE_NAMES));

/** Accents are among these because putting a long row of them in order takes quadratic time. */
export const INVISIBLE = /[\p{Cf}\p{M}]/gu;

/** Some of these would be normalised to digits or letters, and run into a link before them. */
const EMOJI = /\p{Extended_Pictographic}|[\d#*]\ufe0f?\u20e3/gu;

/** Undoes what mail, chat and keyboards do to text. Links are sometimes encoded twice. */
export function normalise(text: string): string {
  const decode = (encoded: string): string =>
    encoded.replace(/(%[\da-f]{2})+/gi, (run) => new URLSearchParams(`v=${run}`).get('v') ?? run);
  return decode(decode(text))
    .replace(EMOJI, '□')
    .replace(INVISIBLE, '')
    .normalize('NFKC')
    .replace(/&(amp;)+/gi, '&')
    .toLowerCase();
}

/** Drops what follows a link with no space: markup, another script, the sentence's punctuation. */
function trimEnding(text: string): string {
  const lastField = text.lastIndexOf('&') + 1;
  const stop = text.slice(lastField).search(/[`|*~]|[^ -~’]/);
  let end = stop < 0 ? text.length : lastField + stop;
  while (end > 0 && `.,;:!?)}'’_`.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

function readDealNumber(text: string): Outcome<number> {
  const digits = /^#?\s*(\d+|\d{1,3}(?:[,. '’]\d{3})+)$/.exec(text)?.[1].replace(/\D/g, '');
  const number = Number(digits);
  return isDealNumber(number) ? succeed(number) : fail({ cause: 'bad-deal', text });
}

/** Reads the rules that are written as text, taking the others from `base`. */
export function parseRules(
  written: Partial<Record<RuleName, string>>,
  base: Rules,
): Outcome<Rules> {
  let rules = base;
  for (const rule of RULE_NAMES) {
    const text = written[rule];
    if (text === undefined) continue;
    const value = RULE_VALUES[rule].find((known) => String(known) === text.toLowerCase());
    if (value === undefined) return fail({ cause: 'bad-rule', rule, text });
    rules = { ...rules, [rule]: value };
  }
  return succeed(rules);
}

const readMove = (text: string): Move =>
  text === TURN ? text : text.toUpperCase().replace(/^10/, 'T').replace('-F', '-f');

type Fields = Partial<Record<string, string>>;

/** The keys and values of the last link in some text, with any punctuation that follows them. */
function findQuery(text: string): string | undefined {
  const word = text
    .replace(/\bdeal=#?\d{1,3}( \d{3}(?!\d)){1,2}/g, (grouped) => grouped.replaceAll(' ', ','))
    .split(/[\s"<>\]]+/)
    .findLast((part) => /(^|[^\w-])_{0,3}deal=/.test(part));
  const hash = word?.slice(0, word.lastIndexOf('deal=')).indexOf('#') ?? -1;
  return word?.slice(hash + 1).replace(/^[^&]*?\b_{0,3}(?=deal=)/, '');
}

/** Whether a query stops inside a key, a rule's value or a move. */
function endsMidWord(query: string): boolean {
  const [key, value] = query.slice(query.lastIndexOf('&') + 1).split('=') as [string, string?];
  if (value === undefined) return key !== '' && KNOWN_KEYS.some((known) => known.startsWith(key));
  if (key === 'moves') return /(^|\.)[a2-9tjqk]([cdhs]-?)?$/.test(value);
  const rule = RULE_NAMES.find((name) => name === key);
  const values = rule ? RULE_VALUES[rule].map(String) : [];
  if (values.includes(value)) return false;
  return values.some((whole) => whole.startsWith(value)) || (key === 'time' && value === '');
}

function readFields(query: string): Outcome<Fields> {
  const fields: Fields = {};
  for (const pair of query.split('&')) {
    const [key, ...rest] = pair.split('=');
    const value = rest.join('=');
    if (!KNOWN_KEYS.includes(key)) continue;
    if ((fields[key] ?? value) !== value) return fail({ cause: 'repeated-key', key });
    fields[key] = value;
  }
  return succeed(fields);
}

function check(fields: Fields, base: Rules): Outcome<CheckedLink> {
  if (fields.deal === undefined) return fail({ cause: 'no-deal' });
  const start = readDealNumber(fields.deal);
  if (!start.ok) return start;
  const rules = parseRules(fields, base);
  if (!rules.ok) return rules;
  const { time } = fields;
  if (time !== undefined && !/^\d{1,9}$/.test(time)) return fail({ cause: 'bad-time', text: time });
  const moves = splitMoves(fields.moves ?? '');
  if (moves.length > MAX_LINK_MOVES)
    return fail({ cause: 'too-many-moves', limit: MAX_LINK_MOVES });
  const record = { start: start.value, rules: rules.value, moves: moves.map(readMove) };
  const end = replay(record);
  if (!end.ok) return end;
  return succeed({
    record: { ...record, moves: movesTo(end.value) },
    seconds: time === undefined ? undefined : Number(time),
    end: end.value,
  });
}

function readQuery(written: string, base: Rules): Outcome<CheckedLink> {
  const query = trimEnding(written);
  const cutOff = fail({ cause: 'cut-off' });
  if (endsMidWord(query)) return cutOff;
  const fields = readFields(query);
  const link = fields.ok ? check(fields.value, base) : fields;
  // Apps shorten a long link with an ellipsis, which may fall between two moves.
  const trailsOff = written.startsWith('...', query.length) && fields.ok && fields.value.moves;
  return trailsOff && link.ok && !isWon(link.value.end.position) ? cutOff : link;
}

/** The one number in some text such as "Try deal #1,234!", as it was written. */
function bareNumber(text: string): string | undefined {
  const words = text.includes('/') ? text.slice(text.lastIndexOf('#') + 1) : text;
  const first = words.search(/-?\d/);
  if (first < 0 || words.includes('/') || words.includes('=')) return undefined;
  const isWordPart = (index: number): boolean => /[a-z\d]/.test(words.charAt(index));
  const last = words.split('').findLastIndex((character) => /\d/.test(character));
  const standsAlone = !isWordPart(first - 1) && !isWordPart(last + 1);
  return standsAlone ? words.slice(first, last + 1) : words.trim();
}

/**
 * Reads a long link or a bare deal number out of whatever was pasted or typed, and checks its moves.
 * Rules that a link leaves out come from `linkRules`; a bare number is played with `numberRules`.
 */
export function parseGame(
  input: string,
  linkRules: Rules,
  numberRules: Rules,
): Outcome<CheckedLink> {
  const text = normalise(input);
  const query = findQuery(text);
  if (query !== undefined) return readQuery(query, linkRules);
  return check({ deal: bareNumber(text) }, numberRules);
}

export const dealOnly = ({ record }: Link): Link => ({ record: { ...record, moves: [] } });
