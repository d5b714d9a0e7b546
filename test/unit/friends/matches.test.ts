import { describe, expect, it, vi } from 'vitest';
import { makeLink } from '../../../src/engine/link.ts';
import { makeShortLink } from '../../../src/engine/short-link.ts';
import { keysOf, senderOf } from '../../../src/features/friends/tries.ts';
import { describeLaterWin } from '../../../src/features/friends/words.ts';
import { resultOf } from '../../../src/records/result.ts';
import { fixture } from '../../fixtures/fixtures.ts';
import { dailyOf } from '../../support/dailies.ts';
import { WON_GAME } from '../../support/won-game.ts';
import { friend, linkIn } from './friend.ts';

const { moves } = WON_GAME;
const deal = (player, rules) => player.deal(26, { draw: 3, ...rules });

async function winner(seconds, rules) {
  const player = await friend();
  deal(player, rules);
  await player.play(moves, seconds);
  return player;
}

async function answerer(challenge, seconds) {
  const player = await friend();
  await player.open(challenge);
  deal(player);
  await player.play(moves, seconds);
  return player;
}

describe('a match', () => {
  it('is nothing to an onlooker, even where no one has a name', async () => {
    const answer = await (await answerer(await (await winner(100)).post(), 50)).answer();
    const onlooker = await friend();
    const { me, others } = await onlooker.open(answer);
    expect([me, others.map(({ first }) => first.seconds)]).toEqual([undefined, [100, 50]]);
    expect(await onlooker.friends()).toEqual({ waiting: [], waitingCount: 0, matches: [] });
  });

  it('is one, however often and with whatever name its games are sent', async () => {
    const ana = await winner(100);
    const ben = await answerer(await ana.post(), 50);
    for (const link of [await ana.post('Ana'), makeLink(linkIn(await ana.post()))])
      await ben.open(link);
    for (const name of [undefined, 'Ben', undefined]) {
      await ana.open(await ben.answer(name));
      await ana.open(await ben.post(name));
    }
    expect([await ana.tallies(), await ben.tallies()]).toEqual([
      [['Ben', 0, 1, 0]],
      [['Ana', 1, 0, 0]],
    ]);
  });

  it('is two where two unnamed friends answer, even if they give up alike', async () => {
    const ana = await winner(100);
    for (const player of [await friend(), await friend()]) {
      await player.open(await ana.post());
      deal(player);
      await player.play(['s']);
      await player.giveUp();
      await ana.open(await player.answer());
    }
    expect(await ana.tallies()).toEqual([[undefined, 2, 0, 0]]);
  });

  it.each([
    ['giving up', 'standard', (ben) => ben.giveUp().then(() => deal(ben)), 'the second try'],
    ['Restart', 'standard', (ben) => ben.restart(), 'a later try'],
    [
      'cashing out',
      'vegas',
      (ben) => [ben.app.send('cash-out'), deal(ben, { scoring: 'vegas' })],
      'the second try',
    ],
  ])(
    'is lost by %s, and both sides see that the win came later',
    async (_, scoring, end, words) => {
      const [ana, ben] = [await winner(100, { scoring }), await friend()];
      await ben.open(await ana.post('Ana'));
      deal(ben, { scoring });
      await ben.play(['s']);
      expect(await ben.tallies()).toEqual([]);
      await end(ben);
      expect(await ben.tallies()).toEqual([['Ana', 0, 1, 0]]);
      await ben.play(moves, 40);
      await ana.open(await ben.post('Ben'));
      const [his] = (await ana.open(await ben.answer('Ben'))).others;
      expect([await ana.tallies(), await ben.tallies()]).toEqual([
        [['Ben', 1, 0, 0]],
        [['Ana', 0, 1, 0]],
      ]);
      expect(describeLaterWin(his, 'Ben')).toBe(`Ben won on ${words}, but the first counts.`);
    },
  );

  it('is never against oneself', async () => {
    const ana = await winner(100);
    expect(await ana.open(await ana.post('Someone else'))).toMatchObject({
      me: { first: { seconds: 100 } },
      others: [],
    });
    expect(await ana.friends()).toMatchObject({ waitingCount: 0, matches: [] });
  });

  it('is a tie on both devices where the two games are the very same', async () => {
    const ana = await winner(100);
    const ben = await answerer(await ana.post('Ana'), 100);
    for (const player of [ana, ben]) await player.open(await ben.answer('Ben'));
    expect([await ana.tallies(), await ben.tallies()]).toEqual([
      [['Ben', 0, 0, 1]],
      [['Ana', 0, 0, 1]],
    ]);
  });

  it('follows the log, for every challenge on the deal, when one tab loses what another wins', async () => {
    const ben = await friend();
    await ben.open(await (await winner(100)).post('Ana'));
    await ben.open(await (await winner(40)).post('Cy'));
    deal(ben);
    await ben.play(moves.slice(0, -1), 50);
    ben.addResult(resultOf(ben.app.game, 1, '2026-03-01'));
    await ben.flushResults();
    await ben.play(moves.slice(-1));
    expect((await ben.tallies()).sort()).toEqual([
      ['Ana', 1, 0, 0],
      ['Cy', 0, 1, 0],
    ]);
    expect((await ben.readMatchesOf(ben.app.state, ben.app.game)).matches).toHaveLength(2);
  });

  it('waits for a game under the same rules', async () => {
    const ben = await winner(50, { scoring: 'vegas' });
    await ben.open(await (await winner(100)).post());
    expect(await ben.friends()).toMatchObject({ waitingCount: 1, matches: [] });
  });

  it('can be removed, and comes back with its link', async () => {
    const challenge = await (await winner(100)).post('Ana');
    const ben = await answerer(challenge, 50);
    await ben.removeMessages((await ben.friends()).matches[0].ids);
    expect(await ben.friends()).toMatchObject({ waitingCount: 0, matches: [] });
    await ben.open(challenge);
    expect(await ben.tallies()).toEqual([['Ana', 1, 0, 0]]);
  });
});

it('reads only the challenges that are shown, of 3,000 that wait', async () => {
  const link = await (await winner(100)).post('Ana');
  const sender = senderOf(linkIn(link));
  const facts = Array.from({ length: 3000 }, (_, at) => {
    const id = `deal=${1000 + at}&draw=1&scoring=standard ${at} x ${keysOf(sender)}`;
    const value = { link, date: '2026-03-01', friend: sender };
    return [['friend-link', id], { kind: 'friend-link', id, value }];
  });
  const ben = await friend({ 'klondike-facts': facts });
  const getAll = vi.spyOn(IDBObjectStore.prototype, 'getAll');
  const { waiting, waitingCount } = await ben.friends(20);
  const read = getAll.mock.results.flatMap(({ value }) => value.result);
  getAll.mockRestore();
  expect([waitingCount, waiting.length, waiting[0].deal, read.length]).toEqual([
    3000, 20, 3999, 20,
  ]);
});

describe('what version 1.1 wrote', () => {
  const { links, ...devices } = fixture('friends-1');

  it.each([
    ['ana', 'Ben', 0],
    ['ben', 'Ana', 1],
  ])(
    'keeps the tally of %s, whichever of its links is opened again',
    async (who, other, waiting) => {
      const player = await friend(devices[who].databases);
      const expected = [[other, ...devices[who].shown]];
      expect(await player.tallies()).toEqual(expected);
      for (const link of Object.values(links)) await player.open(link);
      expect([await player.tallies(), (await player.friends()).waitingCount]).toEqual([
        expected,
        waiting,
      ]);
    },
  );

  it('gives the same answer again, and takes up a challenge that still waits', async () => {
    const [ana, ben] = [await friend(devices.ana.databases), await friend(devices.ben.databases)];
    const { challenge, played } = await ben.open(links.givenUp);
    expect(makeShortLink({ ...ben.answerOf(challenge, played), name: 'Ben' })).toBe(
      links.givenUpAnswer,
    );
    const { number, moves } = dailyOf('2026-06-02');
    ben.deal(number);
    await ben.play(moves, 60);
    await ana.open(await ben.answer('Ben'));
    expect([await ana.tallies(), await ben.tallies()]).toEqual([
      [['Ben', 1, 2, 0]],
      [['Ana', 2, 1, 0]],
    ]);
  });

  it('counts an old answer once for its challenger, and not for an onlooker', async () => {
    const ana = await friend({ 'klondike-results': devices.ana.databases['klondike-results'] });
    const onlooker = await friend();
    for (const player of [ana, onlooker, ana])
      for (const link of [links.wonAnswer, links.givenUpAnswer]) await player.open(link);
    expect([await ana.tallies(), await onlooker.tallies()]).toEqual([[['Ben', 1, 1, 0]], []]);
  });
});
