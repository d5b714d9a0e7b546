import { vi } from 'vitest';
import { hints } from '../../../src/features/hints/index.ts';
import { review } from '../../../src/features/review/index.ts';
import { play } from '../../../src/engine/moves.ts';
import { SolverClient } from '../../../src/solver/worker/client.ts';
import { answer } from '../../../src/solver/worker/queries.ts';
import { openApp } from '../controller/app.ts';

/** Many tests ask the same of the same game. */
const answers = new Map();
function answerOnce(request) {
  const key = JSON.stringify(request);
  if (!answers.has(key)) answers.set(key, answer(structuredClone(request)));
  return answers.get(key);
}

/** The app with the real solver, whose workers answer on this thread. `canned` answers for it. */
export function openWithSolver({ game, moves = [], features = [], settings, canned = {} }) {
  const asked = [];
  const workers = { fail: false };
  class Worker {
    postMessage(request) {
      asked.push(request);
      setTimeout(() => {
        if (workers.fail) return this.onerror?.();
        this.onmessage?.({ data: 'started' });
        const given = canned[request.name] ?? answerOnce(request);
        this.onmessage?.({ data: { answer: structuredClone(given) } });
      });
    }
    terminate() {}
  }
  const solver = new SolverClient(() => new Worker());
  const app = openApp({ game, settings, solver, features: [hints, review, ...features] });
  app.play(...moves);
  const until = (isDone) => vi.waitUntil(isDone, { interval: 1, timeout: 60_000 });
  const view = () => app.screen.view;
  /** What the coach's panel is given to show. */
  const page = () => view().playhead?.timeline.controls(view().playhead).values[0];
  const buttons = () => [page().main, ...(page().others ?? []), page().corner].filter(Boolean);
  return Object.assign(app, {
    ...{ asked, workers, until, view, page },
    labels: () => buttons().map(({ label }) => label),
    press: (label) =>
      void buttons()
        .find((button) => button.label === label)
        .run(),
    says: (words) => until(() => `${page()?.heading}. ${page()?.text}`.includes(words)),
    async ask(action) {
      app.act('Dismiss');
      app.act(action);
      await until(() => app.notice && app.notice !== 'Thinking…' && app.state.cues.notice);
      return app.notice;
    },
    /** Opens Review, as help if it must, and waits for all of it. */
    async review(game) {
      app.act({ ...review.actions[0], game });
      await until(() => page() || app.state.sheet);
      if (app.state.sheet) app.send('answer', { index: 0 });
      await until(() => page()?.main.run);
    },
    /** Makes moves on whatever the table shows. */
    answer(...tried) {
      for (const move of tried) {
        const { effect } = play(view().table.position, move);
        if (effect.kind === 'card') app.send('drop', { card: effect.card, pile: effect.to });
        else app.send('tap', { tap: { pile: 'stock' } });
      }
    },
  });
}
