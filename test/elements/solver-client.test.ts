import { expect } from 'chai';
import { deal } from '../../src/engine/deal.ts';
import { isWon } from '../../src/engine/position.ts';
import { replay } from '../../src/engine/replay.ts';
import { DEFAULT_RULES } from '../../src/engine/rules.ts';
import { SolverClient } from '../../src/solver/worker/client.ts';

const rules = DEFAULT_RULES;
const record = (start, moves = []) => ({ start, rules, moves });
const wins = (start, moves) => isWon(replay(record(start, moves)).value.position);

describe('the solver in a real worker', () => {
  it('answers every kind of question at once', async () => {
    const client = new SolverClient();
    const position = deal(2, rules);
    const [outlook, verdict, hint, review, proved] = await Promise.all([
      client.ask('outlook', { position }),
      client.ask('verdict', { record: record(2) }),
      client.ask('hint', { record: record(2) }),
      client.ask('review', { record: record(1) }),
      client.ask('deal', { rules, fair: false, difficulty: 'any', seed: 1, exclude: [] }),
    ]);
    expect(outlook).to.deep.equal({ stuck: false });
    expect(wins(2, verdict.line)).to.equal(true);
    expect(wins(2, hint.plan)).to.equal(true);
    expect(review.kind).to.equal('never-winnable');
    expect(wins(proved.deal, proved.plan)).to.equal(true);
  });

  it('answers again after a cancelled question, and after its worker is killed', async () => {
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
