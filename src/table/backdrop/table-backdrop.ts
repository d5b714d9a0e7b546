import { css, LitElement, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Settings } from '../../settings/settings.ts';
import { onDemand } from '../../ui/on-demand.ts';
import { felt, tableColour, UNDER_PHOTO } from './surfaces.ts';

const moreSurfaces = onDemand(() => import('./more-surfaces.ts'));

/**
 * The surface that the cards lie on. It fills its positioned parent.
 *
 * @attr photo - Set while a photo shows, so that what lies on it can darken its own ground.
 */
@customElement('table-backdrop')
export class TableBackdrop extends LitElement {
  static override styles = css`
    :host {
      position: absolute;
      inset: 0;
      pointer-events: none;
      /* A layer of its own, so that moving cards never repaint the texture. */
      will-change: transform;
    }
  `;

  @property() table: Settings['table'] = 'green';
  /** A picture that covers the table. */
  @property() photoUrl?: string;
  /** How much the photo is darkened, from 0 to 1. */
  @property({ type: Number }) dim = 0;
  /** Whether the appearance is dark, which lowers the lights. */
  @property({ type: Boolean }) dark = false;

  override update(changes: PropertyValues): void {
    super.update(changes);
    this.toggleAttribute('photo', !!this.photoUrl);
    // A photo is never at full brightness, so that white cards stand out from a white one.
    const shade = `rgb(0 0 0/${this.photoUrl ? 0.15 + this.dim * 0.65 : this.dark ? 0.28 : 0})`;
    this.style.background = `linear-gradient(${shade},${shade}),${this.surface()}`;
  }

  private surface(): string {
    const { table, photoUrl } = this;
    if (photoUrl) return `url("${photoUrl}") center/cover ${UNDER_PHOTO}`;
    if (table === 'green') return felt('#1b8050', '#0c4a2e');
    return moreSurfaces(() => this.requestUpdate())?.SURFACES[table] ?? tableColour(table);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'table-backdrop': TableBackdrop;
  }
}
