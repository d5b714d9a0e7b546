// Keeps the challenges and answers that come in, and settles a challenge when its game ends.
import { withAid, type Challenge, type Game } from '../../engine/game.ts';
import type { CheckedLink, Link } from '../../engine/link.ts';
import { joinMoves } from '../../engine/moves.ts';
import { sameRules } from '../../engine/rules.ts';
import { cleanName, makeShortLink } from '../../engine/short-link.ts';
import { briefly } from '../../panels/panel.ts';
import { localDate } from '../../platform/calendar.ts';
import { randomId } from '../../platform/random.ts';
import {
  attemptOfGame,
  attemptOfLink,
  challengeKey,
  challengeOf,
  judge,
} from '../../records/challenges.ts';
import type { Result } from '../../records/result.ts';
import { fitsLink, gameOf, linkOfGame } from '../../records/shares.ts';
import { matches, readWaiting, received, watchedDeals } from '../../storage/challenges.ts';
import { resultsOnDeal } from '../../storage/results.ts';
import { gameOnDeal } from '../dealing.ts';
import type { GameController } from '../game-controller.ts';
import { all } from '../happenings.ts';
import type { Feature } from '../services.ts';
import { gameOnTable, keptGames, type State } from '../state.ts';
import { watch } from './replay.ts';

/** Which of an answer's two players this device's player is. */
export type Side = 'challenger' | 'answerer' | 'neither';

const now = (): { date: string; at: number } => ({ date: localDate(), at: Date.now() });

export const playerName = ({ settings }: State): string => cleanName(settings.playerName);

/** The player's own results with a link's cards and rules. */
async function resultsLike({ record }: Link): Promise<Result[]> {
  const results = await resultsOnDeal(record.start).catch(() => []);
  return results.filter(({ rules }) => sameRules(rules, record.rules));
}

const isSameGame = ({ line, seconds }: Result, link: Link): boolean =>
  line === joinMoves(link.record.moves) && seconds === link.seconds;

/** An answer may be posted to a group, so whoever opens it need not be the one it is meant for. */
export async function sideOf(state: State, answer: Link, challenger: Challenge): Promise<Side> {
  const [results, match] = await Promise.all([
    resultsLike(answer),
    matches.get(challengeKey(answer, challenger)),
  ]);
  const isStored = match?.link === makeShortLink({ ...answer, name: undefined });
  if (isStored || results.some((result) => isSameGame(result, answer))) return 'answerer';
  const hasWon = results.some(
    ({ moves, seconds }) => moves === challenger.moves && seconds === challenger.seconds,
  );
  return hasWon || (!match && (challenger.name ?? '') === playerName(state))
    ? 'challenger'
    : 'neither';
}

/** The answer that an ended game gives to a challenge, without a name. */
export function answerOf(game: Game, challenge: Challenge): Link | undefined {
  const link = linkOfGame(game);
  return link && fitsLink(link) ? { ...link, answers: challenge } : undefined;
}

async function settle(game: Game, challenge: Challenge): Promise<void> {
  const answer = answerOf(game, challenge);
  if (!answer) return;
  await matches.add(challengeKey(answer, challenge), {
    link: makeShortLink(answer),
    isMyAnswer: true,
    outcome: judge(attemptOfGame(game), { ...challenge, isWon: true }).outcome,
    name: challenge.name ?? '',
    deal: answer.record.start,
    ...now(),
  });
}

/** A win answers every challenge that waits on its cards, as several may on a Daily. */
async function settleWaiting(win: Game): Promise<void> {
  for (const { key, deal, challenge } of await readWaiting()) {
    const link = deal === win.start && linkOfGame(win);
    if (link && key === challengeKey(link, challenge)) await settle(win, challenge);
  }
}

async function keepChallenge(link: CheckedLink): Promise<void> {
  const challenge = challengeOf(link);
  const key = challengeKey(link, challenge);
  const [results, waiting] = await Promise.all([resultsLike(link), readWaiting()]);
  if (results.some((result) => isSameGame(result, link))) return;
  const dailyWin = results.find(({ kind, daily }) => kind === 'win' && daily);
  const answering = dailyWin && gameOf(dailyWin);
  if (answering) return settle(answering, challenge);
  if (waiting.some((each) => each.key === key) || (await matches.get(key))) return;
  const deal = link.record.start;
  await received.add(randomId(), { key, link: makeShortLink(link), deal, challenge, ...now() });
}

async function keepAnswer(state: State, link: CheckedLink, mine: Challenge): Promise<void> {
  if ((await sideOf(state, link, mine)) !== 'challenger') return;
  const name = link.name ?? '';
  await matches.add(`${challengeKey(link, { ...mine, name: '' })}\n${name}`, {
    link: makeShortLink(link),
    isMyAnswer: false,
    outcome: judge({ ...mine, isWon: true }, attemptOfLink(link)).outcome,
    name,
    deal: link.record.start,
    ...now(),
  });
}

/** Keeps a challenge, or an answer to one, and shows it. */
export async function openChallenge(
  controller: GameController,
  { link }: { link: CheckedLink },
): Promise<void> {
  const { answers } = link;
  await briefly(answers ? keepAnswer(controller.state, link, answers) : keepChallenge(link));
  controller.send({ type: 'open-panel', request: { panel: 'challenge', link } });
}

const countWatch = (controller: GameController, game: Game): void =>
  controller.send({ type: 'amend', game, change: (kept) => withAid(kept, 'watch') });

/** Plays a link's moves, and then shows its sheet again. It is help for any game on those cards. */
export async function watchLink(controller: GameController, link: CheckedLink): Promise<void> {
  const { start, rules } = link.record;
  void watchedDeals.add(String(start), true);
  for (const game of keptGames(controller.state))
    if (game.start === start) countWatch(controller, game);
  controller.send({ type: 'close-sheet' });
  if (await watch(controller, { ...gameOnDeal(start, rules), step: link.end, practice: true }))
    controller.send({ type: 'open-panel', request: { panel: 'challenge', link } });
}

export const challenges: Feature = ({ controller }) => {
  async function countEarlierWatch(game: Game): Promise<void> {
    if (!game.practice && (await watchedDeals.get(String(game.start))))
      countWatch(controller, game);
  }

  /** A game that is given up has no result card, so its answer is offered here. */
  function offerAnswer(game: Game): void {
    const { state } = controller;
    const link = game.challenge && answerOf(game, game.challenge);
    if (!link || game.cashedOut || state.sheet || gameOnTable(state).challenge) return;
    const request = { panel: 'challenge', link: { ...link, end: game.step } } as const;
    controller.send({ type: 'open-panel', request });
  }

  return (change) => {
    for (const { game } of all(change, 'other-game')) void countEarlierWatch(game);
    for (const { game } of [...all(change, 'won'), ...all(change, 'lost')])
      if (game.challenge && !game.practice) void settle(game, game.challenge);
    for (const { game } of all(change, 'won')) if (!game.practice) void settleWaiting(game);
    for (const { game } of all(change, 'lost')) offerAnswer(game);
  };
};
