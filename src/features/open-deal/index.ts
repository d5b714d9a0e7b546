import { msg } from '@lit/localize';
import { panelAction, type Action } from '../../app/actions.ts';
import type { Feature, Services } from '../../app/feature.ts';

export const OPEN_DEAL = panelAction(
  { label: () => msg('Open a deal'), icon: 'M10 4L8 20M16 4l-2 16M5 9h15M4 15h15' },
  () => import('./open-sheet.ts'),
);

const open = async ({ controller }: Services, text: string): Promise<void> =>
  (await import('./opening.ts')).openText(controller, text);

/** Plays a deal number or a link, asking first if a game would be lost. */
export const playText = (text: string): Action => ({
  label: () => msg('Play'),
  run: (services) => open(services, text),
});

/** Opens the link that the page is at, and clears it so that a reload resumes the game. */
async function takeLink(services: Services): Promise<void> {
  const { hash, href, pathname, search } = location;
  if (!href.includes('#')) return;
  const { openText } = await import('./opening.ts');
  if (location.href !== href) return;
  history.replaceState(null, '', pathname + search);
  services.controller.send({ type: 'close-sheet' });
  void openText(services.controller, hash || '#');
}

export const openDeal: Feature = {
  actions: [OPEN_DEAL],
  start(services) {
    addEventListener('hashchange', () => void takeLink(services));
    return takeLink(services);
  },
};
