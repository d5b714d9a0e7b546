import { localized, msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { emit } from '../../ui/events.ts';
import { panelStyles } from '../../ui/panel-styles.ts';

type Row = readonly [does: string, ...keys: string[]];

const COMMAND = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl+';

const groups = (): (readonly [string, readonly Row[]])[] => [
  [
    msg('Moving about'),
    [
      [msg('Previous or next pile'), '←', '→'],
      [msg('Along a run, or to the other row'), '↑', '↓'],
      [msg('Go to a column'), '1–7'],
      [msg('Go to the waste'), 'W'],
    ],
  ],
  [
    msg('Playing'),
    [
      [
        msg('Lift a card, or place it'),
        msg('Enter', { desc: 'A key' }),
        msg('Space', { desc: 'A key' }),
      ],
      [msg('Put a lifted card back'), 'Esc'],
      [msg('Turn the stock'), 'S'],
      [msg('Send a card to its foundation'), 'F'],
      [msg('Hint'), 'H'],
      [msg('Undo'), 'U', `${COMMAND}Z`],
      [msg('Redo'), 'R', COMMAND === '⌘' ? '⇧⌘Z' : 'Ctrl+Y'],
    ],
  ],
  [
    msg('With a screen reader'),
    [
      [msg('Read this column or pile'), 'C'],
      [msg('Read the board'), 'B'],
      [msg('Read the foundations'), 'A'],
      [msg('Read the legal moves'), 'M'],
    ],
  ],
];

/** The list of keys. */
@customElement('keys-panel')
@localized()
export class KeysPanel extends LitElement {
  static override styles = [
    panelStyles,
    css`
      dl,
      dd {
        margin: 0;
      }
      .row {
        min-height: 40px;
        padding-block: var(--space-1);
      }
      dd {
        display: flex;
        flex-wrap: wrap;
        justify-content: end;
        gap: var(--space-1);
        max-width: 55%;
      }
      kbd {
        min-width: 1.75rem;
        padding: 1px var(--space-2);
        border: 1px solid var(--line-strong);
        border-bottom-width: 2px;
        border-radius: 6px;
        background: var(--surface);
        font: inherit;
        font-size: 0.875rem;
        text-align: center;
      }
    `,
  ];

  private row([does, ...keys]: Row): TemplateResult {
    return html`<div class="row">
      <dt class="grow">${does}</dt>
      <dd>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dd>
    </div>`;
  }

  override render(): TemplateResult {
    return html`<p class="soft">
        ${msg('Lifting a card and pressing Enter again sends it to its best place.')}
      </p>
      ${groups().map(
        ([heading, rows]) =>
          html`<h3>${heading}</h3>
            <dl class="group">${rows.map((row) => this.row(row))}</dl>`,
      )}
      <button class="button" @click=${() => emit(this, 'close-panel', null)}>
        ${msg('Done')}
      </button>`;
  }
}
