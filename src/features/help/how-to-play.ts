import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { CardLook } from '../../table/cards/look.ts';
import { movePicture, tablePicture } from './pictures.ts';

const moves = (): (readonly [from: string, to: string, text: string])[] => [
  ['3H', '2H', msg('Build each foundation up in one suit, from Ace to King.')],
  ['8D', '9S', msg('Build columns down, in alternating colours.')],
  ['? 6H 5C', '7C', msg('A run moves as one. The card that it uncovers turns face up.')],
  ['KS', '', msg('Only a King, or a run led by one, can enter an empty column.')],
  ['?', 'QD', msg('Tap the stock to turn cards onto the waste, whose top card can be played.')],
  ['4S', '?', msg('Tap the empty stock to go through its cards again, if a pass is left.')],
];

/** The goal, and the parts of the table. */
export function overview(look: CardLook): TemplateResult {
  const parts = [msg('Stock'), msg('Waste'), msg('Foundations'), msg('Columns')];
  return html`
    <p>${msg('To win, move all 52 cards to the foundations.')}</p>
    ${tablePicture(look)}
    <div class="legend" aria-hidden="true">
      ${parts.map((name, index) => html`<span><b class="number">${index + 1}</b>${name}</span>`)}
    </div>
  `;
}

export const howToPlay = (look: CardLook): TemplateResult => html`
  <ul class="moves">
    ${moves().map(
      ([from, to, text]) =>
        html`<li>
          ${movePicture(from, to, look)}
          <p>${text}</p>
        </li>`,
    )}
  </ul>
`;
