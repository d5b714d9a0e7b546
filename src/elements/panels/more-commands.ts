import { msg } from '@lit/localize';
import type { Command } from '../commands.ts';

/** The panels that only another panel leads to. */
export const MORE = {
  open: {
    panel: 'open',
    label: () => msg('Open a deal'),
    icon: 'M10 4L8 20M16 4l-2 16M5 9h15M4 15h15',
  },
  themes: {
    panel: 'themes',
    label: () => msg('Themes'),
    icon: 'M12 3a9 9 0 0 0 0 18c3 0 1-4 3.5-5 2-.6 5.5.5 5.5-4a9 9 0 0 0-9-9M7.5 12v.01M10 7.500v.01M15.5 8.500v.01',
  },
  calendar: { panel: 'daily', label: () => msg('Daily calendar') },
  backup: { panel: 'backup', label: () => msg('Backup and restore') },
  keys: { panel: 'keys', label: () => msg('Keyboard') },
  install: { panel: 'install', label: () => msg('Install') },
} as const satisfies Record<string, Command>;
