import { expect } from '@playwright/test';
import { cardCode } from '../../src/engine/cards.ts';
import { play } from '../../src/engine/moves.ts';
import { pileOf, PILES } from '../../src/engine/position.ts';

/** What the page should show of a position: for each pile, its cards from the bottom, `?` if face down. */
export const cardsOf = (position) =>
  Object.fromEntries(
    PILES.map((pile) => {
      const { down, up } = pileOf(position, pile);
      return [pile, [...down.map(() => '?'), ...up.map(cardCode)].join(' ')];
    }),
  );

/** Each move's effect, with the position that it is made from. */
export function* effectsOf(position, moves) {
  for (const move of moves) {
    const played = play(position, move);
    if (!played) throw new Error(`Illegal move in a test: ${move}`);
    yield { ...played.effect, before: position, after: played.position };
    position = played.position;
  }
}

/** Runs in the page. */
async function findPoint([name, code]) {
  const table = document.querySelector('klondike-app')?.shadowRoot?.querySelector('klondike-table');
  await table?.updateComplete;
  for (const pile of table?.shadowRoot.querySelectorAll('card-pile') ?? []) {
    const found = code
      ? pile.shadowRoot.querySelector(`[data-card="${code}"]`)
      : pile.pile === name && pile;
    if (!found) continue;
    const { x, y, width, height } = found.getBoundingClientRect();
    return { x: x + width / 2, y: y + height - (code ? height : Math.min(width, height)) / 2 };
  }
  return undefined;
}

const IN_GAMES = ['Daily deal', 'Streak and trophies', 'Journey'];
const UNDER_MORE = ['Friends', 'Open a deal'];
const AFTER_VERDICT = ['Back to my mistake', 'Show solution'];

/** The app in one page, as a player uses it. */
export class Table {
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  /** Loads the app, at a link's part from `deal=` on if one is given. */
  async open(link = '') {
    await this.page.goto(link ? `${this.url}#${link}` : this.url);
    await this.ready();
    const deal = /^deal=(\d+)/.exec(link)?.[1];
    if (deal)
      await expect(
        this.stat('deal').filter({ hasText: deal }).or(this.dialog).first(),
      ).toBeVisible();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Waits for the cards, and for the parts that load after them. */
  async ready() {
    await this.pile('stock').waitFor();
    await this.page.locator('modal-sheet').waitFor({ state: 'attached' });
  }

  /** Waits until the page's writes so far are committed. Storage runs them in order. */
  saved() {
    return this.page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('klondike'));
      // The page waits for one write before it starts the next.
      for (let round = 0; round < 6; round++) {
        await done(database.transaction('entries').objectStore('entries').count());
      }
      database.close();
    });
  }

  pile = (name) => this.page.locator(`card-pile[pile="${name}"]`);
  card = (code) => this.page.locator(`klondike-table [data-card="${code}"]`);
  stat = (name) => this.page.locator(`game-figures [data-stat="${name}"]`);
  /** The glows of a tone, such as `lifted`, `hint` or `loss`: those on cards, or that on a pile. */
  marked = (tone, pile) =>
    this.page.locator(
      `klondike-table .glow.${tone}${pile ? `[data-pile="${pile}"]` : ':not([data-pile])'}`,
    );
  get dragged() {
    return this.page.locator('klondike-table .picture.dragged');
  }
  /** A button in the bar. */
  action = (name) => this.page.locator('action-bar').getByRole('button', { name, exact: true });
  /** A button in the open sheet. */
  choice = (name) => this.dialog.getByRole('button', { name, exact: true });

  get dialog() {
    return this.page.locator('dialog[open]');
  }

  get notice() {
    return this.page.locator('klondike-app .notice');
  }

  /** The page's live region. */
  get spoken() {
    return this.page.locator('body > [aria-live]');
  }

  /** Finds the first of these buttons, in Menu or a step beyond, and presses each in turn. */
  async menu(...names) {
    const [first, ...rest] = names;
    // Games names the other game by its kind.
    if (first === 'Back to your other game') return this.act(first);
    if (first === 'Backup and restore') return this.menu('Statistics', ...names);
    if (first === 'Install') return this.menu('Settings', ...names);
    const isInBar =
      ['Redo', 'Statistics'].includes(first) && (await this.action(first).isVisible());
    if (isInBar) {
      await this.action(first).click();
      for (const name of rest) await this.choice(name).click();
      return;
    }
    await this.action([...IN_GAMES, ...UNDER_MORE].includes(first) ? 'Games' : 'Menu').click();
    if (UNDER_MORE.includes(first)) await this.unfold('More');
    if (first === 'Keyboard') {
      await this.choice('Help').click();
      await this.unfold('Controls');
    }
    const followsVerdict = AFTER_VERDICT.includes(first);
    if (followsVerdict) {
      await this.choice('Can this still be won?').click();
      await this.notice.getByRole('button', { name: first }).click();
    }
    for (const name of followsVerdict ? rest : names) await this.choice(name).click();
  }

  /** Opens a part of the sheet that is folded away. */
  unfold = (heading) => this.dialog.locator('summary', { hasText: heading }).click();

  /** Opens a deal number, a link or board text through the box for them. */
  async paste(text) {
    await this.menu('Open a deal');
    await this.page.getByRole('textbox').fill(text);
    await this.choice('Play').click();
  }

  async closeSheet() {
    await this.page.keyboard.press('Escape');
    await this.sheetClosed();
  }

  /** Waits for the sheet to close and give up its history entry, after which it is safe to navigate. */
  async sheetClosed() {
    await expect(this.dialog).toBeHidden();
    await expect.poll(() => this.page.evaluate(() => history.state)).toBe(null);
  }

  /** Runs a row of the table of actions by its label, for tests that are not about the way to it. */
  act(label) {
    return this.page.locator('klondike-app').evaluate((app, label) => {
      const detail = app.actions.find((action) => action.label() === label);
      if (!detail) throw new Error(`No action is called ${label}`);
      document.body.dispatchEvent(new CustomEvent('game-action', { detail }));
    }, label);
  }

  /** Changes settings as the Settings panel would. */
  set(change) {
    return this.page.evaluate(
      (detail) => document.body.dispatchEvent(new CustomEvent('settings-change', { detail })),
      change,
    );
  }

  /** The cards on screen, in the form of `cardsOf`. */
  cards() {
    return this.page.locator('klondike-table').evaluateAll(async ([table]) => {
      await table?.updateComplete;
      const piles = [...(table?.shadowRoot.querySelectorAll('card-pile') ?? [])];
      return Object.fromEntries(
        piles.map((pile) => [
          pile.getAttribute('pile'),
          [
            ...'?'.repeat(pile.dataset.faceDown ?? 0),
            // Version 1.0.0 has an element for each face-down card.
            ...[...pile.shadowRoot.querySelectorAll('.card')].map(
              (card) => card.dataset.card ?? '?',
            ),
          ].join(' '),
        ]),
      );
    });
  }

  async shows(position) {
    await expect.poll(() => this.cards()).toEqual(cardsOf(position));
  }

  /** The middle of a card's uncovered part, or of the place where a pile's next card would land. */
  async pointOf(target) {
    const code = typeof target === 'number' ? cardCode(target) : undefined;
    // A locator would take longer than the move that follows, so one is used only to wait.
    const point = await this.page.evaluate(findPoint, [target, code]);
    if (point) return point;
    await (code ? this.card(code) : this.pile(target)).waitFor({ state: 'attached' });
    return this.pointOf(target);
  }

  /** Plays moves from a position by real taps or clicks, and gives the position after them. */
  async tap(position, moves, press = ({ x, y }) => this.page.mouse.click(x, y)) {
    for (const { kind, card, to, after } of effectsOf(position, moves)) {
      for (const target of kind === 'card' ? [card, to] : ['stock'])
        await press(await this.pointOf(target));
      position = after;
    }
    return position;
  }

  /** The same, by drags of the mouse. */
  async drag(position, moves) {
    const { mouse } = this.page;
    for (const { kind, card, to, after } of effectsOf(position, moves)) {
      const from = await this.pointOf(kind === 'card' ? card : 'stock');
      const end = kind === 'card' && (await this.pointOf(to));
      await mouse.move(from.x, from.y);
      await mouse.down();
      if (end) await mouse.move(end.x, end.y, { steps: 2 });
      await mouse.up();
      position = after;
    }
    return position;
  }

  /** The same in a moment, by clicks from a script, for tests whose subject comes after the moves. */
  async rush(position, moves) {
    const effects = [...effectsOf(position, moves)];
    const taps = effects.flatMap(({ kind, card, from, to }) =>
      kind === 'card' ? [[from, cardCode(card)], [to]] : [['stock']],
    );
    await this.page.locator('klondike-table').evaluate(async (table, taps) => {
      for (const [name, code] of taps) {
        const pile = table.shadowRoot.querySelector(`[pile="${name}"]`);
        (code ? pile.shadowRoot.querySelector(`[data-card="${code}"]`) : pile).click();
        await table.getRootNode().host.updateComplete;
        await table.updateComplete;
        await pile.updateComplete;
      }
    }, taps);
    return effects.at(-1)?.after ?? position;
  }
}
