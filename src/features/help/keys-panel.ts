import { localized, msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Action } from '../../app/actions.ts';
import { emit } from '../../ui/events.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { READINGS } from '../speech/index.ts';

type Row = readonly [does: string, ...keys: string[]];

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** A key of the table of actions as it is printed, such as ⇧⌘Z or Ctrl+Shift+Z. */
function printed(key: string): string {
  const parts = key.toUpperCase().split('+');
  const [isShifted, name] = [parts.includes('SHIFT'), parts.at(-1)];
  if (parts.length === 1) return parts[0];
  if (IS_APPLE && parts.includes('MOD')) return `${isShifted ? '⇧' : ''}⌘${name}`;
  return `Ctrl+${isShifted ? 'Shift+' : ''}${name}`;
}

const rowOf = ({ label, keys = [] }: Action): Row => [label(), ...keys.map(printed)];

/** The table's own keys, and those of `actions`. */
const groups = (actions: readonly Action[]): (readonly [string, readonly Row[]])[] => [
  [
    msg('Moving about'),
    [
      [msg('Previous or next pile'), '←', '→'],
      [msg('Up or down a column, or between the rows of piles'), '↑', '↓'],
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
      ...actions.filter((action) => !READINGS.includes(action)).map(rowOf),
    ],
  ],
  [msg('With a screen reader'), READINGS.map(rowOf)],
];

/** The list of keys. Its button lets the keyboard reach the end of it. */
@customElement('keys-panel')
@localized()
export class KeysPanel extends LitElement {
  @property({ attribute: false }) actions: readonly Action[] = [];

  static override styles = [
    panelStyles,
    css`
      dl,
      dd {
        margin: 0;
      }
      .row {
        min-height: 2.5rem;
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
        font-size: var(--text-small);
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
      ${groups(this.actions).map(
        ([heading, rows]) =>
          html`<h3>${heading}</h3>
            <dl class="group">${rows.map((row) => this.row(row))}</dl>`,
      )}
      <button class="button" @click=${() => emit(this, 'close-panel', null)}>
        ${msg('Done')}
      </button>`;
  }
}
