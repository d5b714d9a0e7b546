import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The file that a program's name would run, if there is one. */
export const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

export const hasWebKit = () => ['WebKitWebDriver', 'Xvfb'].every(onPath);

export const NO_WEBKIT =
  'The WebKit tests need Linux, with the packages webkit2gtk-driver and xvfb.';
