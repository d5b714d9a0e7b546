// The links that friends have sent. Nothing else is stored: matches follow from these and the log.
import * as v from 'valibot';
import type { LocalDate } from '../../engine/dates.ts';
import type { CheckedLink } from '../../engine/link.ts';
import { makeShortLink, parseShortLink } from '../../engine/short-link.ts';
import { randomId } from '../../platform/random.ts';
import { factsOf } from '../../storage/facts.ts';
import { ChallengeSchema, CountSchema, DateSchema, ScoreSchema } from '../../storage/format.ts';
import { cardsOf, challengerOf, keysOf, OUTCOMES, senderOf } from './tries.ts';
import type { Outcome, Player } from './tries.ts';

/** A friend's challenge or answer. The players are in the link too, but reading that takes a replay. */
export interface Message {
  /** In the short form, whichever form it came in. */
  readonly link: string;
  readonly date: LocalDate;
  readonly friend: Player;
  /** This device's player, as an answer has them. */
  readonly me?: Player;
  /** The release that kept tallies counted it so. */
  readonly outcome?: Outcome;
  /** That release kept the player's own answer, in place of the friend's link. */
  readonly isMyAnswer?: boolean;
}

/** Enough of a message to sort it, and to tell whose it is. */
export interface Listing {
  readonly id: string;
  readonly cards: string;
  readonly at: number;
  /** Those of the friend's games. */
  readonly keys: readonly string[];
  /** Set if it had to be read to be listed. */
  readonly message?: Message;
}

const TRY = {
  isWon: v.boolean(),
  moves: CountSchema,
  score: ScoreSchema,
  seconds: v.optional(CountSchema),
  unaided: v.optional(v.boolean()),
  mark: v.optional(CountSchema),
};

const PlayerSchema = v.object({
  name: v.optional(v.string()),
  first: v.object(TRY),
  later: v.optional(v.object({ ...TRY, isSecond: v.boolean() })),
});

const KEPT = { link: v.string(), date: DateSchema };

/** An id is a listing: cards, time, a random part and keys. So a removed link can come again. */
const messages = factsOf<Message>(
  'friend-link',
  v.object({ ...KEPT, friend: PlayerSchema, me: v.optional(PlayerSchema) }),
);

/** By the id of a message of any kind. */
const removed = factsOf('challenge-removed', v.literal(true));

// Version 1.1 wrote these two. Its keys, which are the ids of the second, start with the cards.
const oldChallenges = factsOf(
  'challenge',
  v.object({ ...KEPT, at: v.number(), key: v.string(), challenge: ChallengeSchema }),
);
const OldMatchSchema = v.object({
  ...KEPT,
  at: v.number(),
  isMyAnswer: v.boolean(),
  outcome: v.picklist(OUTCOMES),
  name: v.string(),
});
const oldMatches = factsOf('challenge-played', OldMatchSchema);

/** There is none if what was stored is damaged. */
export function readKeptLink(link: string): CheckedLink | undefined {
  const read = parseShortLink(link.replace('play=', ''));
  return read.ok ? read.value : undefined;
}

/** Stands in for both players of an old match whose link is damaged. Its outcome still counts. */
const UNKNOWN: Player = { first: { isWon: false, moves: 0, score: 0 } };

function messageOfOld(match: v.InferOutput<typeof OldMatchSchema>): Message {
  const link = readKeptLink(match.link);
  const both = link?.answers ? [senderOf(link), challengerOf(link.answers)] : [UNKNOWN, UNKNOWN];
  const [me, friend] = match.isMyAnswer ? both : both.toReversed();
  return { ...match, me, friend: { ...friend, name: match.name || undefined } };
}

async function listOld(prefix: string): Promise<Listing[]> {
  const [challenges, matches] = await Promise.all([oldChallenges.all(), oldMatches.all(prefix)]);
  const listing = (id: string, key: string, at: number, message: Message): Listing => {
    return { id, cards: key.split(' ')[0], at, keys: keysOf(message.friend), message };
  };
  return [
    ...[...matches].map(([id, match]) => listing(id, id, match.at, messageOfOld(match))),
    ...[...challenges]
      .filter(([, { key }]) => key.startsWith(prefix))
      .map(([id, { key, at, link, date, challenge }]) =>
        listing(id, key, at, { link, date, friend: challengerOf(challenge) }),
      ),
  ];
}

function listingOf(id: string): Listing {
  const [cards, at, , ...keys] = id.split(' ');
  return { id, cards, at: Number(at), keys };
}

/** Lists the messages that are not removed: all of them, or those on some cards. */
export async function listMessages(cards?: string): Promise<Listing[]> {
  const prefix = cards ? `${cards} ` : '';
  const [ids, old, gone] = await Promise.all([messages.ids(), listOld(prefix), removed.ids()]);
  const isGone = new Set(gone);
  const listed = ids.filter((id) => id.startsWith(prefix)).map(listingOf);
  return [...old, ...listed].filter(({ id }) => !isGone.has(id));
}

export const readMessage = async ({ id, message }: Listing): Promise<Message | undefined> =>
  message ?? messages.get(id);

export function addMessage(link: CheckedLink, date: LocalDate): Promise<void> {
  const [friend, me] = [senderOf(link), link.answers && challengerOf(link.answers)];
  const id = [cardsOf(link), Date.now(), randomId(), ...keysOf(friend)].join(' ');
  return messages.add(id, { link: makeShortLink(link), date, friend, me });
}

export async function removeMessages(ids: readonly string[]): Promise<void> {
  await Promise.all(ids.map((id) => removed.add(id, true)));
}
