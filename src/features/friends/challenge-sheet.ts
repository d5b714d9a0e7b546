import { msg } from '@lit/localize';
import { gameEndedBy } from '../../app/commands/starting.ts';
import type { GameController } from '../../app/game-controller.ts';
import type { OpenPanel } from '../../app/panel.ts';
import { gameOnTable } from '../../app/state.ts';
import type { Game } from '../../engine/game.ts';
import { slotOf } from '../../engine/kinds.ts';
import type { CheckedLink } from '../../engine/link.ts';
import { emit, listen } from '../../ui/events.ts';
import { isDayWon, readDailyRecord, withDaily, type DailyRecord } from '../daily/for-sheets.ts';
import { costOfEnding, gameOnDeal } from '../new-game/index.ts';
import { ChallengePanel } from './challenge-panel.ts';
import { answerOf, readSides, type Sides } from './exchange.ts';
import { FRIENDS } from './index.ts';
import { gameUnderWayOn, isMatch } from './matches.ts';
import { watchLink } from './opening.ts';
import { cardsOf, judge, tryOfLink } from './tries.ts';
import { challengeHeading, describeOutcome } from './words.ts';

function headingOf({ me, others, challenge }: Sides): string {
  if (others.length !== 1) return me ? msg('Your own win') : msg('A match between friends');
  const [{ name, first }] = others;
  if (!me) return challengeHeading(name);
  return describeOutcome(challenge?.outcome ?? judge(me.first, first).outcome, name);
}

/** The game that Play starts. On a Daily's cards it is that Daily, until the day is won. */
function gameFor(
  { state }: GameController,
  link: CheckedLink,
  { isForMe, played }: Sides,
  record?: DailyRecord,
): Game {
  const { start, rules, moves } = link.record;
  const { isWon, moves: count, score, seconds, unaided } = tryOfLink(link);
  const challenge = { name: link.name, moves: count, score, seconds, unaided };
  const game = {
    ...gameOnDeal(start, rules),
    challenge: isForMe && !link.answers ? challenge : undefined,
    plan: isWon ? moves : undefined,
  };
  const daily = withDaily(game, state.today);
  if (daily.kind.name !== 'daily' || !isDayWon(state, daily.kind.date, record)) return daily;
  // A won day is played again as practice, unless a match under other rules needs a first try.
  return game.challenge && played.results.length === 0
    ? game
    : { ...game, kind: { name: 'tryout' } };
}

/** Says where a challenge has gone if its sheet is closed before it is taken up. */
function sayItWaits(controller: GameController, link: CheckedLink): void {
  const { state } = controller;
  const isOnTable = gameOnTable(state).start === link.record.start;
  if (isOnTable || state.sheet || state.mode.kind !== 'playing') return;
  const text = (): string => msg('The challenge waits for you in Friends.');
  controller.send({ type: 'notify', notice: { text, buttons: [FRIENDS] } });
}

export const sheetFor =
  (link: CheckedLink): OpenPanel =>
  async (context) => {
    const { controller, signal } = context;
    const element = new ChallengePanel();
    const read = (): Promise<[Sides, DailyRecord | undefined]> =>
      Promise.all([readSides(controller.state, link), readDailyRecord()]);
    let [sides, record] = await read();

    /** It is worked out anew each time, since another tab may play while this sheet is open. */
    function whatPlayDoes(): { game: Game; going?: Game; ending?: Game } {
      const game = gameFor(controller, link, sides, record);
      const going = gameUnderWayOn(controller.state, cardsOf(link));
      return { game, going, ending: going ? undefined : gameEndedBy(controller.state, game) };
    }

    function show(): void {
      const [{ going, ending }, { challenge, played }] = [whatPlayDoes(), sides];
      element.sides = sides;
      element.answer = challenge && isMatch(challenge) ? answerOf(challenge, played) : undefined;
      element.canContinue = going !== undefined;
      element.cost = ending && (() => costOfEnding(ending, gameOnTable(controller.state)));
    }

    function play(): void {
      const { game, going, ending } = whatPlayDoes();
      controller.send({ type: 'close-sheet' });
      if (!going) return controller.send({ type: 'begin', game, ending });
      const change = (kept: Game): Game => ({
        ...kept,
        challenge: game.challenge ?? kept.challenge,
      });
      controller.send({ type: 'amend', game: going, change });
      controller.send({ type: 'switch', slot: slotOf(going) });
    }

    element.link = link;
    element.name = controller.state.settings.playerName;
    show();
    controller.subscribe(({ before, after }) => before.games !== after.games && show(), signal);
    const reload = async (): Promise<void> => {
      [sides, record] = await read();
      show();
      emit(element, 'heading-change', null);
    };
    controller.on(['records-changed'], reload, signal);
    listen(element, 'challenge-choice', ({ choice }) =>
      choice === 'play' ? play() : watchLink(context, link),
    );
    // Play and Watch close the sheet first, so this waits to see what follows.
    signal.addEventListener('abort', () => {
      if (sides.challenge && !sides.me) queueMicrotask(() => sayItWaits(controller, link));
    });
    return { heading: () => headingOf(sides), element, centred: true };
  };
