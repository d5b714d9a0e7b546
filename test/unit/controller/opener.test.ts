import { expect, it } from 'vitest';
import { Opener } from '../../../src/controller/opener.ts';
import { withAid } from '../../../src/engine/game.ts';
import { openTab } from './tab.ts';

it.each([
  ['#daily', '#daily', ['solution']],
  ['5', 'deal=5', ['solution']],
  ['6', '7', []],
])(
  'after help before the first move of %s, opening %s has the aids %j',
  async (first, next, aids) => {
    const tab = await openTab();
    const opener = new Opener(tab);
    await opener.open(first);
    tab.games.put(withAid(tab.games.current, 'solution'));
    await opener.open(next);
    expect(tab.games.current.aids).toEqual(aids);
  },
);
