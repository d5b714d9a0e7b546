import { has } from '../../app/happenings.ts';
import type { Services } from '../../app/feature.ts';

/** Time for the last card to land. */
const LANDING_MS = 300;

async function cascade({ app }: Services, signal: AbortSignal): Promise<void> {
  const [{ celebrate }] = await Promise.all([
    import('../../table/celebration/celebrate.ts'),
    new Promise((resolve) => setTimeout(resolve, LANDING_MS)),
  ]);
  const { table } = app;
  if (signal.aborted || !table?.scene) return;
  const { spots, layout, look, reducedMotion } = table.scene;
  const { left, top } = table.getBoundingClientRect();
  const cards = [...spots].map(([card, { x, y }]) => ({ card, x: left + x, y: top + y }));
  await celebrate({ cards, cardWidth: layout.card.width, look, reducedMotion, signal });
}

/** The win's card follows even if the cascade could not be fetched. */
async function celebrate(
  services: Services,
  signal: AbortSignal,
  showResult: () => void,
): Promise<void> {
  const { controller } = services;
  await cascade(services, signal).catch(() => undefined);
  if (!signal.aborted && !controller.state.sheet) showResult();
}

/** The show at the end of a game. The win is already saved, so anything may cut it short. */
export function celebrateWins(services: Services, showResult: () => void): void {
  const { controller } = services;
  let show: AbortController | undefined;
  controller.subscribe((change) => {
    const { mode } = change.after;
    if (mode === change.before.mode && !has(change, 'started')) return;
    show?.abort();
    if (mode.kind === 'celebrating')
      void celebrate(services, (show = new AbortController()).signal, showResult);
  });
}
