import { localized, msg } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { answerOf, type Side } from './settling.ts';
import type { Link } from '../../engine/link.ts';
import type { Rules } from '../../engine/rules.ts';
import { cleanName, makeShortLink } from '../../engine/short-link.ts';
import { attemptOfGame, judge, type Attempt } from './challenges.ts';
import {
  answerText,
  describeDecider,
  describeHelp,
  describeOutcome,
  describeWin,
  formatScore,
  friendName,
} from './words.ts';
import { formatNumber, formatTime } from '../../text/format.ts';
import type { PanelContext } from '../../app/panel.ts';
import './link-box.ts';
import { nameField, nameFieldStyles } from './name-field.ts';
import { panelStyles } from '../../ui/panel-styles.ts';

/** The two games of a challenge, and which of them is the player's. */
export interface Meeting {
  readonly challenger: Attempt;
  readonly answerer: Attempt;
  readonly side: Side;
  readonly rules: Rules;
  /** What the player can send back. */
  readonly answer?: Link;
}

type Row = readonly [label: string, value: (attempt: Attempt) => string | undefined];

const rowsOf = (rules: Rules): Row[] => [
  [msg('Score'), ({ score }) => formatScore(score, rules)],
  [msg('Time'), ({ seconds }) => (seconds === undefined ? undefined : formatTime(seconds))],
  [msg('Moves'), ({ moves }) => formatNumber(moves)],
];

/**
 * Who won a challenge and on what, both results, and the button that sends the answer.
 *
 * @fires announce
 * @fires settings-change
 */
@localized()
@customElement('challenge-outcome')
export class ChallengeOutcome extends LitElement {
  @property({ attribute: false }) meeting?: Meeting;
  @property() name = '';

  protected override render(): TemplateResult | typeof nothing {
    if (!this.meeting) return nothing;
    const { challenger, answerer, side, rules, answer } = this.meeting;
    const both = side === 'answerer' ? [answerer, challenger] : [challenger, answerer];
    const { outcome } = judge(both[0], both[1]);
    const isMine = side !== 'neither';
    const verdict =
      outcome === 'won' && !isMine
        ? describeWin(both[0].name)
        : describeOutcome(outcome, both[1].name);
    const winner = { won: 0, lost: 1, tied: -1 }[outcome];
    const heading = (attempt: Attempt, index: number): TemplateResult => html`
      <th scope="col" class=${index === winner ? 'winner' : ''}>
        ${index === 0 && isMine ? msg('You') : friendName(attempt.name)}
        <span class="soft"
          >${attempt.isWon ? describeHelp(attempt.unaided) : msg('Not finished')}</span
        >
      </th>
    `;
    return html`
      <p>
        <b class="verdict">${verdict}</b>
        <span class="soft">${describeDecider(both[0], both[1], rules)}</span>
      </p>
      <table class="group">
        <tr>
          <td></td>
          ${both.map(heading)}
        </tr>
        ${rowsOf(rules).map(
          ([label, value]) => html`
            <tr>
              <th scope="row" class="soft">${label}</th>
              ${both.map((attempt) => html`<td>${value(attempt) ?? '–'}</td>`)}
            </tr>
          `,
        )}
      </table>
      ${answer ? this.reply(answer, answerText(outcome, answer.record.start)) : nothing}
    `;
  }

  private reply(answer: Link, text: string): TemplateResult {
    const link = makeShortLink({ ...answer, name: cleanName(this.name) });
    return html`${nameField(this)} <link-box kind="answer" .link=${link} .text=${text}></link-box>`;
  }

  static override styles = [
    panelStyles,
    nameFieldStyles,
    css`
      .verdict {
        display: block;
        font-size: 1.125rem;
      }
      table {
        border-spacing: 0;
        font-variant-numeric: tabular-nums;
        text-align: end;
      }
      th,
      td {
        padding: 6px var(--space-3) 6px 0;
        font-weight: 650;
      }
      td,
      th.soft,
      th .soft {
        overflow-wrap: normal;
      }
      [scope='col'] {
        width: 40%;
        line-height: 1.25;
        vertical-align: top;
      }
      [scope='col'] .soft {
        display: block;
        font-size: 0.8125rem;
        font-weight: 400;
      }
      [scope='row'] {
        padding-inline: var(--space-3) var(--space-2);
        font-weight: 400;
        text-align: start;
      }
      .winner {
        color: var(--accent);
      }
      tr + tr > * {
        border-top: 1px solid var(--line);
      }
    `,
  ];
}

/** For the result card of a game that took up a challenge. */
export function challengeOutcome({ controller, game }: PanelContext): HTMLElement | undefined {
  const { challenge } = game;
  if (!challenge) return undefined;
  const element = new ChallengeOutcome();
  element.name = controller.state.settings.playerName;
  element.meeting = {
    challenger: { ...challenge, isWon: true },
    answerer: attemptOfGame(game),
    side: 'answerer',
    rules: game.step.position.rules,
    answer: answerOf(game, challenge),
  };
  return element;
}
