import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { emit, type Action } from './events.ts';

/** A button that bars, notices and the menu share. */
export interface Button {
  readonly label: () => string;
  /** For the bar, where a translation of `label` may not fit. */
  readonly short?: () => string;
  /** A stroked path in a 24 by 24 box. */
  readonly icon?: string;
  readonly action?: Action;
  readonly panel?: PanelName;
}

export const ICONS = {
  close: 'M6 6l12 12M18 6L6 18',
  cycle: 'M4.5 13a7.5 7.5 0 1 0 2-6.2L4 9.5M4 4.5v5h5',
  finish: 'M5 12l7-7 7 7M5 19l7-7 7 7',
};

export const ACTIONS = {
  'new-game': {
    action: 'new-game',
    label: () => msg('New game'),
    short: () => msg('New game', { id: 'new-game-short' }),
    icon: 'M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6',
  },
  restart: { action: 'restart', label: () => msg('Restart'), icon: ICONS.cycle },
  undo: { action: 'undo', label: () => msg('Undo'), icon: 'M9 4L4 9l5 5M4 9h10a5 5 0 0 1 0 11h-4' },
  redo: {
    action: 'redo',
    label: () => msg('Redo'),
    icon: 'M15 4l5 5-5 5M20 9H10a5 5 0 0 0 0 11h4',
  },
  hint: {
    action: 'hint',
    label: () => msg('Hint'),
    icon: 'M10 21h4M9 17h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8z',
  },
  daily: {
    action: 'daily',
    label: () => msg('Daily deal'),
    icon: 'M6 5h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 10h16M8 3v4M16 3v4',
  },
  finish: { action: 'finish', label: () => msg('Finish it'), icon: ICONS.finish },
  rewind: { action: 'rewind', label: () => msg('Rewind') },
  review: { action: 'review', label: () => msg('Review') },
  solution: { action: 'solution', label: () => msg('Show solution') },
  'cash-out': { action: 'cash-out', label: () => msg('Cash out') },
  'switch-game': { action: 'switch-game', label: () => msg('Back to your other game') },
  dismiss: { action: 'dismiss', label: () => msg('Dismiss'), icon: ICONS.close },
} as const satisfies Partial<Record<Action, Button>>;

export const PANELS = {
  menu: { panel: 'menu', label: () => msg('Menu'), icon: 'M4 6h16M4 12h16M4 18h16' },
  statistics: {
    panel: 'statistics',
    label: () => msg('Statistics'),
    icon: 'M6 20v-7M12 20V4M18 20V9',
  },
  share: {
    panel: 'share',
    label: () => msg('Share'),
    icon: 'M12 15V3M8 7l4-4 4 4M5 12v7a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-7',
  },
  settings: {
    panel: 'settings',
    label: () => msg('Settings'),
    icon: 'M3 7h9M18 7h3M3 17h3M12 17h9M15 4a3 3 0 1 0 .01 0M9 14a3 3 0 1 0 .01 0',
  },
  help: {
    panel: 'help',
    label: () => msg('Help'),
    icon: 'M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2M12 17v.01',
  },
  calendar: { panel: 'daily', label: () => msg('Daily calendar') },
  backup: { panel: 'backup', label: () => msg('Backup and restore') },
  play: { panel: 'play', label: () => msg('Choose a game') },
  puzzles: { panel: 'puzzles', label: () => msg('Puzzles') },
  challenges: { panel: 'challenges', label: () => msg('Challenges') },
  result: { panel: 'result', label: () => msg('See result') },
} as const satisfies Record<string, Button>;

export const icon = (path: string | undefined): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path ?? ''} /></svg>`;

export function run(from: EventTarget, { action, panel }: Omit<Button, 'label'>): void {
  if (action) emit(from, 'game-action', { action });
  if (panel) emit(from, 'open-panel', { panel });
}
