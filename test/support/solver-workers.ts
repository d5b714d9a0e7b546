/** Runs in the page before the app. It lists the workers and their answers, and can withhold those of one query. */
function spyOnWorkers() {
  const spy = (window.workerSpy = { workers: [], answers: [] });
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      spy.workers.push(this);
      this.addEventListener('message', (event) => {
        if (event.data === 'started') return;
        if (this.request.name === spy.holding) event.stopImmediatePropagation();
        else spy.answers.push({ ...this.request, ...event.data });
      });
    }

    postMessage(request) {
      this.request = request;
      super.postMessage(request);
    }
  };
}

/** What passes between a page and its solver's workers. */
export class SolverWorkers {
  /** Call it before the page is opened. */
  static async of(page) {
    await page.addInitScript(spyOnWorkers);
    return new SolverWorkers(page);
  }

  constructor(page) {
    this.page = page;
  }

  /** Each `{ query, answer }` that has reached the page, by the query's name. */
  answers(name) {
    return this.page.evaluate(
      (name) => window.workerSpy.answers.filter((each) => each.name === name),
      name,
    );
  }

  hold(name) {
    return this.page.evaluate((name) => (window.workerSpy.holding = name), name);
  }

  /** Ends every worker with no event, as a system that is short of memory does. */
  kill() {
    return this.page.evaluate(() => window.workerSpy.workers.forEach((each) => each.terminate()));
  }
}

/** Chromium slows only the page's thread. So a worker stays busy for as much longer itself. */
export function slowWorkers(context, times) {
  const slowing = `{
    const post = self.postMessage.bind(self);
    let started = 0;
    self.postMessage = (message) => {
      const now = performance.now();
      if (message === 'started') started = now;
      while (performance.now() < started + ${times} * (now - started));
      post(message);
    };
  }`;
  return context.route('**/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      contentType: 'text/javascript',
      body: slowing + (await response.text()),
    });
  });
}
