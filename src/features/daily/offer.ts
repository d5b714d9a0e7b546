// One quiet notice keeps the Daily deal a single tap from launch.
import { msg, str } from '@lit/localize';
import type { Notice } from '../../app/app-view.ts';
import type { Services } from '../../app/feature.ts';
import type { GameController } from '../../app/game-controller.ts';
import { gameOnTable, type State } from '../../app/state.ts';
import { noticeOnShow } from '../../app/view.ts';
import { hasEnded } from '../../engine/game.ts';
import { dailyOf } from '../../engine/kinds.ts';
import { dayThatSaves, streakOn } from '../../records/daily.ts';
import { formatDate } from '../../text/format.ts';
import { streakAtRisk } from '../../text/records.ts';
import { DAILY, launch, YESTERDAY } from './index.ts';
import { isDayWon, readDailyRecord, type DailyRecord } from './opening.ts';
import { describeStreak } from './words.ts';

function offerOf(state: State, record: DailyRecord): Notice | undefined {
  const { today } = state;
  const onTable = dailyOf(gameOnTable(state));
  const isOpen = onTable !== today && !isDayWon(state, today, record);
  const saving = dayThatSaves(record.dailyRuns, today);
  if (saving && saving !== onTable)
    return { text: streakAtRisk, buttons: isOpen ? [YESTERDAY, DAILY] : [YESTERDAY] };
  const streak = streakOn(record.dailyRuns, today);
  function text(): string {
    const day = formatDate(today, { day: 'numeric', month: 'long' });
    const waits = msg(str`The deal for ${day} is ready.`);
    return streak > 0 ? `${describeStreak(streak)} · ${waits}` : waits;
  }
  return isOpen ? { text, buttons: [DAILY] } : undefined;
}

/** What is said of a game that ended on an earlier day is old news, and gives way. */
function isQuiet(state: State): boolean {
  const [game, notice] = [gameOnTable(state), noticeOnShow(state)];
  const isOldNews =
    hasEnded(game) && notice === state.cues.ending && (game.startedOn ?? '') < state.today;
  return state.mode.kind === 'playing' && !state.sheet && (!notice || isOldNews);
}

async function offer(controller: GameController): Promise<void> {
  const { step } = gameOnTable(controller.state);
  const record = await readDailyRecord();
  const { state } = controller;
  const notice = record && offerOf(state, record);
  if (!notice || !isQuiet(state) || gameOnTable(state).step !== step) return;
  controller.send({ type: 'notify', notice });
  // A warning, or word that no move is left, may come a moment later, and matters more.
  const gone = new AbortController();
  controller.subscribe(() => {
    const { cues, warning, stuck } = controller.state;
    if (cues.notice !== notice) gone.abort();
    else if (warning ?? stuck) controller.send({ type: 'dismiss' });
  }, gone.signal);
}

export function start({ controller, saver }: Services): void {
  let seenOn = controller.state.today;
  if (!saver.isEmpty && !launch.hasLink) void offer(controller);
  // A phone keeps the app open for days, so coming back to it on a new day is a launch too.
  controller.subscribe(({ before, after }) => {
    if (!before.isHidden || after.isHidden || after.today === seenOn) return;
    seenOn = after.today;
    void offer(controller);
  });
}
