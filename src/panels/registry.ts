/** Every panel, by the name that `open-panel` asks for. */
export const PANEL_LOADERS = {
  backup: () => import('./backup/index.ts'),
  challenge: () => import('./challenge/index.ts'),
  challenges: () => import('./challenges/index.ts'),
  daily: () => import('./daily/index.ts'),
  help: () => import('./help/index.ts'),
  install: () => import('./install/index.ts'),
  keys: () => import('./keys/index.ts'),
  menu: () => import('./menu/index.ts'),
  open: () => import('./open/index.ts'),
  play: () => import('./play/index.ts'),
  puzzles: () => import('./puzzles/index.ts'),
  result: () => import('./result/index.ts'),
  settings: () => import('./settings/index.ts'),
  share: () => import('./share/index.ts'),
  statistics: () => import('./statistics/index.ts'),
  themes: () => import('./themes/index.ts'),
};

declare global {
  /** Global, so that an element can name a panel without importing any. */
  type PanelName = keyof typeof PANEL_LOADERS;
}
