import { describe, expect, it } from 'vitest';
import {
  chooseDraw,
  chooseLevel,
  chooseVegas,
  levelOf,
  levelsOffered,
} from '../../../src/features/games/choice.ts';
import { rowsOf } from '../../../src/features/games/rows.ts';
import { toSettings } from '../../../src/settings/settings.ts';
import { DAILY_KIND, dealOf, openApp } from './app.ts';

describe('the choices in Games', () => {
  it.each([
    [{}, 'random'],
    [{ difficulty: 'hard' }, 'hard'],
    [{ difficulty: 'easy', winnableOnly: false }, 'random'],
    [{ difficulty: 'medium', passes: 1 }, 'hard'],
  ])('show the stored settings %j as what they deal', (stored, level) =>
    expect(levelOf(toSettings(stored))).toBe(level),
  );

  it('give each level that is offered, whatever was stored', () => {
    for (const stored of [{}, { winnableOnly: false }, { passes: 1 }, { draw: 3, passes: 1 }])
      for (const level of levelsOffered(toSettings(stored)))
        expect(levelOf(toSettings({ ...stored, ...chooseLevel(level) }))).toBe(level);
  });

  it('give Vegas the casino’s limit in either draw, and leave any other limit', () => {
    const vegas = toSettings(chooseVegas(toSettings({}), true));
    expect(vegas).toMatchObject({ scoring: 'vegas', passes: 1, showBank: true });
    expect(chooseDraw(vegas, 3)).toEqual({ draw: 3, passes: 3 });
    expect(chooseDraw({ ...vegas, passes: 'unlimited' }, 3)).toEqual({ draw: 3 });
    expect(chooseVegas(vegas, false)).toEqual({ scoring: 'standard', passes: 'unlimited' });
  });
});

describe('the rows of Games', () => {
  const rows = (app, offered = []) =>
    rowsOf(app.state, offered, ({ kind }) => (kind.name === 'puzzle' ? 'Puzzle' : undefined));

  it('lead back to every game that was left', () => {
    const app = openApp();
    for (const kind of [{ name: 'tryout' }, { name: 'puzzle', number: 0 }, DAILY_KIND.kind]) {
      app.play('s');
      app.send('begin', { game: dealOf(2, {}, { kind }) });
    }
    const left = rows(app);
    expect(left.map(({ action }) => action.label())).toEqual([
      'Your other game',
      'Puzzle',
      'Your practice game',
    ]);
    app.act(left[2].action);
    expect([app.game.kind.name, app.game.step.count]).toEqual(['tryout', 1]);
  });

  it('mark a feature’s own row as under way, and add no second', () => {
    const app = openApp({ game: dealOf(2, {}, DAILY_KIND) });
    const offered = [{ slot: 'daily' }];
    expect(rows(app, offered)).toEqual([{ slot: 'daily', isUnderWay: false }]);
    app.play('s');
    app.send('begin', { game: dealOf(1) });
    expect(rows(app, offered)).toEqual([{ slot: 'daily', isUnderWay: true }]);
  });
});
