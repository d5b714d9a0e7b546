import { JOURNEY } from '../journey/index.ts';
import { KEYBOARD } from './index.ts';
import { localized, msg } from '@lit/localize';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { tableColour } from '../../table/backdrop/surfaces.ts';
import { press } from '../../app/actions.ts';
import { lookFor } from '../../table/cards/look.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../settings/settings.ts';
import { linkRow } from '../../app/shell/action-buttons.ts';
import { fold, foldStyles } from '../../ui/fold.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { helpStyles } from './help-panel.styles.ts';
import { howToPlay, overview } from './how-to-play.ts';
import { pictureStyles } from './pictures.styles.ts';
import { scoring } from './scoring.ts';
import { choices, controls, figures, questions, tips, type Entry } from './words.ts';

const section = (heading: string, content: unknown): TemplateResult =>
  fold(heading, html`<div class="content">${content}</div>`);

const entries = (list: readonly Entry[]): TemplateResult =>
  html`<dl>
    ${list.map(
      ([term, text]) =>
        html`<dt>${term}</dt>
          <dd>${text}</dd>`,
    )}
  </dl>`;

/** The rules, and all that the table shows and does, in sections that fold away. */
@customElement('help-panel')
@localized()
export class HelpPanel extends LitElement {
  /** The pictures show the player's own cards and table. */
  @property({ attribute: false }) settings: Settings = DEFAULT_SETTINGS;

  static override styles = [panelStyles, foldStyles, helpStyles, pictureStyles];

  override willUpdate(): void {
    this.style.setProperty('--felt', tableColour(this.settings.table));
  }

  override render(): TemplateResult {
    const { face } = this.settings;
    // At this size the Classic index is too small to read.
    const look = lookFor({ ...this.settings, face: face === 'classic' ? 'auto' : face }, 0);
    const tipList = html`<ul class="tips">
      ${tips().map((tip) => html`<li>${tip}</li>`)}
    </ul>`;
    return html`
      ${overview(look)}
      <button class="button primary" @click=${() => press(this, JOURNEY)}>
        ${msg('Learn on the Journey')}
      </button>
      ${section(msg('How to play'), howToPlay(look))}
      ${section(msg('The figures at the top'), entries(figures()))}
      ${section(msg('Controls'), [entries(controls()), linkRow(this, KEYBOARD)])}
      ${section(msg('Scoring'), scoring())}
      ${section(msg('Games and settings'), entries(choices()))} ${section(msg('Tips'), tipList)}
      ${section(msg('Questions'), entries(questions()))}
      <p class="soft credit">
        ${msg('The Jacks, Queens and Kings are by Adrian Kennard, and in the public domain (CC0).')}
      </p>
    `;
  }
}
