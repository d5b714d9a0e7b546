import { expect } from 'chai';
import { deal } from '../../src/engine/deal.ts';
import { WIN } from '../../src/engine/goal.ts';
import { isWon } from '../../src/engine/position.ts';
import { replay } from '../../src/engine/replay.ts';
import { DEFAULT_RULES } from '../../src/engine/rules.ts';
import { shorten } from '../../src/solver/shorten.ts';
import { solve } from '../../src/solver/solve.ts';
import { SolverClient } from '../../src/solver/worker/client.ts';
import { ANSWERERS } from '../../src/solver/worker/queries.ts';

const rules = DEFAULT_RULES;
const record = (start, moves = []) => ({ start, rules, moves });
const wins = (start, moves) => isWon(replay(record(start, moves)).value.position);

describe('the solver in a real worker', () => {
  it('answers every query as the page would', async () => {
    const { line } = solve(deal(2, rules));
    const nearlyWon = record(2, shorten(deal(2, rules), line).slice(0, -12));
    const order = { rules, fair: false, difficulty: 'any', seed: 1, exclude: [] };
    const query = { record: nearlyWon, position: replay(nearlyWon).value.position, ...order };
    query.review = ANSWERERS.review(query);
    Object.assign(query, { slip: { kind: 'missed' }, tried: [], deals: [{ deal: 2, rules }] });
    Object.assign(query, { goal: WIN, limit: null, known: [] });

    const client = new SolverClient();
    const names = Object.keys(ANSWERERS);
    const answers = await Promise.all(names.map((name) => client.attempt(name, query)));
    for (const [at, name] of names.entries()) {
      expect(answers[at], name).to.deep.equal({ ok: true, value: ANSWERERS[name](query) });
    }
  });

  it('goes on to the longest search for a hint that would be a guess', async () => {
    const { plan } = await new SolverClient().ask('hint', { record: record(7211) });
    expect(wins(7211, plan)).to.equal(true);
  });

  it('answers again after a cancelled query, and after its worker is killed', async () => {
    const workers = [];
    const url = new URL('../../src/solver/worker/worker.ts', import.meta.url);
    const client = new SolverClient(
      () => workers[workers.push(new Worker(url, { type: 'module' })) - 1],
    );
    const verdictOf = (number, signal) => client.ask('verdict', { record: record(number) }, signal);

    const control = new AbortController();
    const cancelled = verdictOf(2, control.signal);
    control.abort();
    expect(await cancelled).to.equal(undefined);
    expect((await verdictOf(1)).verdict).to.equal('lost');
    workers.at(-1).terminate();
    expect((await verdictOf(2)).verdict).to.equal('winnable');
  });
});
