// Matches and tallies, worked out from the links that friends have sent and the player's own log.
import type { State } from '../../app/state.ts';
import type { LocalDate } from '../../engine/dates.ts';
import { isUnderWay, type Game } from '../../engine/game.ts';
import { isPractice } from '../../engine/kinds.ts';
import { linkOf, type Result } from '../../records/result.ts';
import { readOverview, resultsOnDeal } from '../../storage/results.ts';
import { unsavedResults } from '../../storage/unsaved-results.ts';
import { listMessages, readMessage, type Listing, type Message } from './store.ts';
import { cardsOf, judge, playerOfLog, shareGame, withoutMark } from './tries.ts';
import type { Outcome, Player } from './tries.ts';

/** All that one friend has sent on some cards. It waits until the player has had a first try. */
export interface Challenge {
  readonly ids: readonly string[];
  /** The first to come, first. */
  readonly messages: readonly Message[];
  readonly keys: readonly string[];
  readonly deal: number;
  readonly date: LocalDate;
  readonly at: number;
  readonly friend: Player;
  readonly me?: Player;
  readonly outcome?: Outcome;
}

export type Match = Required<Challenge>;

export type Tally = { readonly name?: string } & Readonly<Record<Outcome, number>>;

/** What the player has done on some cards. */
export interface Played {
  readonly results: readonly Result[];
  readonly going?: Game;
}

type Table = Pick<State, 'games'>;

const NOT_PLAYED: Played = { results: [] };

export const isMatch = (challenge: Challenge): challenge is Match => !!challenge.outcome;

const dealIn = (cards: string): number => Number(/\d+/.exec(cards)?.[0]);

/** Board text has no cards that a link could name. */
export function cardsOfGame(game: Game): string | undefined {
  const { start, step } = game;
  return typeof start === 'number'
    ? cardsOf({ record: { start, rules: step.position.rules, moves: [] } })
    : undefined;
}

export const gameUnderWayOn = (state: Table, cards: string): Game | undefined =>
  Object.values(state.games).find(
    (game) => isUnderWay(game) && !isPractice(game) && cardsOfGame(game) === cards,
  );

export async function readPlayed(state: Table, cards: string): Promise<Played> {
  const onDeal = await resultsOnDeal(dealIn(cards)).catch(unsavedResults);
  const results = onDeal.filter((result) => cardsOf(linkOf(result)) === cards);
  return { results, going: gameUnderWayOn(state, cards) };
}

const isTallied = ({ message }: Listing): boolean => !!message?.outcome;

/** Gathers each friend's messages on each deal. Matches that were tallied apart stay apart. */
function groupByFriend(listings: readonly Listing[]): Listing[][] {
  const groups: Listing[][] = [];
  const byFigures = new Map<string, Listing[][]>();
  const inOrder = listings.toSorted(
    (a, b) => Number(isTallied(b)) - Number(isTallied(a)) || a.at - b.at,
  );
  for (const listing of inOrder) {
    const figures = listing.keys.map((key) => `${listing.cards} ${withoutMark(key)}`);
    const known = figures
      .flatMap((each) => byFigures.get(each) ?? [])
      .find((group) => group.some(({ keys }) => shareGame(keys, listing.keys)));
    const group = known && !isTallied(listing) ? known : [];
    if (group.push(listing) === 1) groups.push(group);
    for (const each of figures) byFigures.set(each, [...(byFigures.get(each) ?? []), group]);
  }
  return groups;
}

/** An answer has both sides as the friend saw them, and going by it keeps the two in agreement. */
async function readChallenge(group: Listing[], { results, going }: Played): Promise<Challenge[]> {
  const read = await Promise.all(group.map(readMessage));
  const messages = read.filter((message) => message !== undefined);
  const leading = messages.find(({ me }) => me) ?? messages.at(0);
  if (!leading) return [];
  const latest = <Value>(pick: (message: Message) => Value): Value | undefined =>
    messages.map(pick).findLast(Boolean);
  const friend = {
    first: leading.friend.first,
    later: leading.friend.later ?? latest(({ friend }) => friend.later),
    name: latest(({ friend }) => friend.name),
  };
  const me = leading.me ?? playerOfLog(results, going);
  const [{ cards, at }] = group;
  const ended = results.at(0);
  const isEndedLater = !leading.me && ended && ended.at > at;
  return [
    {
      ids: group.map(({ id }) => id),
      keys: group.flatMap(({ keys }) => keys),
      ...{ messages, deal: dealIn(cards), friend, me },
      ...(isEndedLater ? { at: ended.at, date: ended.date } : { at, date: leading.date }),
      outcome: leading.outcome ?? (me && judge(me.first, friend.first).outcome),
    },
  ];
}

const newestFirst = (challenges: Challenge[][]): Challenge[] =>
  challenges.flat().sort((a, b) => b.at - a.at);

/** The challenges on some cards, played or not, the newest first. */
export async function readChallengesOn(cards: string, played: Played): Promise<Challenge[]> {
  const groups = groupByFriend(await listMessages(cards));
  return newestFirst(await Promise.all(groups.map((group) => readChallenge(group, played))));
}

/** Parts the played from the waiting, reading no message, and results only where there are some. */
async function sortOut(
  state: Table,
): Promise<{ played: [Listing[], Played][]; waiting: Listing[][] }> {
  const groups = groupByFriend(await listMessages());
  const overview = groups.length > 0 ? await readOverview().catch(() => undefined) : undefined;
  const kept = Object.values(state.games).map(({ start }) => start);
  const deals = new Set([...kept, ...(overview?.playedDeals ?? [])]);
  const tried = new Set(
    groups.map(([{ cards }]) => cards).filter((each) => deals.has(dealIn(each))),
  );
  const byCards = new Map(
    await Promise.all(
      [...tried].map(async (each) => [each, await readPlayed(state, each)] as const),
    ),
  );
  const sorted: Awaited<ReturnType<typeof sortOut>> = { played: [], waiting: [] };
  for (const group of groups) {
    const played = byCards.get(group[0].cards) ?? NOT_PLAYED;
    if (isTallied(group[0]) || playerOfLog(played.results, played.going))
      sorted.played.push([group, played]);
    else sorted.waiting.push(group);
  }
  return sorted;
}

export interface Friends {
  /** The newest first, as are the matches. */
  readonly waiting: readonly Challenge[];
  readonly waitingCount: number;
  readonly matches: readonly Match[];
}

/** Every match, and as many of the waiting challenges as are to be `shown`. */
export async function readFriends(state: Table, shown: number): Promise<Friends> {
  const { played, waiting } = await sortOut(state);
  const newest = waiting.toReversed().slice(0, shown);
  const [challenges, matches] = await Promise.all([
    Promise.all(newest.map((group) => readChallenge(group, NOT_PLAYED))),
    Promise.all(played.map((each) => readChallenge(...each))),
  ]);
  return {
    waiting: newestFirst(challenges),
    waitingCount: waiting.length,
    matches: newestFirst(matches).filter(isMatch),
  };
}

export const countWaiting = async (state: Table): Promise<number> =>
  (await sortOut(state)).waiting.length;

export const countMatchesWon = async (): Promise<number> =>
  (await readFriends({ games: {} }, 0)).matches.filter(({ outcome }) => outcome === 'won').length;

/** A tally for each name, the most played first. Capitals make no difference to a name. */
export function talliesOf(matches: readonly Pick<Match, 'friend' | 'outcome' | 'at'>[]): Tally[] {
  const tallies = new Map<string | undefined, Tally>();
  for (const { friend, outcome } of matches.toSorted((a, b) => a.at - b.at)) {
    const { name } = friend;
    const before = tallies.get(name?.toLowerCase()) ?? { won: 0, lost: 0, tied: 0 };
    tallies.set(name?.toLowerCase(), { ...before, name, [outcome]: before[outcome] + 1 });
  }
  const played = ({ won, lost, tied }: Tally): number => won + lost + tied;
  return [...tallies.values()].sort((a, b) => played(b) - played(a));
}
