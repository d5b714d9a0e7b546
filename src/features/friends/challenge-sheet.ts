import { FRIENDS } from './index.ts';
import { msg } from '@lit/localize';
import { gameEndedBy } from '../../app/commands/starting.ts';
import { gameOnDeal } from '../new-game/index.ts';
import { sideOf, watchLink } from './settling.ts';
import { isDayWon, readDailyRecord, withDaily, type DailyRecord } from '../daily/for-sheets.ts';
import { costOfEnding } from '../new-game/index.ts';
import type { GameController } from '../../app/game-controller.ts';
import { gameOnTable, keptGames, type State } from '../../app/state.ts';
import { listen } from '../../ui/events.ts';
import { isUnderWay, type Game } from '../../engine/game.ts';
import type { CheckedLink } from '../../engine/link.ts';
import { sameRules } from '../../engine/rules.ts';
import { isPractice, slotOf } from '../../engine/kinds.ts';
import { attemptOfLink, challengeKey, challengeOf } from './challenges.ts';
import { matches, readKeptLink, readWaiting } from './store.ts';
import { challengeHeading } from './words.ts';
import { briefly, type OpenPanel } from '../../app/panel.ts';
import { ChallengePanel } from './challenge-panel.ts';
import type { Meeting } from './outcome.ts';

const keyOf = (link: CheckedLink): string => challengeKey(link, challengeOf(link));

/** Both results: those that an answer holds, or those of a challenge that the player has played. */
async function readMeeting(state: State, link: CheckedLink): Promise<Meeting | undefined> {
  const match = link.answers ? undefined : await matches.get(keyOf(link));
  const answer = match ? readKeptLink(match) : link;
  if (!answer?.answers) return undefined;
  const side = await sideOf(state, answer, answer.answers);
  return {
    challenger: { ...answer.answers, isWon: true },
    answerer: attemptOfLink(answer),
    side,
    rules: answer.record.rules,
    answer: side === 'answerer' ? answer : undefined,
  };
}

/** The game that takes up a challenge. It is today's Daily on those cards, until that is won. */
function gameFor(state: State, link: CheckedLink, record?: DailyRecord): Game {
  const { start, rules, moves } = link.record;
  const game = { ...gameOnDeal(start, rules), challenge: challengeOf(link), plan: moves };
  const daily = withDaily(game, state.today);
  return daily.kind.name === 'daily' && !isDayWon(state, daily.kind.date, record) ? daily : game;
}

const gameUnderWayLike = (state: State, { start, step }: Game): Game | undefined =>
  keptGames(state).find(
    (kept) =>
      kept.start === start &&
      isUnderWay(kept) &&
      !isPractice(kept) &&
      sameRules(kept.step.position.rules, step.position.rules),
  );

/** Says where a challenge has gone if its sheet is closed before it is taken up. */
async function sayItWaits(controller: GameController, link: CheckedLink): Promise<void> {
  const isWaiting = (await readWaiting()).some(({ key }) => key === keyOf(link));
  const { state } = controller;
  const isOnTable = gameOnTable(state).start === link.record.start;
  if (!isWaiting || isOnTable || state.sheet || state.mode.kind !== 'playing') return;
  const text = (): string => msg('The challenge is kept until you play it.');
  controller.send({ type: 'notify', notice: { text, buttons: [FRIENDS] } });
}

export const sheetFor =
  (link: CheckedLink): OpenPanel =>
  async (context) => {
    const { controller, signal } = context;
    const element = new ChallengePanel();
    element.link = link;
    element.name = controller.state.settings.playerName;
    let record: DailyRecord | undefined;
    const load = async (): Promise<void> => {
      [element.meeting, record] = await Promise.all([
        readMeeting(controller.state, link),
        readDailyRecord(),
      ]);
    };
    controller.on(['records-changed'], load, signal);
    await briefly(load());

    const { state } = controller;
    const game = link.answers ? undefined : gameFor(state, link, record);
    const going = game && gameUnderWayLike(state, game);
    const ending = game && !going ? gameEndedBy(state, game) : undefined;
    element.canContinue = going !== undefined;
    element.cost = ending && (() => costOfEnding(ending, gameOnTable(state)));

    function play(taken: Game): void {
      controller.send({ type: 'close-sheet' });
      if (!going) return controller.send({ type: 'begin', game: taken, ending });
      const { challenge } = taken;
      controller.send({ type: 'amend', game: going, change: (kept) => ({ ...kept, challenge }) });
      controller.send({ type: 'switch', slot: slotOf(going) });
    }

    listen(element, 'challenge-choice', ({ choice }) =>
      choice === 'play' && game ? play(game) : watchLink(context, link),
    );
    if (game) signal.addEventListener('abort', () => void sayItWaits(controller, link));
    const heading = (): string =>
      link.answers ? msg('Both results') : challengeHeading(link.name);
    return { heading, element, centred: true, about: going ?? ending };
  };
