import { localized, msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { isIos, isSafariTab } from '../../platform/persistence.ts';
import { linkRow } from '../../app/shell/action-buttons.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { BACKUP } from '../backup/index.ts';

/** The steps to install, for a browser that offers no prompt. */
@customElement('install-panel')
@localized()
export class InstallPanel extends LitElement {
  /** The service worker holds the whole game. */
  @property({ attribute: false }) worksOffline = false;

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

  private steps(): string[] {
    if (isIos()) {
      return [
        msg('Tap Share, a square with an arrow. On iOS 26, tap ⋯ (More) first.'),
        msg('Choose “Add to Home Screen”.'),
        msg('Tap “Add”.'),
      ];
    }
    return isSafariTab()
      ? [
          msg('Open Safari’s File menu.'),
          msg('Choose “Add to Dock”. Macs before macOS 14 lack it: there, bookmark this page.'),
        ]
      : [msg('Open the browser’s menu.'), msg('Choose “Install” or “Add to Home Screen”.')];
  }

  override render(): TemplateResult {
    // Apple's installed apps have storage of their own.
    const startsAfresh = isIos() || isSafariTab();
    return html`<p>
        ${msg('Keep Klondike on your home screen.')}
        ${this.worksOffline ? msg('It plays without a connection.') : msg('In this browser it needs a connection each time you open it.')}
      </p>
      <ol>
        ${this.steps().map((step) => html`<li>${step}</li>`)}
      </ol>
      ${
        startsAfresh
          ? html`<p class="soft">
                ${msg('The installed game starts afresh. To bring your records along, save a backup here and restore it there.')}
              </p>
              <div class="group">${linkRow(this, BACKUP)}</div>`
          : html`<p class="soft">${msg('If it has none of these, bookmark this page.')}</p>`
      }`;
  }
}
