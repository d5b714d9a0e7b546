import { APP_ACTIONS, DISMISS, FINISH, runAction } from '../../../src/app/actions.ts';
import { gameOnDeal } from '../../../src/features/new-game/index.ts';
import { GameController } from '../../../src/app/game-controller.ts';
import { firstState, gameOnTable } from '../../../src/app/state.ts';
import { cardCode } from '../../../src/engine/cards.ts';
import { play } from '../../../src/engine/moves.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { DEFAULT_SETTINGS } from '../../../src/settings/settings.ts';

export const TODAY = '2026-03-01';
export const DAILY_KIND = { kind: { name: 'daily', date: TODAY } };

export const dealOf = (number, rules = {}, more = {}) => ({
  ...gameOnDeal(number, { ...DEFAULT_RULES, ...rules }),
  ...more,
});

/**
 * The controller with no page. Time moves only by `wait`, and each change is painted at once unless
 * `paints` collects the jobs that wait for a paint.
 */
export function openApp({ game = dealOf(1), settings = {}, features = [], solver, paints } = {}) {
  const now = { ms: 0, today: TODAY };
  const screen = { seconds: 0 };
  const state = firstState(game, {
    games: {},
    settings: { ...DEFAULT_SETTINGS, ...settings },
    isHidden: false,
    today: TODAY,
  });
  const afterPaint = (job) => (paints ? paints.push(job) : job());
  const actions = [...APP_ACTIONS, ...features.flatMap(({ actions = [] }) => actions)];
  const nameGame = (game) => features.map((each) => each.nameGame?.(game)).find(Boolean);
  // The player is at the table, unless a test sets `now.inputMs`.
  const host = { screen, actions, nameGame, now: () => ({ inputMs: now.ms, ...now }), afterPaint };
  const controller = new GameController(state, host);
  const heard = [];
  const services = { controller, solver, root: new EventTarget(), saver: {} };
  controller.subscribe(({ happenings }) => heard.push(...happenings));
  for (const { start } of features) start?.(services);
  const named = (label) =>
    [...(screen.view.notice?.buttons ?? []), ...actions, DISMISS, FINISH].find(
      (action) => action.label() === label,
    );
  const send = (type, details) => controller.send({ type, ...details });
  return {
    controller,
    now,
    screen,
    send,
    services,
    /** Runs an action, or the one with this label in the notice or the table of actions. */
    act: (action) => runAction(services, typeof action === 'string' ? named(action) : action),
    /** The happenings of these types so far. */
    heard: (...types) => heard.filter(({ type }) => types.includes(type)),
    get state() {
      return controller.state;
    },
    get game() {
      return gameOnTable(controller.state);
    },
    get notice() {
      return screen.view.notice?.text();
    },
    wait(ms) {
      now.ms += ms;
      send('tick');
    },
    /** Makes moves by drags, and by taps on the stock. */
    play(...moves) {
      for (const move of moves) {
        const { effect } = play(this.game.step.position, move);
        if (effect.kind === 'card') send('drop', { card: effect.card, pile: effect.to });
        else send('tap', { tap: { pile: 'stock' } });
      }
    },
    /** Taps the top card of a column. */
    tap(column) {
      const card = this.game.step.position.columns[column - 1].up.at(-1);
      send('tap', { tap: { pile: `column-${column}`, card } });
      return cardCode(card);
    },
  };
}

/** Lets the features' promises settle. */
export const settled = () => new Promise((resolve) => setTimeout(resolve));
