import type { GameRow, GameRows } from '../../app/game-row.ts';
import { has } from '../../app/happenings.ts';
import { briefly, type OpenPanel } from '../../app/panel.ts';
import type { Settings } from '../../settings/settings.ts';
import { listen } from '../../ui/events.ts';
import { gameRows as daily } from '../daily/for-sheets.ts';
import { gameRows as friends } from '../friends/for-sheets.ts';
import { dealWith } from '../new-game/for-sheets.ts';
import { gameRows as openDeal } from '../open-deal/for-sheets.ts';
import { gameRows as journey } from '../journey/for-sheets.ts';
import { gameRows as practice } from '../practice/for-sheets.ts';
import { GamesPanel } from './games-panel.ts';
import { GAMES } from './index.ts';
import { rowsOf } from './rows.ts';

/** In the order of their rows. */
const FEATURES: readonly GameRows[] = [daily, journey, practice, friends, openDeal];

export const open: OpenPanel = async (context) => {
  const { controller, signal } = context;
  const element = new GamesPanel();
  /** What is picked here. It reaches the settings only with the cards. */
  let picked: Partial<Settings> = {};
  const offered: (readonly GameRow[])[] = [];

  function show(): void {
    const { state, host } = controller;
    element.settings = { ...state.settings, ...picked };
    element.rows = rowsOf(state, offered.flat(), host.nameGame);
  }

  function read(): Promise<unknown> {
    show();
    const state = { ...controller.state, settings: element.settings };
    return Promise.all(
      FEATURES.map(async (rowsFor, at) => {
        offered[at] = await rowsFor(state);
        show();
      }),
    );
  }

  listen(element, 'games-pick', (change) => {
    picked = { ...picked, ...change };
    return read();
  });
  listen(element, 'games-deal', () => dealWith(context, picked));
  controller.subscribe((change) => {
    const { before, after } = change;
    const isNews = before.games !== after.games || before.settings !== after.settings;
    if (isNews || has(change, 'records-changed', 'new-day')) void read();
  }, signal);
  await briefly(read());
  return { heading: GAMES.label, element };
};
