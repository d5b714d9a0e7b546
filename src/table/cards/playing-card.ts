import { css, LitElement } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Card } from '../../engine/cards.ts';
import type { CardLook } from './look.ts';
import { showSide, sideStyles } from './show-side.ts';

/**
 * The picture of one card, 5 wide by 7 high, for a panel to show. It is decorative: whatever holds
 * it gives it a name.
 */
@customElement('playing-card')
export class PlayingCard extends LitElement {
  static override styles = [
    sideStyles,
    css`
      :host {
        display: block;
        width: 100%;
        aspect-ratio: 5/7;
      }
    `,
  ];

  /** Without one, the back is shown. */
  @property({ attribute: false }) card?: Card;
  @property({ attribute: false }) look: CardLook = {
    face: 'compact',
    fourColour: false,
    back: 'midnight',
  };

  private readonly picture = Object.assign(document.createElement('div'), {
    className: 'side',
    ariaHidden: 'true',
  });

  override render(): HTMLElement {
    showSide(this.picture, this, this.look, () => this.requestUpdate());
    return this.picture;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'playing-card': PlayingCard;
  }
}
