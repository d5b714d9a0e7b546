import { msg } from '@lit/localize';
import type { Action } from '../../app/actions.ts';
import type { Feature } from '../../app/feature.ts';
import { openPanel, type PanelRequest } from '../../app/panel.ts';
import { keepInstallOffer, promptToInstall } from './install-offer.ts';
import { offerLinkForApp } from './link-for-app.ts';

const steps: PanelRequest['load'] = () => import('./install-sheet.ts');

/** The browser's own prompt, where it has one, takes the place of the steps. */
export const INSTALL: Action = {
  label: () => msg('Install'),
  opensPanel: true,
  run: ({ controller }) =>
    promptToInstall() ? controller.send({ type: 'close-sheet' }) : openPanel(controller, steps),
};

export const install: Feature = {
  actions: [INSTALL],
  later: () => import('./updating.ts'),
  start(services) {
    keepInstallOffer();
    offerLinkForApp(services);
  },
};
