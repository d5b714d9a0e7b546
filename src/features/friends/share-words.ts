// The words that go with a link, and those of a win as it is posted.
import { msg, str } from '@lit/localize';
import type { Link } from '../../engine/link.ts';
import type { Post, Share, Stretch } from './shares.ts';
import type { Outcome } from './tries.ts';
import { describeHelp, formatScore, isolated } from './words.ts';
import { formatDate, formatNumber, formatTime } from '../../text/format.ts';
import { plural } from '../../text/grammar.ts';
import { describeRules, drawName } from '../../text/records.ts';
import { describeStreak } from '../daily/for-sheets.ts';

const SQUARES: Record<Stretch, string> = { stock: '⬜', columns: '🟨', foundations: '🟩' };

/** Such as "Daily deal · 14 Mar 2031" or "Deal 26". */
export function describeDeal({ record, daily }: Link): string {
  const deal = String(record.start);
  return daily ? `${msg('Daily deal')} · ${formatDate(daily)}` : msg(str`Deal ${deal}`);
}

/** The draw, and the other rules where they are not the usual ones. */
export function postedRules({ record: { rules } }: Link): string {
  const isUsual = rules.scoring === 'standard' && rules.passes === 'unlimited';
  return isUsual ? drawName(rules.draw) : describeRules(rules);
}

function describeMoves({ link, par: shortest }: Post): string {
  const { length } = link.record.moves;
  const [count, par] = [formatNumber(length), shortest && formatNumber(shortest)];
  const moves = plural(length, msg(str`${count} move`), msg(str`${count} moves`));
  return par ? msg(str`${moves} (par ${par})`) : moves;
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
  return kind === 'position'
    ? msg(str`Can you win Klondike deal ${deal} from here?`)
    : msg(str`Try Klondike deal ${deal}.`);
}

/** The words that go with an answer's link. */
export function answerText(answer: Link, outcome: Outcome): string {
  const said = { won: msg('I beat you!'), lost: msg('You beat me.'), tied: msg('We tied.') };
  return `${titleOf(answer).join(' · ')}\n${said[outcome]}`;
}
