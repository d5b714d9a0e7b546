import { describe, expect, test } from 'vitest';
import { toLog } from '../../../src/records/log.ts';
import { planRestore } from '../../../src/records/restore.ts';
import { bankOf, counted } from '../../../src/records/statistics.ts';
import { loss, played, reset, vegas, win } from './samples.ts';

const holding = (entries, games = []) => ({ entries, games });

describe('the plan for a restore', () => {
  test('counts the results that are new, a win over a loss among them', () => {
    const [both, lost] = [win(), loss()];
    const backup = holding([both, win({ id: lost.id }), loss(), reset('bank')]);
    expect(planRestore(backup, holding([both, lost, win()]))).toMatchObject({
      results: 3,
      newResults: 2,
    });
  });

  const game = played('deal=1&moves=s.s', { id: 'theirs' });
  const other = played('deal=2&moves=s', { id: 'ours' });
  const earlier = played('deal=1&moves=s', { id: 'theirs' });

  test.each([
    ['a game with no move', holding([], [played('deal=2')]), [{ game }]],
    ['a Daily game', holding([], [{ ...other, daily: '2027-03-10' }]), [{ game }]],
    ['another game', holding([], [other]), [{ game, rival: other }]],
    ['the same game at another move', holding([], [earlier]), [{ game, rival: earlier }]],
    ['the same game', holding([], [{ ...game, elapsedMs: 9 }]), []],
    ['the result of that game', holding([loss({ id: 'theirs' })], [other]), []],
  ])('places a game under way on a device with %s', (_, device, arrivals) => {
    expect(planRestore(holding([], [game]), device).arrivals).toEqual(arrivals);
  });

  test('offers to undo the resets made since the backup, and no older one', () => {
    const saved = [win(), reset('statistics'), vegas('win', 208)];
    const here = [...saved, reset('statistics'), reset('bank'), loss()];
    const { undoResets } = planRestore(holding(saved), holding(here));
    const log = toLog([...undoResets, ...here]);
    expect([counted(log, {}).length, bankOf(log)]).toEqual([2, 208]);
    expect(planRestore(holding(here), holding([...here, ...undoResets])).undoResets).toEqual([]);
  });

  test('offers to undo a reset in the backup that would hide the games here', () => {
    const [here, theirs] = [win(), reset('statistics')];
    const { undoResets } = planRestore(holding([theirs, reset('bank')]), holding([here]));
    expect(undoResets).toEqual([{ ...theirs, undone: true }]);
  });
});
