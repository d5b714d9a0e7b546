import { writeFileSync } from 'node:fs';
import { setTimeout as wait } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { cardCode } from '../../src/engine/cards.ts';
import { cardsOf, effectsOf } from '../support/table.ts';

/** What each expression may use. `all` finds elements through shadow roots. */
const PRELUDE = `const all = (selector, root = document) => [...root.querySelectorAll('*')].flatMap((each) =>
  [...(each.matches(selector) ? [each] : []), ...(each.shadowRoot ? all(selector, each.shadowRoot) : [])]);
  const table = () => document.querySelector('klondike-app').table, pile = (name) => table().pile(name);
  const middle = (element) => (({ x, y, width, height }) =>
    ({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) }))(element.getBoundingClientRect());`;

/** The drivers report no errors, so the page keeps them, from its load on. */
const WATCH = `void (window.faults ??= ['error', 'unhandledrejection', 'securitypolicyviolation'].reduce((faults, name) => {
  addEventListener(name, (event) => faults.push(String(event.message ?? event.reason ?? event.violatedDirective)));
  return faults;
}, []))`;

const CARDS = `all('card-pile').map((pile) => [pile.pile,
  [...'?'.repeat(pile.dataset.faceDown), ...all('.card', pile.shadowRoot).map((card) => card.dataset.card)].join(' ')])`;

/** A press that comes sooner than this after another may be taken for half of a double tap. */
const APART_MS = 400;

/** The app in the browser of a driver, as a player uses it. */
export class Player {
  constructor(driver) {
    this.driver = driver;
  }

  /** Gives the value of an expression in the page. */
  async run(code) {
    const script = `(async () => { ${PRELUDE} return JSON.stringify(await (${code})) ?? 'null'; })()`;
    return JSON.parse(await this.driver.evaluate(script));
  }

  until = (code, expected = true) =>
    expect
      .poll(() => this.run(code), { message: code, intervals: [10, 30, 100] })
      .toEqual(expected);

  shows = (position) => this.until(`Object.fromEntries(${CARDS})`, cardsOf(position));
  has = (selector) => this.until(`all('${selector}').length > 0`);
  says = (selector, pattern) =>
    this.until(
      `all('${selector}').some((each) => ${pattern}.test((each.shadowRoot ?? each).textContent))`,
    );

  expectNoFault = async () => expect(await this.run('window.faults ?? []')).toEqual([]);

  async open(url) {
    await this.expectNoFault();
    await this.driver.open(url);
    await this.run(WATCH);
    await this.has('modal-sheet');
    // With no graphics card, each frame of an animation is dear.
    await this.set({ reduceMotion: true });
  }

  set = (change) =>
    this.run(
      `document.body.dispatchEvent(new CustomEvent('settings-change', { detail: ${JSON.stringify(change)} }))`,
    );

  /** Presses the buttons whose names begin so, one after another. */
  async press(...names) {
    for (const name of names) {
      const button = `all('button').findLast((each) => each.offsetWidth && (each.ariaLabel ?? each.textContent).trim().startsWith('${name}'))`;
      await wait(APART_MS);
      await this.until(`!!${button} && all('dialog')[0].getAnimations().length === 0`);
      await this.run(`${button}.scrollIntoView({ block: 'nearest' })`);
      await this.driver.pointer([[await this.run(`middle(${button})`)]]);
    }
  }

  /** Plays moves by taps or drags. */
  async play(position, moves, { byDrag = false } = {}) {
    for (const { kind, card, from, to, after } of effectsOf(position, moves)) {
      const ends =
        kind === 'card'
          ? [
              `pile('${from}').shadowRoot.querySelector('[data-card="${cardCode(card)}"]')`,
              `pile('${to}')`,
            ]
          : [`pile('stock')`];
      const points = await this.run(`table().updateComplete.then(() => [${ends}].map(middle))`);
      await this.driver.pointer(byDrag ? [points] : points.map((point) => [point]));
      position = after;
    }
    return position;
  }

  /** Gives the file input a file. A driver cannot work the system's own chooser. */
  choose = (bytes) =>
    this.run(`((input, files) => {
      files.items.add(new File([Uint8Array.from(atob('${bytes.toString('base64')}'), (each) => each.charCodeAt(0))], 'file'));
      input.files = files.files;
      return input.dispatchEvent(new Event('change'));
    })(all('input[type=file]')[0], new DataTransfer())`);

  /** Keeps a screenshot among the test's results, for a person to look at. */
  async picture(scene) {
    await wait(APART_MS);
    writeFileSync(test.info().outputPath(`${scene}.png`), await this.driver.screenshot(), 'base64');
  }
}
