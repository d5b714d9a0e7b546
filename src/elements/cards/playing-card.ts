import { css, LitElement } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Card } from '../../engine/cards.ts';
import { Sprites } from './card-art.ts';
import type { CardLook } from './look.ts';

/**
 * The picture of one card, 5 wide by 7 high, for a panel to show. It is decorative: whatever holds
 * it gives it a name.
 */
@customElement('playing-card')
export class PlayingCard extends LitElement {
  static override styles = css`
    :host,
    canvas {
      display: block;
      width: 100%;
      aspect-ratio: 5/7;
      contain: size;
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

  /** The width in device pixels. */
  @state() private pixels = 0;

  private readonly resizes = new ResizeObserver(([{ contentRect }]) => {
    this.pixels = Math.round(contentRect.width * devicePixelRatio);
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  override render(): HTMLCanvasElement | undefined {
    if (this.pixels === 0) return undefined;
    return new Sprites(this.look, this.pixels, () => this.requestUpdate()).get(this);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'playing-card': PlayingCard;
  }
}
