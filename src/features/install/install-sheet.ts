import { msg } from '@lit/localize';
import type { OpenPanel } from '../../app/panel.ts';
import { InstallPanel } from './install-panel.ts';

/** It rejects where service workers are missing or refused. */
const isKeptWhole = async (): Promise<boolean> =>
  !!(await navigator.serviceWorker.getRegistration())?.active;

export const open: OpenPanel = async () => {
  const element = new InstallPanel();
  element.worksOffline = await isKeptWhole().catch(() => false);
  return { heading: () => msg('Install'), element, isReadOnly: true };
};
