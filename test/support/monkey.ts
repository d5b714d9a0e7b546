import { expect } from '@playwright/test';
import { makeBoard } from '../../src/engine/board-writer.ts';
import { parseCard } from '../../src/engine/cards.ts';
import { deal } from '../../src/engine/deal.ts';
import { mersenneTwister } from '../../src/engine/random.ts';
import { makeShortLink } from '../../src/engine/short-link.ts';
import { WRONG_TWIN } from '../unit/coach/games.ts';
import { MIXED } from './boards.ts';
import { recordOf } from './data.ts';
import { burst } from './monkey-burst.ts';
import { prepare } from './monkey-page.ts';
import { referee } from './referee.ts';
import { SIZES } from './sizes.ts';
import { WON_GAME } from './won-game.ts';

const MARKUP = '<img src=x>';
const TEXTS = [MARKUP, '7', MIXED, MIXED.replace(/<..>/g, '<??>'), 'GreenFelt 7', ''];
const TODAY = Date.UTC(2026, 5, 15, 12);

const afterMoves = (count) => `${WON_GAME.link}&moves=${WON_GAME.moves.slice(0, count).join('.')}`;
const WON = recordOf(afterMoves(Infinity));
const CHALLENGE = { record: WON, name: MARKUP, seconds: 184 };
const ANSWER = { ...CHALLENGE, answers: { name: 'Al', moves: 120, score: 900 } };
const MISTAKEN = `deal=${WRONG_TWIN.deal}&draw=3&moves=${WRONG_TWIN.moves.join('.')}`;

const KEYS = [
  ...'1234567swfhurcbamnp?',
  'Enter',
  'Enter',
  'Space',
  'Escape',
  'Tab',
  'Shift+Tab',
  'Control+z',
  'Control+y',
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'ArrowDown',
];

/** Runs in the page: what is observed, what is in storage, and what can be pressed. */
async function look() {
  const app = document.querySelector('klondike-app');
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = (window.database ??= await done(indexedDB.open('klondike')));
  const { slot } = (await window.observe()).kept;
  const saved = await done(database.transaction('entries').objectStore('entries').get(slot));
  const observed = await window.observe();

  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  const piles = [...app.table.shadowRoot.querySelectorAll('card-pile')];
  const dialog = document.querySelector('modal-sheet').shadowRoot.querySelector('dialog[open]');
  const areas = dialog
    ? [dialog]
    : [
        ...app.shadowRoot.querySelectorAll(
          'action-bar, game-figures, playback-bar, coach-panel, .plate',
        ),
      ].map((each) => each.shadowRoot ?? each.parentNode);
  window.pressable = areas
    .flatMap(within)
    .filter(
      (each) =>
        each.matches('button, summary, input:not([type=file])') &&
        each.checkVisibility() &&
        (dialog || !each.closest('.card, .felt')) &&
        !piles.includes(each.getRootNode().host),
    );
  const { mode, sheet } = window.controller.state;
  return {
    observed,
    stored: { slot, start: saved?.start, done: saved?.done },
    hasDialog: !!dialog,
    hasSheet: !!sheet,
    layers: Number(!!sheet) + Number(mode.kind === 'replaying'),
    ghosts: app.table.shadowRoot.querySelectorAll('.picture.dragged').length,
    stock: middle(app.table.pile('stock')),
    lifts: window.liftsOn(app.table).map(([spot, targets]) => {
      return {
        from: middle(window.buttonAt(app.table, spot)),
        to: targets.map((to) => middle(app.table.pile(to))),
      };
    }),
  };
}

/** Does one seeded thing after another, and after each checks the screen against the referee. */
export class Monkey {
  /** The positions that it has checked. */
  positions = new Set();
  /** The screens that it has been on: a panel's name, or what the table is doing. */
  screens = new Set();
  /** A reload would hide a leak. */
  mayReload = true;

  constructor(table, session, seed) {
    Object.assign(this, { table, page: table.page, session, seed, next: mersenneTwister(seed) });
  }

  async start() {
    await this.page.addInitScript(prepare, { seed: this.seed, clockShift: TODAY - Date.now() });
    await this.table.open(`deal=${this.seed}`);
    // Back then has nowhere to go outside the app.
    await this.session.send('Page.resetNavigationHistory');
    const rows = await this.page.locator('klondike-app').evaluate(({ actions }) =>
      actions.map((each) => ({
        label: each.label(),
        isDoor: each.opensPanel && !each.isEnabled,
      })),
    );
    this.labels = rows.map(({ label }) => label);
    for (const { label } of rows.filter(({ isDoor }) => isDoor))
      this.visits.push(() =>
        this.until(
          () => this.seen.hasDialog,
          () => this.act(label),
        ),
      );
    await this.check();
  }

  pick = (items) => items[this.next() % items.length];

  anywhere() {
    const { width, height } = this.page.viewportSize();
    return { x: this.next() % width, y: this.next() % height };
  }

  /** Mostly a legal move, so that games get somewhere. */
  path() {
    const { lifts } = this.seen;
    const legal = lifts.filter(({ to }) => to.length > 0);
    const lift = this.pick(this.next() % 4 > 0 && legal.length > 0 ? legal : lifts);
    return [lift?.from ?? this.anywhere(), this.pick(lift?.to ?? []) ?? this.anywhere()];
  }

  touch(type, ...points) {
    return this.session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  }

  /** Both events are sent at once, as waiting for each would take a frame. */
  click(point) {
    const send = (type) =>
      this.session.send('Input.dispatchMouseEvent', {
        type,
        ...point,
        button: 'left',
        clickCount: 1,
      });
    return Promise.all([send('mousePressed'), send('mouseReleased')]);
  }

  async drag(during) {
    const [from, to] = this.path();
    await Promise.all([this.touch('touchStart', from), this.touch('touchMove', to)]);
    await during?.(to);
    await this.touch(this.next() % 10 > 0 ? 'touchEnd' : 'touchCancel');
  }

  async press() {
    const point = await this.page.evaluate((choice) => {
      const element = window.pressable[choice % window.pressable.length];
      element.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }, this.next());
    await this.click(point);
  }

  follow = (hash) => this.page.evaluate((hash) => void (location.hash = hash), hash);

  back = () => this.page.evaluate(() => history.back());

  send = (name, detail) =>
    this.page.evaluate(
      ([name, detail]) => void document.body.dispatchEvent(new CustomEvent(name, { detail })),
      [name, detail],
    );

  /** Opens a game near or far from its win, another kind of link, or one that is broken. */
  link() {
    const nearWin = afterMoves(WON_GAME.moves.length - (this.next() % 40));
    const hashes = [
      ...[nearWin, nearWin, 'daily', `deal=${this.next() % 99}&passes=1&scoring=vegas`],
      ...[
        `puzzle=${1 + (this.next() % 20)}`,
        `journey=${1 + (this.next() % 250)}`,
        makeShortLink(ANSWER),
        'deal=x',
        'play=1',
      ],
    ];
    return this.follow(this.pick(hashes));
  }

  /** Does something again and again until it has worked, since what is under way may get in its way. */
  async until(hasWorked, attempt) {
    for (let tries = 0; !hasWorked(); tries++) {
      expect(tries, `Stuck on ${this.seen.observed.screen}, trying ${attempt}`).toBeLessThan(30);
      await attempt();
      await this.page.waitForTimeout(20 + 50 * tries);
      await this.check();
    }
  }

  /** Answers any question on the way with its main button. */
  reach = (screen, attempt) =>
    this.until(
      () => this.seen.observed.screen === screen,
      () => (this.seen.observed.screen === 'question' ? this.agree() : attempt()),
    );

  agree = () =>
    this.page.locator('question-panel .primary').evaluateAll(([button]) => button?.click());

  /** Runs a row of the table of actions by its English label, whatever the language is by now. */
  act = (label) =>
    this.page.locator('klondike-app').evaluate(({ actions }, index) => {
      document.body.dispatchEvent(new CustomEvent('game-action', { detail: actions[index] }));
    }, this.labels.indexOf(label));

  isAt(deal, count) {
    const { screen, record } = this.seen.observed;
    return screen === 'playing' && record.start === deal && record.moves.length === count;
  }

  win() {
    const { length } = WON_GAME.moves;
    if (this.seen.observed.screen === 'celebrating') return this.click(this.seen.stock);
    if (this.isAt(WON.start, length)) return this.act('See result');
    if (this.isAt(WON.start, length - 1)) return this.send('card-send', { card: parseCard('KS') });
    return this.follow(afterMoves(-1));
  }

  review = () =>
    this.isAt(WRONG_TWIN.deal, WRONG_TWIN.moves.length)
      ? this.act('Review')
      : this.follow(MISTAKEN);

  /** The ways to the screens that no row of the table of actions opens by itself. */
  visits = [
    () => this.reach('result', () => this.win()),
    () => this.reach('challenge', () => this.follow(makeShortLink(CHALLENGE))),
    () => this.reach('coach', () => this.review()),
    () => this.follow('puzzle=1'),
    () => this.follow(`journey=${1 + (this.next() % 250)}`),
    () => this.act('Review'),
    () => this.follow(makeShortLink(ANSWER)),
    () => this.act('New game'),
  ];

  /** Whatever is open must give way to Escape alone, or to Back alone. */
  leave() {
    const way = this.pick([() => this.page.keyboard.press('Escape'), this.back]);
    return this.until(() => this.seen.layers === 0, way);
  }

  async visit(round) {
    await this.leave();
    await this.visits[round % this.visits.length]();
    await this.check();
  }

  /** What stays in memory once all is closed and collected. */
  async memory() {
    await this.leave();
    await this.session.send('HeapProfiler.collectGarbage');
    const { usedSize } = await this.session.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await this.session.send('Memory.getDOMCounters');
    const panels = await this.page.evaluate(() =>
      window.panels.flatMap((each) => each.deref()?.localName ?? []),
    );
    return {
      megabytes: Math.round(usedSize / 1e5) / 10,
      nodes,
      listeners: jsEventListeners,
      panels,
    };
  }

  /** Each action, with its weight on the table and in a dialog. */
  actions = {
    stock: [120, 0, () => this.click(this.seen.stock)],
    taps: [
      150,
      0,
      async () => {
        for (const point of this.path()) await this.click(point);
      },
    ],
    stray: [60, 40, () => this.click(this.anywhere())],
    drag: [80, 0, () => this.drag()],
    secondFinger: [20, 0, () => this.drag((to) => this.touch('touchStart', to, this.anywhere()))],
    undoInDrag: [10, 0, () => this.drag(() => this.page.keyboard.press('Control+z'))],
    resizeInDrag: [2, 0, () => this.drag(() => this.resize())],
    key: [400, 150, () => this.page.keyboard.press(this.pick(KEYS))],
    button: [100, 600, () => this.press()],
    escape: [0, 120, () => this.page.keyboard.press('Escape')],
    back: [40, 120, () => this.back()],
    link: [40, 20, () => this.link()],
    resize: [40, 60, () => this.resize()],
    reload: [30, 30, () => this.mayReload && this.reload()],
  };

  /** Not the desktop size, where software rendering would take most of the run. */
  resize = () => this.page.setViewportSize(this.pick(SIZES.slice(0, -1)));

  async reload() {
    if (!this.seen.hasDialog) await this.table.sheetClosed().catch(() => undefined);
    await this.table.reload();
  }

  judge({ record: { start, rules, moves }, screen, hasGoal, ...shown }) {
    const board = typeof start === 'number' ? makeBoard(deal(start, rules)) : start;
    const { cards, score } = referee(board, rules, moves);
    const isWon = !/\S/.test(
      Object.entries(cards)
        .map(([pile, all]) => (pile[0] === 'f' ? '' : all))
        .join(''),
    );
    // A won game's score has a bonus that depends on the clock. A goal has figures of its own.
    const figures = hasGoal ? {} : { moves: moves.length, ...(!isWon && { score }) };
    const right = { cards, withoutPicture: [], ...figures };
    expect(shown, `On ${screen}, ${start} after ${moves.join('.')}`).toMatchObject(right);
    this.screens.add(screen);
    this.positions.add(JSON.stringify(cards));
  }

  async check() {
    const compare = async () => {
      this.seen = await this.page.evaluate(look);
      const { kept } = this.seen.observed;
      expect(this.seen).toMatchObject({ stored: kept, ghosts: 0, hasDialog: this.seen.hasSheet });
    };
    // Storage follows the screen by a moment.
    await compare().catch(() =>
      expect(compare).toPass({ intervals: [5, 20, 100], timeout: 20_000 }),
    );
    this.judge(this.seen.observed);
  }

  async burst(count) {
    const seeds = Array.from({ length: count }, this.next);
    const observed = await this.page.evaluate(burst, { seeds, keys: KEYS, texts: TEXTS });
    observed.forEach((each) => this.judge(each));
    await this.check();
  }

  /** One action by real input. */
  async step() {
    const names = Object.entries(this.actions).flatMap(([name, weights]) =>
      Array(weights[Number(this.seen.hasDialog)]).fill(name),
    );
    const name = this.pick(names);
    await this.actions[name][2]();
    await this.check();
  }
}
