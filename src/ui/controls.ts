import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

interface Control<Value> {
  readonly label: string;
  /** A line of explanation under the label. */
  readonly note?: string;
  readonly value: Value;
  readonly change: (value: Value) => void;
}

interface Choice<Value> extends Control<Value> {
  /** Unique in its element. */
  readonly name: string;
  readonly options: readonly (readonly [value: Value, label: string])[];
}

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

/** The file that was picked. The input is cleared, or the same file again would send no event. */
export function takeFile(event: Event): File | undefined {
  const input = inputOf(event);
  const file = input.files?.[0];
  input.value = '';
  return file;
}

const noteOf = (note: string | undefined): TemplateResult | typeof nothing =>
  note ? html`<span class="soft">${note}</span>` : nothing;

export const switchRow = ({ label, note, value, change }: Control<boolean>): TemplateResult => html`
  <label class="row">
    <span class="grow">${label} ${noteOf(note)}</span>
    <input
      type="checkbox"
      role="switch"
      .checked=${live(value)}
      @change=${(event: Event) => change(inputOf(event).checked)}
    />
  </label>
`;

/** A slider from 0 to 1. */
export const sliderRow = ({ label, value, change }: Control<number>): TemplateResult => html`
  <label class="row">
    <span>${label}</span>
    <input
      class="grow"
      type="range"
      min="0"
      max="100"
      step="5"
      .value=${live(String(Math.round(value * 100)))}
      @input=${(event: Event) => change(inputOf(event).valueAsNumber / 100)}
    />
  </label>
`;

/** Radio buttons drawn as one segmented control. */
export const segments = <Value>(choice: Choice<Value>): TemplateResult => html`
  <div class="segments" role="radiogroup" aria-label=${choice.label}>
    ${choice.options.map(
      ([value, label]) => html`
        <label>
          <input
            type="radio"
            name=${choice.name}
            .checked=${live(value === choice.value)}
            @change=${() => choice.change(value)}
          />
          <span>${label}</span>
        </label>
      `,
    )}
  </div>
`;

export const choiceRow = <Value>(choice: Choice<Value>): TemplateResult => html`
  <div class="row choice">
    <span class="grow">${choice.label} ${noteOf(choice.note)}</span>
    ${segments(choice)}
  </div>
`;

/** Buttons with their pictures above, three to a row. */
export const tileStyles = css`
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(30%, 6rem), 1fr));
    gap: var(--space-2);
  }
  .tiles .button {
    flex-direction: column;
    justify-content: start;
    gap: var(--space-1);
    padding: var(--space-3) 2px;
    font-size: 0.8125rem;
    line-height: 1.15;
  }
  .tiles .icon {
    color: var(--accent);
  }
`;

export const controlStyles = css`
  input {
    margin: 0;
    accent-color: var(--accent);
    cursor: pointer;
  }
  .row:has([type='range']) {
    flex-wrap: wrap;
  }
  .grow[type='range'] {
    flex: 1 1 8rem;
    height: 32px;
  }
  [role='switch'] {
    position: relative;
    flex: none;
    width: 48px;
    height: 28px;
    border: 1px solid transparent;
    border-radius: 14px;
    background: var(--line-strong);
    appearance: none;
    transition: background var(--quick);
  }
  [role='switch']::before {
    content: '';
    position: absolute;
    inset: 2px auto 2px 2px;
    border: 11px solid var(--surface);
    border-radius: 50%;
    transition: translate var(--quick) var(--ease);
  }
  [role='switch']:checked {
    background: var(--accent);
  }
  [role='switch']:checked::before {
    translate: 20px;
  }
  .choice {
    flex-wrap: wrap;
    padding-block: var(--space-3);
  }
  .choice > * {
    flex: 1 1 100%;
  }
  .segments {
    display: flex;
    flex-wrap: wrap;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
  }
  .segments label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
  }
  .segments input {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: 8px;
    appearance: none;
  }
  .segments span {
    display: grid;
    place-items: center;
    min-height: 40px;
    padding: var(--space-1) var(--space-2);
    border-radius: 8px;
    font-size: 0.9375rem;
    font-weight: 550;
    text-align: center;
  }
  .segments :checked + span {
    background: var(--accent);
    color: var(--on-accent);
  }
  @media (forced-colors: active) {
    .segments :checked + span {
      outline: 3px solid Highlight;
      outline-offset: -3px;
    }
    [role='switch']:checked::before {
      border-color: Highlight;
    }
  }
`;
