// Keeps the challenges and answers that come in, and settles a challenge when its game ends.
import { isPractice } from '../../engine/kinds.ts';
import { withAid, type Challenge, type Game } from '../../engine/game.ts';
import type { CheckedLink, Link } from '../../engine/link.ts';
import { joinMoves } from '../../engine/moves.ts';
import { sameRules } from '../../engine/rules.ts';
import { cleanName, makeShortLink } from '../../engine/short-link.ts';
import { briefly, openPanel } from '../../app/panel.ts';
import { localDate } from '../../platform/calendar.ts';
import { randomId } from '../../platform/random.ts';
import { attemptOfGame, attemptOfLink, challengeKey, challengeOf, judge } from './challenges.ts';
import type { Result } from '../../records/result.ts';
import { fitsLink, gameOf, linkOfGame } from '../../records/shares.ts';
import { matches, readWaiting, received } from './store.ts';
import { resultsOnDeal } from '../../storage/results.ts';
import { gameOnDeal } from '../new-game/index.ts';
import type { GameController } from '../../app/game-controller.ts';
import { all, type Change } from '../../app/happenings.ts';
import type { Services } from '../../app/feature.ts';
import { gameOnTable, keptGames, type State } from '../../app/state.ts';
import { watch, watchedDeals } from '../review/for-sheets.ts';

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

export const showChallenge = (controller: GameController, link: CheckedLink): void =>
  openPanel(controller, async () => ({
    open: (await import('./challenge-sheet.ts')).sheetFor(link),
  }));

/** Keeps a challenge, or an answer to one, and shows it. */
export async function openChallenge(
  controller: GameController,
  { link }: { link: CheckedLink },
): Promise<void> {
  const { answers } = link;
  await briefly(answers ? keepAnswer(controller.state, link, answers) : keepChallenge(link));
  showChallenge(controller, link);
}

const countWatch = (controller: GameController, game: Game): void =>
  controller.send({ type: 'amend', game, change: (kept) => withAid(kept, 'watch') });

/** Plays a link's moves, and then shows its sheet again. It is help for any game on those cards. */
export async function watchLink(services: Services, link: CheckedLink): Promise<void> {
  const { controller } = services;
  const { start, rules } = link.record;
  void watchedDeals.add(String(start), true);
  for (const game of keptGames(controller.state))
    if (game.start === start) countWatch(controller, game);
  controller.send({ type: 'close-sheet' });
  if (
    await watch(services, {
      ...gameOnDeal(start, rules),
      step: link.end,
      kind: { name: 'position' },
    })
  )
    showChallenge(controller, link);
}

/** A game that is given up has no result card, so its answer is offered here. */
function offerAnswer(controller: GameController, game: Game): void {
  const { state } = controller;
  const link = game.challenge && answerOf(game, game.challenge);
  if (!link || game.cashedOut || state.sheet || gameOnTable(state).challenge) return;
  showChallenge(controller, { ...link, end: game.step });
}

export function settleEnded(controller: GameController, change: Change): void {
  for (const { game } of [...all(change, 'won'), ...all(change, 'lost')])
    if (game.challenge && !isPractice(game)) void settle(game, game.challenge);
  for (const { game } of all(change, 'won')) if (!isPractice(game)) void settleWaiting(game);
  for (const { game } of all(change, 'lost')) offerAnswer(controller, game);
}
