import { msg } from '@lit/localize';
import type { OpenPanel } from '../../app/panel.ts';
import { InstallPanel } from './install-panel.ts';

export const open: OpenPanel = () => ({
  heading: () => msg('Install'),
  element: new InstallPanel(),
  isReadOnly: true,
});
