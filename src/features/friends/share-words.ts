// The words that go with a link, and those of a win as it is posted.
import { msg, str } from '@lit/localize';
import { addDays, type LocalDate } from '../../engine/dates.ts';
import { localDate } from '../../platform/calendar.ts';
import { dateOfDaily } from '../../solver/deals/daily.ts';
import type { Link } from '../../engine/link.ts';
import type { Post, Share, Stretch } from './shares.ts';
import type { Outcome } from './tries.ts';
import { describeHelp, formatScore, isolated } from './words.ts';
import { formatDate, formatNumber, formatTime } from '../../text/format.ts';
import { countMoves, describeRules, drawName } from '../../text/records.ts';
import { describeStreak } from '../daily/for-sheets.ts';

const SQUARES: Record<Stretch, string> = { stock: '⬜', columns: '🟨', foundations: '🟩' };

/** The date whose Daily deal a link opens, if it opens one. */
function dateOf({ record: { start, rules }, daily }: Link): LocalDate | undefined {
  if (daily ?? rules.passes !== 'unlimited') return daily;
  return dateOfDaily(start, addDays(localDate(), 1));
}

/** Such as "Daily deal · 14 Mar 2031" or "Deal 26". */
export function describeDeal(link: Link): string {
  const [deal, date] = [String(link.record.start), dateOf(link)];
  return date ? `${msg('Daily deal')} · ${formatDate(date)}` : msg(str`Deal ${deal}`);
}

/** The draw, and the other rules where they are not the usual ones. */
export function postedRules({ record: { rules } }: Link): string {
  const isUsual = rules.scoring === 'standard' && rules.passes === 'unlimited';
  return isUsual ? drawName(rules.draw) : describeRules(rules);
}

function describeMoves({ link, par: shortest }: Post): string {
  const { length } = link.record.moves;
  const par = shortest && shortest <= length && formatNumber(shortest);
  const moves = countMoves(length);
  return par ? msg(str`${moves} (best known ${par})`) : moves;
}

function describeScore({ link, score: points }: Post): string {
  const score = formatScore(points, link.record.rules);
  return msg(str`Score ${score}`);
}

/** The help, the streak, and that a win was not a first try. */
export function notesOf({ link: { first, unaided }, streak }: Post): string[] {
  const later = first?.isOnlyEarlier ? msg('Second try') : msg('Not the first try');
  const notes = [first && later, describeHelp(unaided), streak && describeStreak(streak)];
  return notes.filter((note) => typeof note === 'string');
}

const titleOf = (link: Link): string[] => ['Klondike', describeDeal(link), postedRules(link)];

function dare(sender: string | undefined): string {
  const name = sender && isolated(sender);
  return name ? msg(str`Can you beat ${name}?`) : msg('Can you do better?');
}

export const squaresOf = ({ stretches }: Post): string =>
  stretches.map((stretch) => SQUARES[stretch]).join('');

/** A few lines that spoil nothing. The link goes after them. */
export function postText(post: Post): string {
  const { link } = post;
  const time = link.seconds === undefined ? undefined : formatTime(link.seconds);
  const lines = [
    titleOf(link),
    [time, describeMoves(post), describeScore(post)],
    notesOf(post),
    [squaresOf(post)],
    [dare(link.name)],
  ];
  return lines
    .map((parts) => parts.filter(Boolean).join(' · '))
    .filter(Boolean)
    .join('\n');
}

/** The words that go with a link to a deal or a position. */
export function invitation({ kind, link }: Share): string {
  const deal = String(link.record.start);
  const date = dateOf(link);
  const day = date && formatDate(date, { dateStyle: 'long' });
  if (kind === 'position') return msg(str`Can you win Klondike deal ${deal} from here?`);
  return day
    ? msg(str`Try Klondike’s Daily deal for ${day}.`)
    : msg(str`Try Klondike deal ${deal}.`);
}

/** The words that go with an answer's link. */
export function answerText(answer: Link, outcome: Outcome): string {
  const said = { won: msg('I beat you!'), lost: msg('You beat me.'), tied: msg('We tied.') };
  return `${titleOf(answer).join(' · ')}\n${said[outcome]}`;
}
