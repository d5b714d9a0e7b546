// What a link that comes in means to this player, and the links that they send.
import { keptGames, type State } from '../../app/state.ts';
import { hasWon, type Game } from '../../engine/game.ts';
import { dealOnly, type CheckedLink, type Link } from '../../engine/link.ts';
import { makeShortLink } from '../../engine/short-link.ts';
import { isUnaided, linkOf } from '../../records/result.ts';
import { cardsOfGame, isMatch, readChallengesOn, readPlayed } from './matches.ts';
import type { Challenge, Match, Played } from './matches.ts';
import { fitsLink, sharesOfGame, type Share } from './shares.ts';
import { addMessage, readKeptLink } from './store.ts';
import { asChallenger, cardsOf, challengerOf, firstInLink, keyOf, keysOf } from './tries.ts';
import { playerOfLog, senderOf, shareGame, tryOfLink, tryOfResult, type Player } from './tries.ts';

/** Whose games a link holds. An answer may be posted to a group, so neither need be the player's. */
export interface Sides {
  /** The player, if the link holds their game or they have played its challenge. */
  readonly me?: Player;
  readonly others: readonly Player[];
  /** What is kept of the friend's games on these cards. */
  readonly challenge?: Challenge;
  readonly played: Played;
  /** It is a friend's challenge, or their answer to the player's. */
  readonly isForMe: boolean;
}

/** A practice win is in no log, and is known as the player's for as long as it is kept. */
const keysOfKeptWins = (state: State, cards: string): string[] =>
  keptGames(state)
    .filter((game) => hasWon(game) && cardsOfGame(game) === cards)
    .map((game) => keyOf(tryOfLink({ ...sharesOfGame(game)[0].link, end: game.step })));

export async function readSides(state: State, link: CheckedLink): Promise<Sides> {
  const cards = cardsOf(link);
  const played = await readPlayed(state, cards);
  const challenges = await readChallengesOn(cards, played);
  const mySides = [playerOfLog(played.results, played.going), ...challenges.map(({ me }) => me)];
  const myKeys = [
    ...played.results.map((result) => keyOf(tryOfResult(result))),
    ...mySides.flatMap((me) => (me ? keysOf(me) : [])),
    ...keysOfKeptWins(state, cards),
  ];
  const isMe = (player: Player): boolean => shareGame(keysOf(player), myKeys);
  const keptFrom = (friend: Player): Challenge | undefined =>
    challenges.find(({ keys }) => shareGame(keys, keysOf(friend)));
  const against = (friend: Player, me: Player | undefined, isForMe: boolean): Sides => {
    const challenge = keptFrom(friend);
    return {
      me: challenge?.me ?? me,
      others: [challenge?.friend ?? friend],
      challenge,
      played,
      isForMe,
    };
  };

  const [sender, challenger] = [senderOf(link), link.answers && challengerOf(link.answers)];
  if (!challenger) {
    if (!isMe(sender)) return against(sender, mySides[0], true);
    // A friend's game may be the very same as the player's, move for move.
    return keptFrom(sender)
      ? against(sender, sender, false)
      : { me: sender, others: [], played, isForMe: false };
  }
  if (isMe(sender) && (!isMe(challenger) || keptFrom(challenger)))
    return against(challenger, sender, false);
  if (isMe(challenger)) return against(sender, challenger, true);
  return { others: [challenger, sender], played, isForMe: false };
}

/** Keeps a link that is meant for the player, unless it is kept already. */
export async function receive(state: State, link: CheckedLink): Promise<void> {
  const { isForMe, challenge } = await readSides(state, link);
  const text = makeShortLink(link);
  if (isForMe && !challenge?.messages.some((message) => message.link === text))
    await addMessage(link, state.today);
}

/** The player's answer in a match, without a name. There is none once the friend has answered. */
export function answerOf({ messages, friend }: Match, played: Played): Link | undefined {
  const answered = messages.find(({ me }) => me);
  if (answered) return answered.isMyAnswer ? readKeptLink(answered.link) : undefined;
  const [me, asked] = [playerOfLog(played.results, played.going), readKeptLink(messages[0].link)];
  if (!me || !asked) return undefined;
  const reply = { daily: asked.daily, answers: asChallenger(friend) };
  const result = played.results.find(({ kind }) => kind === 'win') ?? played.results.at(0);
  const game = result && { ...linkOf(result), seconds: result.seconds, unaided: isUnaided(result) };
  if (game && game.record.moves.length === result.moves && fitsLink(game))
    return { ...game, ...reply, first: firstInLink(me) };
  // Where the moves cannot be sent, the first try's figures still can.
  return { ...dealOnly(asked), ...reply, first: { ...me.first, isOnlyEarlier: false } };
}

/** A win's link, with the player's first try on its cards if that was another game. */
function withFirstTry(link: Link, game: Game, { results, going }: Played): Link {
  const win = results.find(({ id }) => id === game.id);
  const me = playerOfLog(results, going, win);
  if (!me) return link;
  return { ...link, first: win ? firstInLink(me) : { ...me.first, isOnlyEarlier: false } };
}

/** The matches on a game's cards, led by the one that it was begun for. */
export async function readMatchesOf(
  state: State,
  game: Game,
): Promise<{ matches: Match[]; played: Played }> {
  const cards = cardsOfGame(game);
  if (!cards) return { matches: [], played: { results: [] } };
  const played = await readPlayed(state, cards);
  const takenUp = game.challenge ? [keyOf(game.challenge)] : [];
  const rank = ({ keys }: Match): number => Number(shareGame(keys, takenUp));
  const matches = (await readChallengesOn(cards, played)).filter(isMatch);
  return { matches: matches.sort((a, b) => rank(b) - rank(a)), played };
}

/** The links that a game offers, the likeliest first. */
export async function readShares(state: State, game: Game): Promise<Share[]> {
  const { matches, played } = await readMatchesOf(state, game);
  const shares = sharesOfGame(game).map((share) =>
    share.kind === 'challenge' ? { ...share, link: withFirstTry(share.link, game, played) } : share,
  );
  for (const match of matches) {
    const link = answerOf(match, played);
    if (!link) continue;
    const answer: Share = {
      kind: 'answer',
      link,
      outcome: match.outcome,
      friend: match.friend.name,
    };
    // A win that is posted answers every friend at once.
    return shares.toSpliced(Number(hasWon(game) && !game.challenge), 0, answer);
  }
  return shares;
}
