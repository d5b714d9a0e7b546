// Builds and connects all that the first move can do without. It loads once the table is drawn.
import { Advisor } from './controller/advisor.ts';
import { Announcer } from './controller/announcer.ts';
import { showBank } from './controller/bank.ts';
import type { Dealer } from './controller/dealer.ts';
import { Finale } from './controller/finale.ts';
import type { Collaborators } from './controller/game-controller.ts';
import { Opener } from './controller/opener.ts';
import { Playback } from './controller/playback.ts';
import { Reviewer } from './controller/reviewer.ts';
import type { Saver } from './controller/saver.ts';
import { Sheets } from './controller/sheets.ts';
import { listenForShortcuts } from './controller/shortcuts.ts';
import { playSounds } from './controller/sounds.ts';
import type { State } from './controller/state.ts';
import { keepUpToDate } from './controller/up-to-date.ts';
import { warnOfTrouble } from './controller/warnings.ts';
import type { KlondikeApp } from './elements/klondike-app.ts';
import { watchLinks } from './platform/links.ts';
import { SolverClient } from './solver/worker/client.ts';
import { useLanguage } from './text/locale.ts';

export function connect(
  root: HTMLElement,
  app: KlondikeApp,
  state: State,
  saver: Saver,
  dealer: Dealer,
): Collaborators {
  const { marks, settings } = state;
  const solver = new SolverClient();
  const sheets = new Sheets(root, state, () => app.table?.focus());
  const advisor = new Advisor(state, solver);
  const reviewer = new Reviewer(state, solver, advisor, new Playback(root, marks), sheets);
  const opener = new Opener(state, dealer, sheets, reviewer);

  new Announcer(root, state, () =>
    marks.value.hasSheet ? sheets.element.liveRegion : root.querySelector('[aria-live]'),
  );
  playSounds(root, state);
  showBank(state);
  warnOfTrouble(saver, marks);
  listenForShortcuts(root, marks);
  settings.watch(({ language }) => void useLanguage(language));
  watchLinks((link) => {
    sheets.close();
    void opener.open(link);
  });
  dealer.employ(solver);
  keepUpToDate(state, saver);
  return { advisor, reviewer, opener, sheets, finale: new Finale(state, app, sheets) };
}
