// The show at a win. The win is already saved, so anything may cut it short.
import type { Services } from '../../app/feature.ts';
import { has } from '../../app/happenings.ts';
import { gameOnTable } from '../../app/state.ts';
import { isWon } from '../../engine/position.ts';
import { finishedChapters } from '../journey/for-sheets.ts';
import { nextShow } from '../themes/for-sheets.ts';
import { RESULT } from './index.ts';

/** About how much of the screen's foot the result's panel covers, in rem. */
const PANEL = { upright: 21, wide: 14.5 };
const LANDING_MS = 700;

function panelHeight(): number {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  return Math.min(rem * PANEL[innerWidth > innerHeight ? 'wide' : 'upright'], innerHeight * 0.6);
}

async function playShow({ app, controller }: Services, signal: AbortSignal): Promise<void> {
  if (app.appearance?.reducedMotion) return;
  // A show starts from full foundations. A game that ends sooner only lets its last card land.
  if (!isWon(gameOnTable(controller.state).step.position))
    return new Promise((resolve) => setTimeout(resolve, LANDING_MS));
  const [{ celebrate }, show] = await Promise.all([
    import('../../table/celebration/celebrate.ts'),
    finishedChapters().then((chapters) => nextShow(controller.state.settings, chapters)),
  ]);
  const { table } = app;
  if (!table?.scene) return;
  const { spots, layout, look } = table.scene;
  const { left, top } = table.getBoundingClientRect();
  const { width: cardWidth, height } = layout.card;
  const homes = [...spots].map(([card, { x, y }]) => ({
    card,
    x: left + x + cardWidth / 2,
    y: top + y + height / 2,
  }));
  const figures = app.renderRoot.querySelector('game-figures');
  await celebrate({
    show,
    homes,
    cardWidth,
    look,
    table,
    figures,
    panelHeight: panelHeight(),
    signal,
  });
}

/** The win's card follows even if the show could not be fetched. */
async function celebrate(services: Services, signal: AbortSignal): Promise<void> {
  const { controller } = services;
  await playShow(services, signal).catch(() => undefined);
  if (!signal.aborted && !controller.state.sheet)
    RESULT.run(services, gameOnTable(controller.state));
}

export function celebrateWins(services: Services): void {
  let show: AbortController | undefined;
  services.controller.subscribe((change) => {
    const { mode } = change.after;
    if (mode === change.before.mode && !has(change, 'started')) return;
    show?.abort();
    if (mode.kind === 'celebrating')
      void celebrate(services, (show = new AbortController()).signal);
  });
}
