import { localized, msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Settings } from '../../settings/settings.ts';
import { emit } from '../../ui/events.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { pictureStyles, REWARDS } from '../themes/for-sheets.ts';

/** What a chapter gives, with a button to use it once it is earned. */
@customElement('chapter-reward')
@localized()
export class ChapterReward extends LitElement {
  @property({ attribute: false }) chapter = 1;
  @property({ attribute: false }) isEarned = false;
  @property({ attribute: false }) settings?: Settings;

  static override styles = [
    panelStyles,
    pictureStyles,
    css`
      .row {
        flex-wrap: wrap;
      }
      .preview {
        display: grid;
        flex: none;
        width: 2.75rem;
      }
      .grow {
        min-width: 7rem;
      }
    `,
  ];

  private use(choice: Partial<Settings>): void {
    emit(this, 'settings-change', choice);
    this.settings &&= { ...this.settings, ...choice };
  }

  override render(): TemplateResult {
    const { name, kind, preview, choice } = REWARDS[this.chapter - 1];
    const isInUse = Object.entries(choice).every(
      ([key, value]) => this.settings?.[key as keyof Settings] === value,
    );
    return html`<div class="group">
      <div class="row">
        <span class="preview" aria-hidden="true">${preview()}</span>
        <span class="grow">
          <b>${kind()} · ${name()}</b>
          <span class="soft"
            >${this.isEarned ? msg('You have earned this.') : msg('Finish all 20 steps to earn this.')}</span
          >
        </span>
        <button
          class="button"
          ?hidden=${!this.isEarned}
          aria-disabled=${isInUse}
          @click=${() => this.use(choice)}
        >
          ${isInUse ? msg('In use') : msg('Use it')}
        </button>
      </div>
    </div>`;
  }
}
