// These tests share one device's storage, so each has days or a sender of its own.
import 'fake-indexeddb/auto';
import { describe, expect, it, vi } from 'vitest';
import * as achievements from '../../../src/features/achievements/telling.ts';
import { openChallenge, watchLink } from '../../../src/features/friends/settling.ts';
import {
  openDaily,
  playDailyAgain,
  readDailyRecord,
  readDailyWin,
} from '../../../src/features/daily/opening.ts';
import { calendarSheet, DAILY } from '../../../src/features/daily/index.ts';
import { friends } from '../../../src/features/friends/index.ts';
import { review } from '../../../src/features/review/index.ts';
import { streakOn } from '../../../src/records/daily.ts';
import { all } from '../../../src/app/happenings.ts';
import { addDays } from '../../../src/engine/dates.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { makeShortLink } from '../../../src/engine/short-link.ts';
import { challengeKey, challengeOf } from '../../../src/features/friends/challenges.ts';
import { resultOf } from '../../../src/records/result.ts';
import { earnedDates } from '../../../src/features/achievements/counts.ts';
import {
  matches,
  readKeptLink,
  readWaiting,
  removeWaiting,
} from '../../../src/features/friends/store.ts';
import { solvedPuzzles } from '../../../src/features/puzzles/index.ts';
import { addResult, flushResults } from '../../../src/storage/unsaved-results.ts';
import { dailyOf } from '../../support/dailies.ts';
import { dailyWin } from '../records/samples.ts';
import { dealOf, openApp, TODAY } from './app.ts';

const PATIENCE = { interval: 5, timeout: 10_000 };

function record(change) {
  for (const { game } of [...all(change, 'won'), ...all(change, 'lost')]) {
    const result = resultOf(game, Date.now(), change.after.today);
    if (result) addResult(result);
  }
}
const recording = { start: ({ controller }) => controller.subscribe(record) };

/** It never answers, so no feat is counted. */
const solver = { askOnce: () => new Promise(() => undefined) };

function openOn(today = TODAY, settings = {}) {
  const app = openApp({ features: [recording, friends, review], settings, solver });
  app.now.today = today;
  app.wait(0);
  return app;
}

const streakOf = async (app) => streakOn((await readDailyRecord()).dailyRuns, app.state.today);
const until = (check) => vi.waitFor(check, PATIENCE);

async function winDaily(app, date, seconds = 0) {
  await openDaily(app.controller, date);
  const [first, ...rest] = dailyOf(date).moves;
  app.play(first);
  app.wait(seconds * 1000);
  app.play(...rest);
  app.send('close-sheet');
  await flushResults();
}

describe('the Daily', () => {
  it('counts when it is opened before midnight and begun after', async () => {
    const app = openOn('2030-02-10');
    await openDaily(app.controller, '2030-02-10');
    app.now.today = '2030-02-11';
    app.play(...dailyOf('2030-02-10').moves);
    app.send('switch', { slot: 'ordinary' });
    expect(await streakOf(app)).toBe(1);
  });

  it('says when yesterday’s can still save the streak', async () => {
    addResult(dailyWin('2030-03-08'));
    const app = openOn('2030-03-10');
    await openDaily(app.controller, '2030-03-10');
    expect(app.notice).toContain('Yesterday’s can still save your streak.');
    app.act(app.screen.view.notice.buttons[0]);
    await until(() => expect(app.game.kind.date).toBe('2030-03-09'));
    expect(app.notice).not.toContain('Yesterday');
  });

  it('once won opens its result, and playing again costs no game and no loss', async () => {
    const today = '2030-04-10';
    const app = openOn(today);
    await winDaily(app, today, 90);
    const win = app.game;
    await openDaily(app.controller, addDays(today, -3));
    app.play('s');
    const underWay = app.game;
    app.act(DAILY);
    await until(() => expect(app.heard('panel-wanted')[0].request.load).toBe(calendarSheet));
    expect(await readDailyWin(app.state, today)).toMatchObject({ id: win.id, elapsedMs: 90_000 });

    for (let again = 0; again < 2; again++) {
      playDailyAgain(app.controller, win);
      expect(app.game).toMatchObject({
        start: win.start,
        kind: { name: 'tryout' },
        step: { count: 0 },
      });
      app.play('s');
    }
    expect(app.state.games.daily.id).toBe(underWay.id);
    expect(app.heard('lost').filter(({ game }) => game.kind.name !== 'tryout')).toEqual([]);
  });
});

describe('a challenge', () => {
  /** A friend's win on the cards of a past Daily, which nothing else here plays. */
  function linkFrom(name, date, more = {}) {
    const { number, moves } = dailyOf(date);
    const record = { start: number, rules: DEFAULT_RULES, moves };
    return readKeptLink({ link: makeShortLink({ record, name, seconds: 100, ...more }) });
  }
  const takeUp = (app, link) =>
    app.send('begin', { game: dealOf(link.record.start, {}, { challenge: challengeOf(link) }) });
  const waitingFrom = async (...names) =>
    (await readWaiting())
      .map(({ challenge }) => challenge.name)
      .filter((name) => names.includes(name));
  const outcomesWith = async (friend) =>
    [...(await matches.all()).values()]
      .filter(({ name }) => name === friend)
      .map(({ outcome }) => outcome);

  it('waits once however often it is opened, and comes back after it was removed', async () => {
    const [app, link] = [openOn(), linkFrom('Ana', '2031-01-01')];
    await openChallenge(app.controller, { link });
    await openChallenge(app.controller, { link });
    takeUp(app, link);
    app.send('begin', { game: dealOf(5) });
    await until(async () => expect(await waitingFrom('Ana')).toEqual(['Ana']));
    await removeWaiting(challengeKey(link, challengeOf(link)));
    expect(await waitingFrom('Ana')).toEqual([]);
    await openChallenge(app.controller, { link });
    await until(async () => expect(await waitingFrom('Ana')).toEqual(['Ana']));
  });

  it('is lost when its game is given up, offers the answer, and only that try is tallied', async () => {
    const [app, link] = [openOn(), linkFrom('Bo', '2031-01-02')];
    await openChallenge(app.controller, { link });
    takeUp(app, link);
    app.play('s');
    app.send('begin', { game: dealOf(5), ending: app.game });
    await until(() => expect(app.heard('panel-wanted')).toHaveLength(2));
    await until(async () => expect(await outcomesWith('Bo')).toEqual(['lost']));
    takeUp(app, link);
    app.play('s');
    app.wait(40_000);
    app.send('restart', { game: app.game, nextId: 'again' });
    app.play(...link.record.moves);
    expect([await outcomesWith('Bo'), await waitingFrom('Bo')]).toEqual([['lost'], []]);
  });

  it('on a Daily is answered by the one win, whether it came before that or after', async () => {
    const today = '2031-02-01';
    const app = openOn(today);
    await openChallenge(app.controller, { link: linkFrom('Cy', today, { seconds: 60 }) });
    await until(async () => expect(await waitingFrom('Cy')).toEqual(['Cy']));
    await winDaily(app, today, 80);
    await openChallenge(app.controller, { link: linkFrom('Di', today) });
    await openChallenge(app.controller, { link: linkFrom('Me', today, { seconds: 80 }) });
    await until(async () =>
      expect(await Promise.all(['Cy', 'Di', 'Me'].map(outcomesWith))).toEqual([
        ['lost'],
        ['won'],
        [],
      ]),
    );
    expect(await waitingFrom('Cy', 'Di', 'Me')).toEqual([]);
  });

  it('that was watched is help for a game under way, and for one opened later in any way', async () => {
    const [app, link] = [openOn(), linkFrom('Ed', '2031-03-01')];
    app.send('begin', { game: dealOf(link.record.start) });
    app.play('s');
    void watchLink(app.services, link);
    expect([app.state.mode.kind, app.game.aids]).toEqual(['replaying', ['watch']]);

    const later = openOn('2031-03-01');
    await openDaily(later.controller, '2031-03-01');
    await until(() => expect(later.game.aids).toEqual(['watch']));
  });

  it('that is answered counts once for its sender, and not for an onlooker', async () => {
    const answers = { name: 'Flo', moves: 99, score: 99_999, seconds: 31 };
    const link = linkFrom('Gus', '2031-04-01', { answers });
    await openChallenge(openOn(TODAY, { playerName: 'Hal' }).controller, { link });
    expect(await outcomesWith('Gus')).toEqual([]);
    const { controller } = openOn(TODAY, { playerName: 'Flo ' });
    await openChallenge(controller, { link });
    await openChallenge(controller, { link });
    await until(async () => expect(await outcomesWith('Gus')).toEqual(['won']));
  });
});

it('tells of an achievement from the puzzles once, with the next game, and dates it', async () => {
  const app = openApp({ features: [achievements] });
  await solvedPuzzles.add('1', { date: TODAY });
  const { number, moves } = dailyOf('2032-01-01');
  app.send('begin', { game: dealOf(number) });
  app.play(...moves);
  app.send('begin', { game: dealOf(5) });
  await until(() => expect(app.notice).toBe('New achievement: Puzzled no more'));
  expect(await earnedDates.all()).toEqual(new Map([['first-puzzle', TODAY]]));
});
