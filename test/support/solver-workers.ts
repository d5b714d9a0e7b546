/** Runs in the page before the app. It lists the workers, and can hold back their answers. */
function spyOnWorkers() {
  const spy = (window.workerSpy = { workers: [], answers: [], held: [], holding: undefined });
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      spy.workers.push(this);
      this.addEventListener('message', (event) => {
        const { data, isTrusted } = event;
        if (data === 'started' || !isTrusted) return;
        if (this.request.kind !== spy.holding)
          return spy.answers.push({ ...this.request, ...data });
        event.stopImmediatePropagation();
        spy.held.push(() => this.dispatchEvent(new MessageEvent('message', { data })));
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

  /** Each `{ question, answer }` of a kind that has reached the page. */
  answers(kind) {
    return this.page.evaluate(
      (kind) => window.workerSpy.answers.filter((each) => each.kind === kind),
      kind,
    );
  }

  hold(kind) {
    return this.page.evaluate((kind) => (window.workerSpy.holding = kind), kind);
  }

  /** Waits for a held answer. Then clicks something, and at once delivers the answer. */
  async releaseAfterClickOn(locator) {
    await this.page.waitForFunction(() => window.workerSpy.held.length > 0);
    await locator.evaluate((element) => {
      window.workerSpy.holding = undefined;
      element.click();
      for (const deliver of window.workerSpy.held.splice(0)) deliver();
    });
  }

  /** Ends every worker with no event, as a system that is short of memory does. */
  kill() {
    return this.page.evaluate(() => window.workerSpy.workers.forEach((each) => each.terminate()));
  }
}
