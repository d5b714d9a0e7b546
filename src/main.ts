// Reads what is stored, and starts the app with its features.
import { now } from './app/clock.ts';
import { startApp } from './app/start.ts';
import { firstState } from './app/state.ts';
import { achievements } from './features/achievements/index.ts';
import { backup } from './features/backup/index.ts';
import { daily } from './features/daily/index.ts';
import { flourishes } from './features/flourishes/index.ts';
import { friends } from './features/friends/index.ts';
import { games } from './features/games/index.ts';
import { help } from './features/help/index.ts';
import { hints } from './features/hints/index.ts';
import { install } from './features/install/index.ts';
import { journey } from './features/journey/index.ts';
import { menu } from './features/menu/index.ts';
import { firstGame, newGame } from './features/new-game/index.ts';
import { openDeal } from './features/open-deal/index.ts';
import { practice } from './features/practice/index.ts';
import { result } from './features/result/index.ts';
import { review } from './features/review/index.ts';
import { saving } from './features/saving/index.ts';
import { settings } from './features/settings/index.ts';
import { sound } from './features/sound/index.ts';
import { speech } from './features/speech/index.ts';
import { statistics } from './features/statistics/index.ts';
import { themes } from './features/themes/index.ts';
import { tips } from './features/tips/index.ts';
import { DEFAULT_SETTINGS } from './settings/settings.ts';
import { Saver } from './storage/saver.ts';
import { useLanguage } from './text/locale.ts';

/** They start in this order, and hear of each change in it. */
const FEATURES = [
  themes,
  saving,
  speech,
  sound,
  flourishes,
  // It reads the page's link, which `openDeal` clears.
  install,
  menu,
  games,
  newGame,
  daily,
  openDeal,
  hints,
  result,
  review,
  practice,
  friends,
  achievements,
  journey,
  tips,
  backup,
  statistics,
  settings,
  help,
];

/** The cards do not wait for a language. One that cannot be fetched leaves the game in English. */
function showWordsWhenRead(language: Promise<void>): void {
  const { style } = document.documentElement;
  const show = (): void => void style.removeProperty('-webkit-text-fill-color');
  style.setProperty('-webkit-text-fill-color', 'transparent');
  language.then(show, show);
}

async function start(): Promise<void> {
  const saver = new Saver();
  const { games, slot, settings = DEFAULT_SETTINGS } = await saver.load();
  showWordsWhenRead(useLanguage(settings.language));
  const game = games[slot] ?? Object.values(games).at(0) ?? firstGame(settings);
  const page = { isHidden: document.hidden, today: now().today };
  await startApp(firstState(game, { games, settings, ...page }), saver, FEATURES);
}

void start();
