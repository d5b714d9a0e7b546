import { beforeEach, describe, expect, it } from 'vitest';
import { Advisor } from '../../../src/controller/advisor.ts';
import { gameOnDeal } from '../../../src/controller/dealer.ts';
import { Playback } from '../../../src/controller/playback.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { openTab } from './tab.ts';

const ANSWERS = {
  outlook: { stuck: false },
  hint: { move: 's', reason: { kind: 'turn' }, verdict: 'winnable' },
  verdict: { verdict: 'lost', line: [] },
  review: { kind: 'losing-move', index: 0 },
};

let tab, advisor;

beforeEach(async () => {
  tab = await openTab();
  tab.games.restore(gameOnDeal(2, DEFAULT_RULES));
  tab.turn();
  advisor = new Advisor(tab, { ask: async (kind) => ANSWERS[kind] });
});

describe.each(['hint', 'verdict', 'rewind'])('the answer to %s', (request) => {
  const ask = () => advisor[request](tab.games.current.step);

  it('is shown, and counts as help', async () => {
    await ask();
    expect(tab.marks.value.notice).toBeDefined();
    expect(tab.games.current.aids).toEqual([request]);
  });

  it.each([
    ['a move', () => tab.turn()],
    [
      'a playback has opened',
      () => {
        const timeline = { start: 2, steps: [tab.games.current.step], captions: {} };
        void new Playback(new EventTarget(), tab.marks).open(timeline, 0, false);
      },
    ],
  ])('does nothing after %s', async (_, interrupt) => {
    const answered = ask();
    interrupt();
    const game = tab.games.current;
    await answered;
    expect(tab.games.current).toEqual(game);
    expect([tab.marks.value.notice, tab.marks.value.highlights]).toEqual([undefined, undefined]);
  });
});
