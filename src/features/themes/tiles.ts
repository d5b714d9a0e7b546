import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

interface Tile {
  /** The name of the radio group. */
  readonly group: string;
  readonly label: string;
  readonly picture: unknown;
  readonly checked: boolean;
  readonly choose: () => void;
}

/** A radio button that is a picture with its name beneath. */
export const tile = ({ group, label, picture, checked, choose }: Tile): TemplateResult => html`
  <label class="tile">
    <input type="radio" name=${group} .checked=${live(checked)} @change=${choose} />
    <span class="picture">${picture}</span>
    <span>${label}</span>
  </label>
`;

export const tileGroup = (
  name: string,
  heading: string,
  tiles: readonly TemplateResult[],
): TemplateResult => html`
  <h3 id=${name}>${heading}</h3>
  <div class="tiles ${name}" role="radiogroup" aria-labelledby=${name}>${tiles}</div>
`;
