import { press } from '../../app/actions.ts';
import { playPuzzle } from './index.ts';
import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { PUZZLE_IDEAS } from '../../solver/puzzles/numbered.ts';
import { nextUnsolved, type Idea } from '../../solver/puzzles/puzzle.ts';
import { describeIdea } from './words.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { icon } from '../../ui/parts.ts';

/** In the order of their first puzzles, so the easiest leads. */
const GROUPS = [...new Set(PUZZLE_IDEAS)];

const numbersOf = (idea: Idea): number[] =>
  PUZZLE_IDEAS.flatMap((each, index) => (each === idea ? index + 1 : []));

/** The numbered puzzles by group, and the next one to play. */
@customElement('puzzles-panel')
@localized()
export class PuzzlesPanel extends LitElement {
  @property({ attribute: false }) solved: ReadonlySet<number> = new Set();
  @property({ attribute: false }) underWay?: number;

  static override styles = [
    panelStyles,
    css`
      summary {
        border-radius: var(--radius);
        cursor: pointer;
      }
      summary::-webkit-details-marker {
        display: none;
      }
      summary .icon {
        flex: none;
        width: 18px;
        height: 18px;
        color: var(--ink-soft);
        transition: rotate var(--quick);
      }
      [open] summary .icon {
        rotate: 180deg;
      }
      b {
        font-weight: 600;
      }
      .count {
        font-variant-numeric: tabular-nums;
        white-space: nowrap;
      }
      .numbers {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(2.75rem, 1fr));
        gap: var(--space-1);
        padding: var(--space-1) var(--space-3) var(--space-3);
      }
      .numbers button {
        position: relative;
        min-height: 44px;
        padding: 0;
        border: 1px solid var(--line);
        border-radius: 8px;
        background: var(--surface);
        font-variant-numeric: tabular-nums;
        text-align: center;
      }
      .numbers .solved {
        border-color: transparent;
        background: var(--accent);
        color: var(--on-accent);
      }
      .solved .icon {
        position: absolute;
        inset: 2px 2px auto auto;
        width: 11px;
        height: 11px;
        stroke-width: 4;
      }
    `,
  ];

  private open(number: number): void {
    press(this, playPuzzle(number));
  }

  private numberButton(number: number): TemplateResult {
    const isSolved = this.solved.has(number);
    return html`<button
      class=${isSolved ? 'solved' : ''}
      aria-label=${isSolved ? msg(str`Puzzle ${number}, solved`) : msg(str`Puzzle ${number}`)}
      @click=${() => this.open(number)}
    >
      ${number}${isSolved ? icon('tick') : nothing}
    </button>`;
  }

  private group(idea: Idea): TemplateResult {
    const { name, lesson } = describeIdea(idea);
    const numbers = numbersOf(idea);
    const [done, total] = [numbers.filter((each) => this.solved.has(each)).length, numbers.length];
    return html`<details>
      <summary class="row">
        <span class="grow"><b>${name}</b> <span class="soft">${lesson}</span></span>
        <span class="soft count" aria-hidden="true">${done}/${total}</span>
        <span class="unseen">${msg(str`${done} of ${total} solved`)}</span>
        ${icon('down')}
      </summary>
      <div class="numbers">${numbers.map((number) => this.numberButton(number))}</div>
    </details>`;
  }

  private nextButton(): TemplateResult {
    const number = this.underWay ?? nextUnsolved(this.solved);
    if (number === undefined) return html`<p><b>${msg('You have solved every puzzle.')}</b></p>`;
    return html`<button class="button primary" @click=${() => this.open(number)}>
      ${this.underWay ? msg(str`Continue puzzle ${number}`) : msg(str`Play puzzle ${number}`)}
    </button>`;
  }

  override render(): TemplateResult {
    return html`<p>
        ${msg('Every card is shown, and playing whatever fits loses. Find the way to win.')}
      </p>
      ${this.nextButton()}
      <div class="group">${GROUPS.map((idea) => this.group(idea))}</div>`;
  }
}
