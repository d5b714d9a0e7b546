import { msg } from '@lit/localize';
import { KeysPanel } from './keys-panel.ts';
import type { OpenPanel } from '../../app/panel.ts';

export const open: OpenPanel = () => ({
  heading: () => msg('Keyboard'),
  element: new KeysPanel(),
  isReadOnly: true,
});
