import { describe, expect, it } from 'vitest';
import { makeBoard } from '../../../src/engine/board-writer.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { gradeDeal } from '../../../src/solver/difficulty.ts';
import { dealt } from '../advice/games.ts';
import { klondike } from '../cli/klondike.ts';

describe('deal', () => {
  it('prints different deals of a grade, the same for the same seed', async () => {
    const run = (seed) => klondike(`deal --difficulty easy --count 2 --seed ${seed} --json`);
    const { lines, status } = await run(5);
    expect([status, new Set(lines.map(({ deal }) => deal)).size]).toEqual([0, 2]);
    for (const { deal, difficulty } of lines) {
      expect([difficulty, gradeDeal(deal, DEFAULT_RULES)]).toEqual(['easy', 'easy']);
    }
    expect((await run(5)).lines).toEqual(lines);
    expect((await run(6)).lines).not.toEqual(lines);
  });

  it('prints with --fair what following fair hints wins', async () => {
    const rules = '--passes 3 --json';
    const [{ deal }] = (await klondike(`deal --fair --seed 0 ${rules}`)).lines;
    expect((await klondike(`hint ${deal} --fair --follow ${rules}`)).lines[0].won).toBe(true);
  });

  it.each([
    ['deal 5', 'only options, not “5”'],
    ['deal --count 0', '--count takes a whole number from 1'],
    ['deal --seed 4294967296', '--seed takes a whole number from 0 to 4294967295'],
    ['deal --difficulty brutal', 'takes any, easy, medium or hard, not “brutal”'],
    ['deal --passes 1 --difficulty medium', 'takes any, easy or hard, not “medium”'],
    ['deal --draw 2', '“draw” cannot be “2”'],
  ])('refuses %s', async (args, cause) => {
    const { status, out, err } = await klondike(args);
    expect([status, out, err]).toEqual([2, '', expect.stringContaining(cause)]);
  });
});

describe('hint --fair', () => {
  it('adds the chance', async () => {
    const [fair] = (await klondike('hint 2 --fair --json')).lines;
    expect(Object.keys(fair)).toEqual(['move', 'reason', 'chance']);
    expect(fair.chance).toBeGreaterThan(0);
    expect(fair.chance).toBeLessThan(1);
    expect((await klondike('hint 2 --fair')).out).toContain(`${Math.round(100 * fair.chance)}%`);
  });

  it.each([1, 2, 3])('answers deal %i typed with ?? as it does the deal itself', async (number) => {
    const input = makeBoard(dealt(number).position)
      .replaceAll(/<..>/g, '<??>')
      .replace(/Talon:.*/, `Talon:${' ??'.repeat(24)}`);
    const { lines } = await klondike('hint --fair --board - --json', { input });
    expect(lines).toEqual((await klondike(`hint ${number} --fair --json`)).lines);
    expect(lines[0].move).toEqual(expect.any(String));
  });
});
