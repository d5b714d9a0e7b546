import type { KlondikeApp } from '../elements/klondike-app.ts';
import { stepsTo, type Step } from '../engine/record.ts';
import { afterResult } from './recorder.ts';
import type { Sheets } from './sheets.ts';
import type { State } from './state.ts';

/** Each move of Finish it follows a little sooner than the last. */
const FINISH = { firstMs: 150, leastMs: 32, reducedMs: 12, factor: 0.92 };
/** Time for the last card to land. */
const LANDING_MS = 300;

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The show at the end of a game. The win is already saved, so anything may cut it short. */
export class Finale {
  constructor(
    private readonly state: State,
    private readonly app: KlondikeApp,
    private readonly sheets: Sheets,
  ) {}

  /** Shows the moves from `from` to the win, and then celebrates. */
  async finish(from: Step): Promise<void> {
    const { games, marks } = this.state;
    const { start, step: end } = games.current;
    let ms = FINISH.firstMs;
    for (const step of stepsTo(end).slice(from.count + 1)) {
      const showing = { step, start };
      marks.patch({ showing });
      ms = Math.max(ms * FINISH.factor, FINISH.leastMs);
      await wait(this.app.appearance?.reducedMotion ? FINISH.reducedMs : ms);
      if (marks.value.showing !== showing) return;
    }
    return this.celebrate();
  }

  async celebrate(): Promise<void> {
    const { marks } = this.state;
    const over = new AbortController();
    marks.patch({ showing: undefined, isCelebrating: true });
    marks.watch(({ isCelebrating }) => isCelebrating || over.abort(), over.signal);
    const [{ celebrate }] = await Promise.all([
      import('../elements/celebration/celebrate.ts'),
      wait(LANDING_MS),
    ]);
    const { table } = this.app;
    if (over.signal.aborted || !table?.scene) return;
    const { spots, layout, look, reducedMotion } = table.scene;
    const { left, top } = table.getBoundingClientRect();
    const cards = [...spots].map(([card, { x, y }]) => ({ card, x: left + x, y: top + y }));
    const cardWidth = layout.card.width;
    await celebrate({ cards, cardWidth, look, reducedMotion, signal: over.signal });
    if (over.signal.aborted) return;
    if (!marks.value.hasSheet) await this.sheets.open('result');
    await this.sheets.closed;
    marks.patch({ isCelebrating: false });
    const advice = await afterResult();
    if (advice) marks.patch({ warning: { text: () => advice } });
  }
}
