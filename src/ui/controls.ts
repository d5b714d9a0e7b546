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

/** A choice among many, as the browser's own list. */
export const listRow = <Value>({
  label,
  note,
  options,
  value,
  change,
}: Omit<Choice<Value>, 'name'>): TemplateResult => html`
  <label class="row list">
    <span class="grow">${label} ${noteOf(note)}</span>
    <select
      class="field"
      @change=${({ target }: Event) => change(options[(target as HTMLSelectElement).selectedIndex][0])}
    >
      ${options.map(([each, name]) => html`<option .selected=${live(each === value)}>${name}</option>`)}
    </select>
  </label>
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
    padding: var(--space-2) 2px var(--space-3);
    border-radius: var(--radius);
    font-size: var(--text-small);
    line-height: 1.15;
  }
  .tiles .icon {
    margin-top: var(--space-1);
    color: var(--accent);
  }
`;

export const controlStyles = css`
  input {
    margin: 0;
    accent-color: var(--good);
    font: inherit;
    cursor: pointer;
  }
  .list .grow {
    flex-basis: 6rem;
  }
  .list select {
    width: auto;
    max-width: 100%;
    padding-inline-end: 2.25rem;
    background-image:
      linear-gradient(45deg, transparent 50%, currentColor 50%),
      linear-gradient(-45deg, transparent 50%, currentColor 50%);
    background-position:
      right 1.25rem center,
      right 0.875rem center;
    background-size: 0.375rem 0.375rem;
    background-repeat: no-repeat;
    appearance: none;
  }
  .list,
  .row:has([type='range']) {
    flex-wrap: wrap;
  }
  .grow[type='range'] {
    flex: 1 1 8rem;
    height: 2rem;
  }
  [role='switch'] {
    position: relative;
    flex: none;
    width: 3.125rem;
    height: 1.875rem;
    border: 1px solid var(--line-strong);
    border-radius: 1rem;
    background: var(--surface-sunken);
    appearance: none;
    transition: background var(--quick);
  }
  [role='switch']::before {
    content: '';
    position: absolute;
    top: calc(50% - 0.6875rem);
    left: 0.1875rem;
    border: 0.6875rem solid var(--line-strong);
    border-radius: 50%;
    scale: 0.8;
    transition: var(--quick) var(--ease);
  }
  [role='switch']:checked {
    border-color: var(--good);
    background: var(--felt);
  }
  [role='switch']:checked::before {
    border-color: var(--gold);
    translate: 1.25rem;
    scale: 1;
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
    border-radius: var(--radius-large);
    background: var(--surface-sunken);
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
    border-radius: var(--radius-large);
    appearance: none;
  }
  .segments span {
    display: grid;
    place-items: center;
    min-height: 2.5rem;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-large);
    font-size: 0.9375rem;
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  .segments :checked + span {
    background: var(--felt-fill) var(--felt);
    box-shadow:
      inset 0 0 0 1px var(--good),
      var(--shadow);
    color: var(--on-table);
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
