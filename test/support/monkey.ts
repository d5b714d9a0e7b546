import { expect } from '@playwright/test';
import { mersenneTwister } from '../../src/engine/random.ts';
import { parseSavedGame } from '../../src/storage/game-format.ts';
import { burst } from './monkey-burst.ts';
import { SIZES } from './sizes.ts';
import { cardsOf } from './table.ts';
import { WON_GAME } from './won-game.ts';

const KEYS = [
  ...'1234567swfhurcbam?',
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

/** Runs in the page: what is on screen, what is in storage, and what can be pressed. */
async function look() {
  const app = document.querySelector('klondike-app');
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = (window.database ??= await done(indexedDB.open('klondike')));
  const stored = await done(
    database
      .transaction('entries')
      .objectStore('entries')
      .getAll(IDBKeyRange.bound('daily', 'ordinary')),
  );

  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  const { scene } = app.table;
  const piles = [...app.table.shadowRoot.querySelectorAll('card-pile')];
  const dialog = document.querySelector('modal-sheet').shadowRoot.querySelector('dialog[open]');
  const areas = dialog
    ? [dialog]
    : [...app.shadowRoot.querySelectorAll('action-bar, playback-bar, .plate')].map(
        (each) => each.shadowRoot ?? each.parentNode,
      );
  window.pressable = areas
    .flatMap(within)
    .filter(
      (each) =>
        each.matches('button, summary, input:not([type=file])') &&
        each.checkVisibility() &&
        !each.closest('.card, .felt') &&
        !piles.includes(each.getRootNode().host),
    );
  const codes = (pile) => pile.cardElements.map((card) => card.dataset.card ?? '?').join(' ');
  const ghosts = (card) => card.classList.contains('dragged') || card.style.transform;
  return {
    stored,
    hasDialog: !!dialog,
    // A replay or Finish it shows a position that storage does not hold.
    replayed: app.view.table.targets.size === 0 ? app.view.table.position : undefined,
    cards: Object.fromEntries(piles.map((pile) => [pile.pile, codes(pile)])),
    ghosts: piles.flatMap((pile) => pile.cardElements).filter(ghosts).length,
    stock: middle(scene.pile('stock')),
    lifts: [...scene.view.targets].map(([card, targets]) => {
      const { pile, index } = scene.spots.get(card);
      return {
        from: middle(scene.pile(pile).cardElements[index]),
        to: targets.map((to) => middle(scene.pile(to))),
      };
    }),
  };
}

/** Does one seeded thing after another, and checks the screen against the engine after each. */
export class Monkey {
  constructor(table, session, seed) {
    Object.assign(this, { table, page: table.page, session, next: mersenneTwister(seed) });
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

  /** Opens a game near or far from its win, or a link that is broken. */
  link() {
    const { link, moves } = WON_GAME;
    const played = moves.slice(0, moves.length - (this.next() % 40)).join('.');
    const hash = this.pick([
      `${link}&moves=${played}`,
      `${link}&moves=${played}`,
      'daily',
      `deal=${this.next() % 99}&passes=1`,
      'deal=x',
    ]);
    return this.page.evaluate((hash) => void (location.hash = hash), hash);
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
    link: [40, 20, () => this.link()],
    resize: [15, 15, () => this.resize()],
    reload: [10, 10, () => this.reload()],
  };

  /** Not the desktop size, where software rendering would take most of the run. */
  resize = () => this.page.setViewportSize(this.pick(SIZES.slice(0, -1)));

  async reload() {
    if (!this.seen.hasDialog) await this.table.sheetClosed().catch(() => undefined);
    await this.table.reload();
  }

  async check() {
    const compare = async () => {
      const { stored, replayed, cards, ghosts } = (this.seen = await this.page.evaluate(look));
      const positions = replayed
        ? [replayed]
        : stored.map((saved) => parseSavedGame(saved).value.step.position);
      expect(positions.map(cardsOf)).toContainEqual(cards);
      expect([Object.values(cards).join(' ').match(/\S+/g).length, ghosts]).toEqual([52, 0]);
    };
    // Storage follows the screen by a moment.
    await compare().catch(() =>
      expect(compare).toPass({ intervals: [5, 20, 100], timeout: 20_000 }),
    );
  }

  async burst(count) {
    const seeds = Array.from({ length: count }, this.next);
    await this.page.evaluate(burst, { seeds, keys: KEYS });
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
