import { expect } from 'chai';
import { lookFor } from '../../src/table/cards/look.ts';
import { celebrate } from '../../src/table/celebration/celebrate.ts';
import { DECK } from '../../src/engine/cards.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';

const canvases = () => [...document.querySelectorAll('canvas')];
const frame = () => new Promise(requestAnimationFrame);

function start(options = {}) {
  const game = new AbortController();
  const shown = celebrate({
    cards: DECK.map((card) => ({ card, x: 300 + (card % 4) * 60, y: 20 })),
    cardWidth: 51,
    look: lookFor(DEFAULT_SETTINGS, 51),
    reducedMotion: false,
    signal: game.signal,
    ...options,
  });
  return { game, shown };
}

/** Whether a promise is settled already, or settles before any timer could run. */
const isSettled = (promise) => Promise.race([promise.then(() => true), frame().then(() => false)]);

function hasColour(canvas, colour) {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer).includes(new Uint32Array(Uint8Array.from(colour).buffer)[0]);
}

describe('the celebration', () => {
  it('shows real cards, lets taps through, and clears up by itself', async () => {
    const { shown } = start({ cards: [{ card: 1, x: 300, y: 20 }] });
    const [cascade] = canvases();
    expect(await isSettled(shown)).to.equal(false);
    expect(canvases()).not.to.include(document.elementFromPoint(100, 100));
    const heartRed = [0xcb, 0x14, 0x28, 0xff];
    while (cascade.isConnected && !hasColour(cascade, heartRed)) await frame();
    expect(hasColour(cascade, heartRed)).to.equal(true);
    await shown;
    while (canvases().length > 0) await frame();
  });

  const endings = {
    'a tap': () => {
      document.body.dispatchEvent(new PointerEvent('pointerdown'));
      document.body.dispatchEvent(new PointerEvent('pointerup'));
    },
    'a key': () => document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'a' })),
    'its signal': (game) => game.abort(),
  };
  for (const [name, end] of Object.entries(endings)) {
    it(`is ended at once by ${name}`, async () => {
      const { game, shown } = start();
      await frame();
      expect(canvases()).to.have.length(2);
      end(game);
      expect(canvases()).to.have.length(0);
      expect(await isSettled(shown)).to.equal(true);
    });
  }

  it('outlasts the end of the gesture that won the game', () => {
    const { game } = start();
    document.body.dispatchEvent(new PointerEvent('pointerup'));
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', repeat: true }));
    expect(canvases()).to.have.length(2);
    game.abort();
  });

  it('shows nothing with reduced motion, or for a game that has gone', async () => {
    for (const options of [{ reducedMotion: true }, { signal: AbortSignal.abort() }]) {
      const { shown } = start(options);
      expect(canvases()).to.have.length(0);
      expect(await isSettled(shown)).to.equal(true);
    }
  });
});
