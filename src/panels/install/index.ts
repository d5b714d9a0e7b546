import { msg } from '@lit/localize';
import { InstallPanel } from './install-panel.ts';
import type { OpenPanel } from '../panel.ts';

export const open: OpenPanel = () => {
  const element = new InstallPanel();
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad says that it is a Mac, but no Mac has a touch screen.
  element.isIos =
    /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  return { heading: () => msg('Install'), element };
};
