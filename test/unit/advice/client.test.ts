import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { SolverClient } from '../../../src/solver/worker/client.ts';

class FakeWorker {
  asked = [];
  ended = false;
  postMessage(request) {
    this.asked.push(request.query);
  }
  terminate() {
    this.ended = true;
  }
  start() {
    this.onmessage?.({ data: 'started' });
  }
  answer(answer) {
    this.onmessage?.({ data: { answer } });
  }
}

let workers;
let client;

beforeEach(() => {
  vi.useFakeTimers();
  workers = [];
  client = new SolverClient(() => workers[workers.push(new FakeWorker()) - 1]);
});

afterEach(() => vi.useRealTimers());

function askAndStart(name, query, signal) {
  const asked = client.ask(name, query, signal);
  workers.at(-1).start();
  return asked;
}

describe('the client', () => {
  it('starts a worker on demand, answers in order, and then runs no timer', async () => {
    expect(workers).toHaveLength(0);
    const asked = [askAndStart('outlook', 'a'), client.ask('fair-hint', 'b')];
    workers[0].answer(1);
    workers[0].start();
    workers[0].answer(2);
    expect(await Promise.all(asked)).toEqual([1, 2]);
    expect(workers).toMatchObject([{ asked: ['a', 'b'], ended: false }]);
    expect(vi.getTimerCount()).toBe(0);
  });

  it('answers a hint while a deal and a verdict are still being searched', async () => {
    askAndStart('deal', 'a');
    askAndStart('verdict', 'b');
    const hint = askAndStart('fair-hint', 'c');
    workers[2].answer(3);
    expect(await hint).toBe(3);
  });

  it('frees the memory of a long search, and keeps the worker after a short one', () => {
    askAndStart('verdict', 'a');
    workers[0].answer(1);
    expect(workers[0].ended).toBe(false);
    askAndStart('verdict', 'b');
    vi.advanceTimersByTime(1000);
    workers[0].answer(2);
    expect(workers[0].ended).toBe(true);
  });
});

describe('an all-seeing hint', () => {
  const record = { start: 7, rules: DEFAULT_RULES, moves: [] };

  /** Asks for a hint, and has the quick worker answer it. */
  async function askQuickly(verdict) {
    const asked = client.ask('hint', { record });
    workers[0].start();
    workers[0].answer({ move: 's', verdict });
    await vi.advanceTimersByTimeAsync(0);
    return { asked };
  }

  it('needs no other worker when its short search decides', async () => {
    expect(await (await askQuickly('winnable')).asked).toMatchObject({ verdict: 'winnable' });
    expect(workers).toMatchObject([{ asked: [{ verdict: 'unknown' }] }]);
  });

  it.each(['lost', 'unknown'])('searches long only once where that says %s', async (verdict) => {
    const { asked } = await askQuickly('unknown');
    workers[1].start();
    workers[1].answer({ move: 's', verdict });
    expect(await asked).toMatchObject({ verdict });
    expect(await (await askQuickly('unknown')).asked).toMatchObject({ verdict });
    expect(workers[1].asked).toEqual([{ record, verdict: undefined }]);
  });

  it('is no guess when the long search fails', async () => {
    const { asked } = await askQuickly('unknown');
    workers[1].onerror();
    workers[2].onerror();
    expect(await asked).toBeUndefined();
  });
});

describe('a query that is asked once', () => {
  it('shares its answer, before it has come and after', async () => {
    const asked = [client.askOnce('par', 'a'), client.askOnce('par', 'a')];
    workers[0].start();
    workers[0].answer(1);
    await asked[0];
    const answers = await Promise.all([...asked, client.askOnce('par', 'a')]);
    expect(answers.map(({ value }) => value)).toEqual([1, 1, 1]);
    expect(workers.map((worker) => worker.asked)).toEqual([['a']]);
  });

  it('is asked again after a failure', async () => {
    const asked = client.askOnce('par', 'a');
    workers[0].onerror();
    workers[1].onerror();
    await asked;
    client.askOnce('par', 'a');
    expect(workers).toHaveLength(3);
  });
});

describe('a cancelled query', () => {
  it('is never answered, and a quick one costs no restart', async () => {
    const control = new AbortController();
    const stale = askAndStart('outlook', 'a', control.signal);
    control.abort();
    const fresh = client.ask('outlook', 'b');
    expect(await stale).toBeUndefined();
    workers[0].answer('for a');
    workers[0].start();
    vi.advanceTimersByTime(100);
    workers[0].answer('for b');
    expect(await fresh).toBe('for b');
    expect(workers).toHaveLength(1);
  });

  it('is not answered even if the answer is already on its way', async () => {
    const control = new AbortController();
    const stale = askAndStart('fair-hint', 'a', control.signal);
    workers[0].answer(1);
    control.abort();
    expect(await stale).toBeUndefined();
  });

  it('is stopped within 50 ms, and the next goes to a new worker', () => {
    const control = new AbortController();
    askAndStart('verdict', 'a', control.signal);
    client.ask('review', 'b');
    control.abort();
    vi.advanceTimersByTime(49);
    expect(workers).toMatchObject([{ ended: true }, { asked: ['b'], ended: false }]);
  });

  it('is stopped at once if its search has been long', () => {
    const control = new AbortController();
    askAndStart('verdict', 'a', control.signal);
    vi.advanceTimersByTime(200);
    control.abort();
    expect(workers).toMatchObject([{ ended: true }]);
    expect(vi.getTimerCount()).toBe(0);
  });

  it('does not end a worker that is still loading', () => {
    const control = new AbortController();
    client.ask('verdict', 'a', control.signal);
    control.abort();
    vi.advanceTimersByTime(5000);
    expect(workers[0].ended).toBe(false);
    workers[0].start();
    vi.advanceTimersByTime(49);
    expect(workers).toMatchObject([{ ended: true }]);
    expect(vi.getTimerCount()).toBe(0);
  });

  it('is never sent if it was still waiting', async () => {
    const control = new AbortController();
    askAndStart('fair-hint', 'a');
    const waiting = client.ask('fair-hint', 'b', control.signal);
    control.abort();
    workers[0].answer(1);
    expect(await waiting).toBeUndefined();
    expect(await client.ask('fair-hint', 'c', control.signal)).toBeUndefined();
    expect(workers[0].asked).toEqual(['a']);
  });
});

describe('when the worker dies', () => {
  it('its query goes to a new one', async () => {
    const asked = askAndStart('fair-hint', 'a');
    workers[0].onerror();
    workers[1].start();
    workers[1].answer(1);
    expect(await asked).toBe(1);
  });

  it('twice, the query is given up and the next still runs', async () => {
    const asked = askAndStart('fair-hint', 'a');
    client.ask('fair-hint', 'b');
    workers[0].onerror();
    workers[1].onerror();
    expect(await asked).toBeUndefined();
    expect(workers.map((worker) => worker.asked)).toEqual([['a'], ['a'], ['b']]);
  });

  it.each([
    ['not-started', false],
    ['died', true],
  ])('the cause is %s', async (problem, hasStarted) => {
    const asked = client.attempt('fair-hint', 'a');
    for (const index of [0, 1]) {
      if (hasStarted) workers[index].start();
      workers[index].onerror();
    }
    expect(await asked).toEqual({ ok: false, problem });
  });

  it('in silence, it is replaced', () => {
    askAndStart('fair-hint', 'a');
    workers[0].answer(1);
    client.ask('fair-hint', 'b');
    vi.advanceTimersByTime(3000);
    expect(workers).toMatchObject([{ ended: true }, { asked: ['b'] }]);
  });

  it('before it can start, there is no answer and no timer', async () => {
    const refused = new SolverClient(() => {
      throw new Error('Workers are not allowed');
    });
    expect(await refused.ask('fair-hint', 'a')).toBeUndefined();
    expect(vi.getTimerCount()).toBe(0);
  });
});
