// Three devices play one Daily and pass its links round. The model knows only who has played what.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addDays } from '../../../src/engine/dates.ts';
import { makeShortLink } from '../../../src/engine/short-link.ts';
import { isMatch } from '../../../src/features/friends/matches.ts';
import { cardsOf } from '../../../src/features/friends/tries.ts';
import { dailyOf } from '../../support/dailies.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { dealOf } from '../controller/app.ts';
import { friend, linkIn } from './friend.ts';

const NAMES = ['Ana', 'Ben', 'Ana'];
const RUNS = Number(process.env.RUNS ?? 12);

const step = fc.record({
  who: fc.nat(2),
  does: fc.constantFrom(
    'win',
    'give up',
    'restart',
    'post',
    'post',
    'answer',
    'answer',
    'open',
    'open',
    'open',
  ),
  isNamed: fc.boolean(),
  which: fc.nat(99),
});

it('has both sides agree on every match, and gives an onlooker none', async () => {
  const players = [await friend(), await friend(), await friend()];
  const seen = { won: 0, lost: 0, tied: 0, answers: 0, onlookers: 0 };
  let date = '2027-01-01';

  async function run(steps) {
    date = addDays(date, 1);
    const { number, moves } = dailyOf(date);
    const cards = cardsOf({ record: { start: number, rules: DEFAULT_RULES, moves: [] } });
    /** The seconds of each player's first try, or Infinity if it was not won. */
    const firsts = [];
    const [wins, heardFrom, sent] = [[], players.map(() => new Set()), []];
    // No two wins take the same time, and the faster always scores more.
    const times = Array.from({ length: 60 }, (_, at) => 40 + ((at * 23) % 60));

    async function read(who) {
      const player = players[who];
      const played = await player.readPlayed(player.app.state, cards);
      return { played, challenges: await player.readChallengesOn(cards, played) };
    }
    const timeOf = ({ first }) => (first.isWon ? first.seconds : Infinity);

    async function play(who, does) {
      const player = players[who];
      const { app } = player;
      const isRestarted = app.game.start === number && app.game.step.count === 0;
      const game = dealOf(number, {}, { kind: { name: 'daily', date } });
      if (!isRestarted) app.send('begin', { game, ending: app.state.games.daily });
      const seconds = does === 'win' ? times.pop() : Infinity;
      firsts[who] ??= seconds;
      await player.play(does === 'win' ? moves : ['s'], does === 'win' ? seconds : 0);
      if (does === 'win') wins[who] = app.game;
      if (does === 'restart') player.restart();
      if (does === 'give up')
        app.send('begin', { game: { ...game, id: `${game.id}+` }, ending: app.game });
    }

    function send(from, link, to) {
      const text = makeShortLink(link);
      if (!sent.some((each) => each.text === text))
        sent.push({ from, to, text, link: linkIn(text) });
    }

    async function post(who, name) {
      const shares = wins[who]
        ? await players[who].readShares(players[who].app.state, wins[who])
        : [];
      const link = shares.find(({ kind }) => kind === 'challenge')?.link;
      if (link) send(who, { ...link, name });
    }

    async function answer(who, name, which) {
      const { challenges, played } = await read(who);
      const matches = challenges.filter(isMatch);
      const match = matches[which % matches.length];
      const link = match && players[who].answerOf(match, played);
      if (!link) return;
      const to = sent.find(({ text }) => text === match.messages[0].link).from;
      send(who, { ...link, name }, to);
      seen.answers++;
    }

    async function open(who, { from, to = who, link }) {
      await players[who].receive(players[who].app.state, link);
      if (from !== who && to === who) heardFrom[who].add(from);
      else if (from !== who) seen.onlookers++;
    }

    async function check(who) {
      const { challenges } = await read(who);
      const outcomeAgainst = (other) => {
        if (firsts[who] === undefined) return undefined;
        return ['won', 'tied', 'lost'][
          1 + Number(firsts[who] > firsts[other]) - Number(firsts[who] < firsts[other])
        ];
      };
      expect(
        challenges.map(({ friend, outcome }) => `${timeOf(friend)} ${outcome}`).sort(),
      ).toEqual(
        [...heardFrom[who]].map((other) => `${firsts[other]} ${outcomeAgainst(other)}`).sort(),
      );
      return challenges;
    }

    for (const { who, does, isNamed, which } of steps) {
      const name = isNamed ? NAMES[who] : undefined;
      if (does === 'post') await post(who, name);
      else if (does === 'answer') await answer(who, name, which);
      else if (does !== 'open') await play(who, does);
      else if (sent.length > 0) await open(who, sent[which % sent.length]);
      await check(who);
    }
    for (const who of [0, 1, 2]) {
      for (const link of [...sent, ...sent.toReversed()]) await open(who, link);
      for (const { outcome } of (await check(who)).filter(isMatch)) seen[outcome]++;
    }
  }

  const steps = fc.array(step, { minLength: 25, maxLength: 45 });
  await fc.assert(fc.asyncProperty(steps, run), { seed: 22, numRuns: RUNS, endOnFailure: true });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(3);
  const tallied = await Promise.all(
    players.map(async (player) => (await player.friends()).matches),
  );
  expect(tallied.flat()).toHaveLength(seen.won + seen.lost + seen.tied);
});
