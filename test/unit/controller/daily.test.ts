// These tests share one device's storage, so each has days or a sender of its own.
import 'fake-indexeddb/auto';
import { describe, expect, it, vi } from 'vitest';
import * as achievements from '../../../src/features/achievements/telling.ts';
import * as offering from '../../../src/features/daily/offer.ts';
import { gameRows } from '../../../src/features/daily/games-row.ts';
import * as friends from '../../../src/features/friends/opening.ts';
import { openText } from '../../../src/features/open-deal/opening.ts';
import { dailyDeal, firstDealOf } from '../../../src/solver/deals/daily.ts';
import {
  openDaily,
  playDailyAgain,
  readDailyRecord,
  readDailyWin,
} from '../../../src/features/daily/opening.ts';
import { calendarSheet, DAILY, launch } from '../../../src/features/daily/index.ts';
import * as review from '../../../src/features/review/feats.ts';
import { streakOn } from '../../../src/records/daily.ts';
import { all } from '../../../src/app/happenings.ts';
import { addDays } from '../../../src/engine/dates.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { makeShortLink } from '../../../src/engine/short-link.ts';
import { resultOf } from '../../../src/records/result.ts';
import { earnedDates } from '../../../src/features/achievements/counts.ts';
import { readKeptLink } from '../../../src/features/friends/store.ts';
import { solvedPuzzles } from '../../../src/features/journey/progress.ts';
import { addResult, flushResults } from '../../../src/storage/unsaved-results.ts';
import { dailyOf } from '../../support/dailies.ts';
import { dailyWin } from '../records/samples.ts';
import { dealOf, openApp, settled, TODAY } from './app.ts';

const PATIENCE = { interval: 5, timeout: 10_000 };

function record(change) {
  for (const { game } of [...all(change, 'won'), ...all(change, 'lost')]) {
    const result = resultOf(game, Date.now(), change.after.today);
    if (result) addResult(result);
  }
}
const recording = { start: ({ controller }) => controller.subscribe(record) };

/** It never answers, so no feat is counted. */
const never = () => new Promise(() => undefined);
const solver = { askOnce: never, attempt: never, proofs: { about: () => undefined } };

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

  it('opens with nothing to press, and says where a game under way has gone', async () => {
    const app = openOn('2030-01-10');
    app.play('s');
    await openDaily(app.controller, '2030-01-10');
    expect(app.notice).toContain('Your other game waits in Games.');
    expect(app.screen.view.notice.buttons).toBeUndefined();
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

  it('once won leaves the way back to another game on its cards to a row of its own', async () => {
    const today = '2030-05-20';
    const app = openOn(today);
    await openDaily(app.controller, today);
    expect((await gameRows(app.state))[0].slot).toBe('daily');
    await winDaily(app, today);
    app.send('restart', { game: app.game, nextId: 'again' });
    app.play('s');
    expect((await gameRows(app.state))[0].slot).toBeUndefined();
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
      const begun = playDailyAgain(app.controller, win);
      expect(app.state.sheet?.question.text()).toBe(
        again ? 'Your practice game will end.' : undefined,
      );
      app.send('answer', { index: 0 });
      await begun;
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

describe('a Daily’s number', () => {
  it.each([
    ['yesterday’s', '2033-01-10', '2033-01-09', 1],
    ['tomorrow’s', '2033-02-10', '2033-02-11', 1],
    ['an earlier day’s', '2033-03-10', '2033-03-01', 0],
    ['one from outside the table', '2061-05-02', '2061-05-01', 1],
  ])('is that Daily, if it is %s', async (_, today, date, streak) => {
    const app = openOn(today);
    await openText(app.controller, `#deal=${dailyDeal(date)}`);
    expect(app.game.kind).toEqual({ name: 'daily', date });
    app.play(...dailyOf(date).moves);
    expect(await streakOf(app)).toBe(streak);
  });

  it.each([
    ['further ahead', `deal=${dailyDeal('2033-04-12')}`],
    ['with limited passes', `deal=${dailyDeal('2033-04-10')}&passes=3`],
  ])('is an ordinary game %s', async (_, link) => {
    const app = openOn('2033-04-10');
    await openText(app.controller, `#${link}`);
    expect([app.game.kind.name, link.includes(app.game.start)]).toEqual(['ordinary', true]);
  });

  it('of an earlier release, outside the table, still opens as that day’s win', async () => {
    const date = '2025-01-01';
    const day = [...Array(60).keys()]
      .map((at) => addDays(date, at))
      .find((each) => dailyDeal(each) !== firstDealOf(each));
    addResult({ ...dailyWin(day), id: 'unproved', deal: firstDealOf(day), line: 's' });
    expect((await readDailyWin(openOn().state, day)).id).toBe('unproved');
  });
});

describe('the offer at launch', () => {
  async function launchOn(today, prepare = () => undefined, saver = {}) {
    const app = openOn(today);
    await prepare(app);
    offering.start({ ...app.services, saver });
    await readDailyRecord();
    await settled();
    return app;
  }
  const buttonsOf = (app) => app.screen.view.notice?.buttons?.map((action) => action.label());

  it('deals today’s with one press, and goes with the first move', async () => {
    addResult(dailyWin('2034-01-09'));
    const [app, other] = [await launchOn('2034-01-10'), await launchOn('2034-01-10')];
    expect(app.notice).toMatch(/^1-day streak · The deal for .*10.* is ready\.$/);
    app.act('Daily deal');
    await until(() => expect(app.game.kind).toEqual({ name: 'daily', date: '2034-01-10' }));
    other.play('s');
    expect(other.notice).toBeUndefined();
  });

  it('leads with yesterday’s while that can save the streak', async () => {
    addResult(dailyWin('2034-02-08'));
    expect(buttonsOf(await launchOn('2034-02-10'))).toEqual([
      'Play yesterday’s deal',
      'Daily deal',
    ]);
    addResult(dailyWin('2034-02-10'));
    expect(buttonsOf(await launchOn('2034-02-10'))).toEqual(['Play yesterday’s deal']);
  });

  it('is not made over a won day, the Daily itself, a notice, a first visit or a link', async () => {
    addResult(dailyWin('2034-03-10'));
    const today = '2034-04-10';
    const apps = [
      await launchOn('2034-03-10'),
      await launchOn(today, (app) => openDaily(app.controller, today).then(() => app.play('s'))),
      await launchOn(today, (app) => app.send('notify', { notice: { text: () => 'Hello' } })),
      await launchOn(today, undefined, { isEmpty: true }),
      await launchOn(today, () => (launch.hasLink = true)),
    ];
    launch.hasLink = false;
    expect(apps.map(({ notice }) => notice)).toEqual([
      undefined,
      undefined,
      'Hello',
      undefined,
      undefined,
    ]);
  });

  it('gives way to a warning that comes after it', async () => {
    const app = await launchOn('2034-06-10');
    expect(buttonsOf(app)).toEqual(['Daily deal']);
    app.send('warn', { notice: { text: () => 'Storage is full' } });
    expect(app.notice).toBe('Storage is full');
  });

  it('is made on coming back the next day, over what is said of yesterday’s win', async () => {
    const app = await launchOn('2034-05-10', (app) => winDaily(app, '2034-05-10'));
    app.send('say-ending', { notice: { text: () => 'You won' } });
    app.send('visibility', { isHidden: true });
    app.now.today = '2034-05-11';
    app.send('visibility', { isHidden: false });
    await until(() => expect(buttonsOf(app)).toEqual(['Daily deal']));
  });
});

describe('a challenge', () => {
  function linkFrom(name, date) {
    const { number, moves } = dailyOf(date);
    const record = { start: number, rules: DEFAULT_RULES, moves };
    return readKeptLink(makeShortLink({ record, name, seconds: 100 }));
  }

  it('offers its answer when its game is given up', async () => {
    const [app, link] = [openOn(), linkFrom('Bo', '2031-01-02')];
    await friends.openChallenge(app.controller, { link });
    app.send('begin', {
      game: dealOf(link.record.start, {}, { challenge: { score: 1, moves: 99 } }),
    });
    app.play('s');
    app.send('begin', { game: dealOf(5), ending: app.game });
    await until(() => expect(app.heard('panel-wanted')).toHaveLength(2));
  });

  it('that was watched is help for a game under way, and for one opened later in any way', async () => {
    const [app, link] = [openOn(), linkFrom('Ed', '2031-03-01')];
    app.send('begin', { game: dealOf(link.record.start) });
    app.play('s');
    void friends.watchLink(app.services, link);
    expect([app.state.mode.kind, app.game.aids]).toEqual(['replaying', ['watch']]);

    const later = openOn('2031-03-01');
    await openDaily(later.controller, '2031-03-01');
    await until(() => expect(later.game.aids).toEqual(['watch']));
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
