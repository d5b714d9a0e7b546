import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { press } from '../../app/actions.ts';
import { splitLines } from '../../engine/board-reader.ts';
import type { Position } from '../../engine/position.ts';
import type { Problem } from '../../engine/problems.ts';
import { DEFAULT_RULES } from '../../engine/rules.ts';
import { readDeal, type PartlySeen } from '../../formats/read-deal.ts';
import type { FairHint } from '../../solver/fair/hint.ts';
import { describeHint } from '../../text/hints.ts';
import { describeMove } from '../../text/moves.ts';
import { describeProblem } from '../../text/problems.ts';
import { describeRules, formatRate } from '../../text/records.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { playText } from './index.ts';
import { play } from './opening.ts';

/** A fresh deal as its player sees it, to be typed over. */
const EXAMPLE = [
  'Foundations:',
  `Stock:${' ??'.repeat(24)}`,
  'Waste:',
  ...['9D', 'AS', 'JC', '6D', 'JH', 'AH', 'JD'].map(
    (card, down) => `${down + 1}: ${'?? '.repeat(down)}${card}`,
  ),
].join('\n');

/** Safari ends a composition before it reports the Enter that confirmed it, with this code. */
const COMPOSING = 229;

type Advice = 'thinking' | 'failed' | { readonly hint: FairHint; readonly position: Position };

/** A box for a deal in any form. For a board with `??` it gives a hint instead. */
@customElement('paste-panel')
@localized()
export class PastePanel extends LitElement {
  /** For what names no rules of its own. */
  @property({ attribute: false }) rules = DEFAULT_RULES;
  @property({ attribute: false }) advise?: (board: PartlySeen) => Promise<FairHint | undefined>;
  @state() private text = '';
  @state() private problem?: Problem;
  @state() private advice?: Advice;

  static override styles = [
    panelStyles,
    css`
      textarea {
        resize: none;
      }
      textarea.board {
        font-family: ui-monospace, monospace;
        word-spacing: -0.35ch;
        letter-spacing: -0.04em;
      }
      .silent {
        margin-top: calc(var(--space-3) * -1);
      }
      [role='status'] {
        scroll-margin: var(--space-4);
      }
      .advice {
        display: grid;
        gap: var(--space-1);
        padding: var(--space-3);
        border-radius: var(--radius);
        background: var(--surface-raised);
      }
    `,
  ];

  override firstUpdated(): void {
    this.box.focus();
  }

  private get box(): HTMLTextAreaElement {
    return this.renderRoot.querySelector('textarea') as HTMLTextAreaElement;
  }

  private get isBoard(): boolean {
    return /\n|^\s*(talon|stock|foundations|\{)/i.test(this.text);
  }

  private edit(text: string): void {
    this.text = text;
    this.problem = undefined;
    this.advice = undefined;
  }

  private showExample(): void {
    this.edit(`Draw ${this.rules.draw}\n${EXAMPLE}`);
    this.box.focus();
  }

  private async submit(): Promise<void> {
    const read = readDeal(this.text, this.rules);
    if (!read.ok) return this.refuse(read.problem);
    const { value } = read;
    if (value.kind === 'partly-seen') return this.showAdvice(value);
    press(this, { label: () => msg('Play'), run: ({ controller }) => play(controller, value) });
  }

  /** Selects the line at fault, since wrapped lines are hard to count. */
  private refuse(problem: Problem): void {
    this.problem = problem;
    this.box.focus();
    if (!('line' in problem)) return;
    const lines = splitLines(this.text).slice(0, problem.line);
    const end = lines.join('\n').length;
    this.box.setSelectionRange(end - lines[lines.length - 1].length, end);
  }

  private async showAdvice(board: PartlySeen): Promise<void> {
    const asked = this.text;
    this.advice = 'thinking';
    const hint = await this.advise?.(board);
    if (this.text !== asked) return;
    this.advice = hint ? { hint, position: board.step.position } : 'failed';
    await this.updateComplete;
    this.renderRoot.querySelector('[role=status]')?.scrollIntoView({ block: 'nearest' });
  }

  /** Enter opens a number or a link, and starts a new line in a board. */
  private onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey) return;
    if (event.isComposing || event.keyCode === COMPOSING) return;
    if (this.isBoard && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    void this.submit();
  }

  private renderAdvice(): TemplateResult | typeof nothing {
    const { advice } = this;
    if (!advice) return nothing;
    if (advice === 'thinking') return html`<p class="soft">${msg('Thinking…')}</p>`;
    if (advice === 'failed') {
      return html`<p class="problem">${msg('The hint did not load. Try again.')}</p>`;
    }
    const { hint, position } = advice;
    const reason = describeHint(hint);
    const move = hint.move === undefined ? reason : describeMove(position, hint.move);
    const chance = formatRate(hint.chance);
    const rules = describeRules(position.rules);
    return html`<div class="advice">
      <strong>${move}</strong>
      ${reason === move ? nothing : html`<p>${reason}</p>`}
      <p>${msg(str`Chance of winning: ${chance}`)}</p>
      <p class="soft">${rules}</p>
    </div>`;
  }

  private renderHelp(): TemplateResult {
    return html`<p class="soft">
      ${
        this.isBoard
          ? msg(
              'Write each column on a line, top card last. 9D is the 9 of diamonds, and ?? a hidden card.',
            )
          : msg(
              'Type a number from 1 to 999,999,999, or paste a friend’s link or the cards from another solitaire program. Not every deal can be won.',
            )
      }
    </p>`;
  }

  private renderButtons(): TemplateResult {
    const button = (label: string, run: () => unknown, kind = ''): TemplateResult =>
      html`<button class="button ${kind}" @click=${run}>${label}</button>`;
    const { problem, text } = this;
    if (problem?.cause === 'other-numbering') {
      const deal = String(problem.ourDeal ?? '');
      const playOurs = (): void => press(this, playText(deal));
      return html`${button(msg('Type in the cards'), this.showExample)}
      ${deal && button(msg(str`Play our deal ${deal}`), playOurs)}`;
    }
    const wantsHint = /[<["]\?\?|\?\?,? \w\w$|\?\?,? \?\?/m.test(text);
    return html`${button(wantsHint ? msg('Get a hint') : msg('Play'), this.submit, 'primary')}
    ${text === '' ? button(msg('Get a hint for a game played elsewhere'), this.showExample) : nothing}`;
  }

  override render(): TemplateResult {
    return html`<label for="text">${msg('Deal number, link or board text')}</label>
      <textarea
        id="text"
        class="field ${this.isBoard ? 'board' : ''}"
        rows=${this.isBoard ? 12 : 3}
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint=${this.isBoard ? 'enter' : 'go'}
        aria-describedby="problem"
        aria-invalid=${this.problem !== undefined}
        .value=${this.text}
        @keydown=${this.onKey}
        @input=${() => this.edit(this.box.value)}
      ></textarea>
      <p id="problem" class="problem ${this.problem ? '' : 'silent'}" role="alert">
        ${this.problem && describeProblem(this.problem)}
      </p>
      ${this.advice || this.problem ? nothing : this.renderHelp()}
      <div role="status" class=${this.advice ? '' : 'silent'}>${this.renderAdvice()}</div>
      ${this.renderButtons()}`;
  }
}
