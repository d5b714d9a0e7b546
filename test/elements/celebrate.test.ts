import { expect } from 'chai';
import { DECK } from '../../src/engine/cards.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { lookFor } from '../../src/table/cards/look.ts';
import { celebrate } from '../../src/table/celebration/celebrate.ts';
import { SHOWS } from '../../src/table/celebration/shows.ts';

const layers = () => [...document.querySelectorAll('.celebration')];
const frame = () => new Promise(requestAnimationFrame);
let game, table, framesDrawn;

/** The wheel, with a count of the frames that are drawn, and the time of the last. */
const watched = {
  ...SHOWS.wheel,
  flight(home, order, stage) {
    const flight = SHOWS.wheel.flight(home, order, stage);
    return (seconds) => (order === 0 && framesDrawn.push(seconds), flight(seconds));
  },
};

async function start() {
  const shown = celebrate({
    show: watched,
    homes: DECK.slice(0, 8).map((card) => ({ card, x: 300 + (card % 4) * 60, y: 60 })),
    cardWidth: 51,
    look: lookFor(DEFAULT_SETTINGS, 51),
    table,
    panelHeight: 200,
    signal: game.signal,
  });
  while (framesDrawn.length === 0 && !game.signal.aborted) await frame();
  return { shown };
}

/** Whether a promise is settled already, or settles before any timer could run. */
const isSettled = (promise) => Promise.race([promise.then(() => true), frame().then(() => false)]);

function hasColour(canvas, colour) {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer).includes(new Uint32Array(Uint8Array.from(colour).buffer)[0]);
}

describe('the celebration', () => {
  beforeEach(() => {
    [game, framesDrawn] = [new AbortController(), []];
    table = document.body.appendChild(document.createElement('div'));
  });
  afterEach(() => {
    game.abort();
    table.remove();
  });

  it('shows real cards, lets taps through, and raises the panel while it plays', async () => {
    const { shown } = await start();
    expect(await isSettled(shown)).to.equal(false);
    expect(layers()).not.to.include(document.elementFromPoint(100, 100));
    expect(hasColour(document.querySelector('canvas'), [0xcb, 0x14, 0x28, 0xff])).to.equal(true);
    await shown;
    expect(framesDrawn.at(-1)).to.be.within(1, watched.seconds - 1);
  });

  const skips = {
    'a tap': () => {
      document.body.dispatchEvent(new PointerEvent('pointerdown'));
      document.body.dispatchEvent(new PointerEvent('pointerup'));
    },
    'a key': () => document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'a' })),
  };
  for (const [name, skip] of Object.entries(skips)) {
    it(`skips to its last picture at ${name}, and then draws no more`, async () => {
      const { shown } = await start();
      skip();
      expect(await isSettled(shown)).to.equal(true);
      await frame();
      const count = framesDrawn.length;
      expect(framesDrawn.at(-1)).to.equal(watched.seconds);
      await frame();
      await frame();
      expect(framesDrawn).to.have.length(count);
    });
  }

  it('is cleared away by its signal, and gives the table back', async () => {
    const { shown } = await start();
    expect(table.getAnimations()).to.have.length(1);
    game.abort();
    expect([...layers(), ...table.getAnimations()]).to.have.length(0);
    expect(await isSettled(shown)).to.equal(true);
  });

  it('outlasts the end of the gesture that won the game', async () => {
    const { shown } = await start();
    document.body.dispatchEvent(new PointerEvent('pointerup'));
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', repeat: true }));
    expect(await isSettled(shown)).to.equal(false);
  });

  it('shows nothing for a game that has gone', async () => {
    game.abort();
    const { shown } = await start();
    expect(await isSettled(shown)).to.equal(true);
    expect(layers()).to.have.length(0);
  });
});
