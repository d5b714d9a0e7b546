import { css, html, LitElement, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { rankOf, suitOf, type Card } from '../../engine/cards.ts';
import { bigFace } from './big-face.ts';
import { rankGlyph } from './glyphs.ts';
import { lattice } from './lattice.ts';
import type { CardLook } from './look.ts';
import { onDemand } from './on-demand.ts';

const backs = onDemand(() => import('./backs.ts'));
const classic = onDemand(() => import('./classic-face.ts'));
const courts = onDemand(() => import('./courts.ts'));

/** Inks by suit. With two colours, clubs are inked as spades and diamonds as hearts. */
const DAY_INKS = ['#0d5296', '#cb1428', '#171a21', '#c05600'];
const NIGHT_INKS = ['#8fcbff', '#ff7683', '#eef1f6', '#ffad4d'];

/**
 * The picture of one card, 5 wide by 7 high. It is decorative: whatever holds it gives it a name.
 * All of it is drawn by attributes, so that its `<svg>` can be copied to a canvas.
 */
@customElement('playing-card')
export class PlayingCard extends LitElement {
  static override styles = css`
    :host,
    svg {
      display: block;
      width: 100%;
      aspect-ratio: 5/7;
      forced-color-adjust: none;
    }
    .arriving {
      animation: arrive 0.3s;
    }
    @keyframes arrive {
      from {
        opacity: 0;
      }
    }
  `;

  /** Without one, the back is shown. */
  @property({ attribute: false }) card?: Card;
  @property({ attribute: false }) look: CardLook = {
    face: 'compact',
    fourColour: false,
    back: 'lattice',
  };
  /** Whether only a strip down the left may be showing. */
  @property({ type: Boolean }) fanned = false;

  /** Draws nothing, for a card that is out of sight. */
  @property({ type: Boolean }) blank = false;

  /** Whether this card has been seen without its figure, which must then fade in. */
  private waited = false;

  override render(): TemplateResult | undefined {
    if (this.blank) return undefined;
    const { card = -1, look } = this;
    const night = look.face === 'night';
    const suit = suitOf(card);
    const ink = (night ? NIGHT_INKS : DAY_INKS)[look.fourColour ? suit : 2 - (suit & 1)];
    // prettier-ignore
    return html`<svg viewBox="0 0 100 140" aria-hidden="true" color=${ink} fill="currentColor" stroke-linecap="round" stroke-linejoin="round"><rect x=".5" y=".5" width="99" height="139" rx="7.5" fill=${night ? '#2b3240' : '#fffefb'} stroke=${night ? '#aab3c5' : '#b4b2aa'} />${card < 0 ? this.back() : this.face(card)}</svg>`;
  }

  private back(): SVGTemplateResult | undefined {
    const { back } = this.look;
    return back === 'lattice' ? lattice : (backs(this)?.BACKS[back] ?? lattice);
  }

  private face(card: Card): unknown {
    const { face } = this.look;
    const large = face === 'large';
    const jumbo = face === 'jumbo';
    const classicFace = (jumbo || face === 'classic') && classic(this)?.classicFace;
    const picture = rankOf(card) > 10 && !large ? this.court(card, !!classicFace) : undefined;
    return classicFace
      ? classicFace(card, jumbo, this.fanned, picture)
      : bigFace(card, large, this.fanned, picture);
  }

  private court(card: Card, whole: boolean): SVGTemplateResult {
    const art = courts(this);
    if (art) {
      const figure = whole
        ? art.wholeFigure(card)
        : art.portrait(card, this.look.face === 'night', this.fanned);
      return svg`<g class=${this.waited ? 'arriving' : ''} @animationend=${() => (this.waited = false)}>${figure}</g>`;
    }
    this.waited = true;
    return rankGlyph(card, this.fanned && !whole ? 46 : 29, whole ? 42 : 62, 56);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'playing-card': PlayingCard;
  }
}
