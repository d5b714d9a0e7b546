import { localized, msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { PANELS } from '../../elements/commands.ts';
import { linkRow } from '../shared/controls.ts';
import { panelStyles } from '../shared/panel-styles.ts';

/** The steps to install, for a browser that offers no prompt. */
@customElement('install-panel')
@localized()
export class InstallPanel extends LitElement {
  @property({ attribute: false }) isIos = false;

  static override styles = [
    panelStyles,
    css`
      ol {
        display: grid;
        gap: var(--space-2);
        margin: 0;
        padding-inline-start: 1.5em;
      }
      li::marker {
        color: var(--accent);
        font-weight: 700;
      }
    `,
  ];

  private iosSteps(): TemplateResult {
    return html`<ol>
        <li>${msg('Tap the browser’s Share button: a square with an arrow.')}</li>
        <li>${msg('Choose “Add to Home Screen”.')}</li>
        <li>${msg('Tap “Add”.')}</li>
      </ol>
      <p class="soft">
        ${msg('The installed game starts afresh. To bring your records along, save a backup here and restore it there.')}
      </p>
      <div class="group">${linkRow(this, PANELS.backup)}</div>`;
  }

  private otherSteps(): TemplateResult {
    return html`<ol>
        <li>${msg('Open the browser’s menu.')}</li>
        <li>${msg('Choose “Install”, “Add to Home Screen” or “Add to Dock”.')}</li>
      </ol>
      <p class="soft">
        ${msg('If it has none of these, bookmark this page. It works offline too.')}
      </p>`;
  }

  override render(): TemplateResult {
    return html`<p>
        ${msg('Keep Klondike on your home screen, and play it without a connection.')}
      </p>
      ${this.isIos ? this.iosSteps() : this.otherSteps()}`;
  }
}
