import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { RULE_VALUES, type Rules } from '../../engine/rules.ts';
import { POINTS, TIME_BONUS } from '../../engine/scoring.ts';
import { formatNumber } from '../../text/format.ts';
import { drawName, scoringName } from '../../text/records.ts';

type Points = (typeof POINTS)[Rules['scoring']];
type Row = readonly [event: string, worth: (points: Points) => number];

function recycleRow(draw: Rules['draw']): Row {
  const name = drawName(draw);
  return [msg(str`Going through the stock again, in ${name}`), ({ recycle }) => recycle[draw]];
}

const rows = (): Row[] => [
  [msg('Starting score'), (points) => points.start],
  [msg('Waste to column'), (points) => points.wasteToColumn],
  [msg('Card to a foundation'), (points) => points.toFoundation],
  [msg('Uncovering a card'), (points) => points.reveal],
  [msg('Foundation to column'), (points) => points.fromFoundation],
  ...RULE_VALUES.draw.map(recycleRow),
];

const signed = (points: number): string =>
  formatNumber(points, { signDisplay: 'exceptZero' }).replace('-', '−');

/** Standard and Vegas points side by side, as the engine awards them. */
export function scoring(): TemplateResult {
  const [bonus, seconds] = [formatNumber(TIME_BONUS.points), formatNumber(TIME_BONUS.afterSeconds)];
  return html`
    <table>
      <tr>
        <td></td>
        ${RULE_VALUES.scoring.map((kind) => html`<th scope="col">${scoringName(kind)}</th>`)}
      </tr>
      ${rows().map(
        ([event, worth]) =>
          html`<tr>
            <th scope="row">${event}</th>
            ${RULE_VALUES.scoring.map((kind) => html`<td>${signed(worth(POINTS[kind]))}</td>`)}
          </tr>`,
      )}
    </table>
    <p>
      ${msg(
        str`A Standard score never drops below 0. A win that takes over ${seconds} seconds adds a bonus: ${bonus} divided by your time in seconds.`,
      )}
    </p>
    <p>
      ${msg('Vegas counts in pretend dollars. Every win makes the same, so the fastest is the best.')}
    </p>
  `;
}
