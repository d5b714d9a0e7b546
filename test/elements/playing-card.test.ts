import { expect } from 'chai';
import '../../src/table/cards/earned-backs.ts';
import { indexSize, lookFor } from '../../src/table/cards/look.ts';
import '../../src/table/cards/playing-card.ts';
import { svgOf } from '../../src/table/cards/sides.ts';
import { cardWidthIn } from '../../src/table/layout.ts';
import { cardCode, DECK, isRed, parseCard, rankOf } from '../../src/engine/cards.ts';
import { CHOICES, DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { contrast } from '../support/contrast.ts';

const FACES = ['compact', 'classic', 'jumbo', 'large'];
const frame = () => new Promise(requestAnimationFrame);

const LOOK = { face: 'compact', fourColour: false, back: 'lattice' };

function draw(card, look = {}, { strip, width = 100 } = {}) {
  const element = document.body.appendChild(document.createElement('figure'));
  element.style.cssText = `position:absolute;left:0;top:0;margin:0;width:${width}px`;
  element.innerHTML = svgOf({ card, strip }, { ...LOOK, ...look });
  return element;
}

const find = (element, selector) => element.querySelector(selector);

/** The box of a glyph's ink, with the stroke that the browser leaves out. */
function ink(element, name) {
  const path = find(element, `.${name}`);
  const { x, y, width, height } = path.getBBox();
  const edge = Number(path.getAttribute('stroke-width')) / 2;
  const corner = (across, down) => new DOMPoint(across, down).matrixTransform(path.getScreenCTM());
  const [from, to] = [corner(x - edge, y - edge), corner(x + width + edge, y + height + edge)];
  return { left: from.x, top: from.y, right: to.x, bottom: to.y };
}

const channels = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

describe('the sides of the cards', () => {
  afterEach(() => document.querySelectorAll('figure').forEach((card) => card.remove()));

  for (const face of FACES) {
    it(`keeps every ${face} index within the strips that stay uncovered`, () => {
      const strip = indexSize(face);
      // A Draw 3 fan has no more room than this.
      expect(strip.width).to.be.at.most(0.53);
      for (const card of DECK) {
        const inColumn = draw(card, { face });
        const inFan = draw(card, { face }, { strip: 'left' });
        for (const name of ['rank', 'suit']) {
          expect(ink(inColumn, name).bottom, cardCode(card)).to.be.at.most(strip.height * 100);
          expect(ink(inFan, name).right, cardCode(card)).to.be.at.most(strip.width * 100);
        }
        expect(ink(inColumn, 'rank').right).to.be.below(ink(inColumn, 'suit').left);
        expect(ink(inFan, 'rank').bottom).to.be.below(ink(inFan, 'suit').top);
        inColumn.remove();
        inFan.remove();
      }
    });

    it(`draws nothing but the ${face} rank and suit on a strip, small enough for a thin one`, () => {
      for (const card of DECK.filter((card) => card % 5 === 0))
        for (const strip of ['left', indexSize(face).height, 0.2]) {
          const element = draw(card, { face }, { strip });
          expect(element.querySelectorAll('svg :not(g)')).to.have.length(3);
          for (const name of strip === 'left' ? [] : ['rank', 'suit'])
            expect(ink(element, name).bottom).to.be.at.most(strip * 100);
        }
    });
  }

  for (const isNight of [false, true]) {
    it(`inks ${isNight ? 'night' : 'day'} suits legibly, two warm and two not`, () => {
      for (const fourColour of [false, true]) {
        const inks = new Set();
        for (const card of DECK.slice(0, 4)) {
          const element = draw(card, { isNight, fourColour });
          const colour = find(element, 'svg').getAttribute('color');
          const paper = find(element, 'rect').getAttribute('fill');
          const [red, , blue] = channels(colour);
          expect(contrast(channels(colour), channels(paper)), colour).to.be.at.least(4.5);
          expect(red > blue, colour).to.equal(isRed(card));
          inks.add(colour);
        }
        expect(inks.size).to.equal(fourColour ? 4 : 2);
      }
    });
  }

  it('has a default rank at least 16 px high on a screen 360 px wide', () => {
    const width = cardWidthIn({ width: 360, height: 520 });
    for (const card of DECK.filter((card) => card % 4 === 0)) {
      const rank = ink(draw(card, lookFor(DEFAULT_SETTINGS, width), { width }), 'rank');
      expect(rank.bottom - rank.top, cardCode(card)).to.be.at.least(16);
    }
  });

  it('has a larger rank with Large print, for every face that has a larger one', () => {
    for (const face of ['auto', 'classic', 'night'])
      for (const width of [50, 110, 150]) {
        const [usual, large] = [false, true].map((largePrint) =>
          ink(draw(30, lookFor({ ...DEFAULT_SETTINGS, face, largePrint }, width)), 'rank'),
        );
        expect(large.bottom - large.top).to.be.above(1.25 * (usual.bottom - usual.top));
      }
  });

  it('shows as many Classic pips as the rank', () => {
    for (const card of DECK.slice(0, 40)) {
      const element = draw(card, { face: 'classic' });
      const pips = [...element.querySelectorAll('path')].filter((path) => {
        const { x, width } = path.getBoundingClientRect();
        return Math.abs(x + width / 2 - 50) < 25;
      });
      expect(pips.length, cardCode(card)).to.equal(rankOf(card));
    }
  });

  it('draws a different picture for each back, and no index', () => {
    const cards = CHOICES.back.map((back) => draw(undefined, { back }));
    const grounds = cards.map((card) => find(card, 'pattern + rect').getAttribute('fill'));
    expect(new Set(grounds).size).to.equal(CHOICES.back.length);
    expect(cards.filter((card) => find(card, '.rank'))).to.have.length(0);
  });

  it('has a Large rank half as high again as the default', () => {
    const [large, usual] = ['large', 'compact'].map((face) => ink(draw(30, { face }), 'rank'));
    expect(large.bottom - large.top).to.be.above(1.5 * (usual.bottom - usual.top));
  });

  it('shows a court by its index until the figure is ready, and then as an image', async () => {
    const king = Object.assign(document.createElement('playing-card'), { card: parseCard('KS') });
    document.body.appendChild(document.createElement('figure')).append(king);
    await king.updateComplete;
    const picture = king.shadowRoot.querySelector('.side');
    expect(find(picture, '.rank')).to.not.equal(null);
    while (picture.childElementCount > 0) await frame();
    expect(decodeURIComponent(picture.style.backgroundImage)).to.contain('<clipPath');
  });
});
