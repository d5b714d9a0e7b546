import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { press } from '../../app/actions.ts';
import type { Settings } from '../../settings/settings.ts';
import {
  chapterOf,
  chapterOn,
  HABITS,
  kindOf,
  STEP_KINDS,
  stepsIn,
  type StepKind,
} from '../../solver/journey/chapters.ts';
import { emit } from '../../ui/events.ts';
import { fold, foldStyles } from '../../ui/fold.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { prizeStyles, progressBar, star } from '../../ui/prizes.ts';
import { STEP_ICONS } from './chapter-map.ts';
import './chapter-reward.ts';
import { playPuzzle, playStep } from './index.ts';
import { isFinished, NO_PROGRESS, stepsDoneIn } from './progress.ts';
import { describeRule, nameChapter, nameKind } from './words.ts';

/** The Journey, a chapter at a time: its rule of thumb, its path, its reward and more practice. */
@customElement('journey-panel')
@localized()
export class JourneyPanel extends LitElement {
  @property({ attribute: false }) chapter?: number;
  @property({ attribute: false }) progress = NO_PROGRESS;
  @property({ attribute: false }) next?: number;
  @property({ attribute: false }) settings?: Settings;
  @property({ attribute: false }) practiceIn: (chapter: number) => readonly number[] = () => [];

  static override styles = [
    panelStyles,
    prizeStyles,
    foldStyles,
    css`
      .chapter {
        display: grid;
        grid-template-columns: var(--target) minmax(0, 1fr) var(--target);
        align-items: center;
        gap: var(--space-1);
        text-align: center;
      }
      .key,
      .key span {
        display: flex;
        align-items: center;
        justify-content: space-evenly;
        gap: var(--space-1);
      }
      .key {
        flex-wrap: wrap;
        margin-top: calc(-1 * var(--space-1));
      }
      .key .icon {
        width: 1.15em;
        height: 1.15em;
      }
      .chapter .button {
        padding: 0;
        height: var(--target);
      }
      .chapter [aria-disabled='true'] {
        opacity: 0.4;
        box-shadow: none;
      }
      .chapter h3 {
        display: block;
        margin: 0;
        font-size: 1.25rem;
        outline: none !important;
      }
      .chapter h3::after {
        content: none;
      }
      h3 .soft {
        display: block;
        font-family: var(--font-text);
        font-weight: 400;
      }
      .rule {
        grid-column: 1 / -1;
        min-height: 2.8em;
        text-wrap: balance;
      }
      .primary {
        position: sticky;
        bottom: 0;
      }
      .numbers {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(var(--target), 1fr));
        gap: var(--space-1);
        padding: var(--space-3);
      }
      .numbers button {
        min-height: var(--target);
        padding: 0;
        border: 1px solid var(--line);
        border-radius: var(--space-2);
        background: var(--surface);
        font-variant-numeric: tabular-nums;
        text-align: center;
      }
      .numbers .solved {
        border-color: transparent;
        background: var(--good);
        color: var(--on-good);
      }
      .solved .icon {
        display: block;
        width: 0.75rem;
        height: 0.75rem;
        margin: auto;
        stroke-width: 4;
      }
      .row > .display {
        min-width: 1.5rem;
        color: var(--accent);
        font-size: var(--text-large);
        text-align: center;
      }
      .count {
        display: flex;
        align-items: center;
        gap: var(--space-1);
        white-space: nowrap;
      }
      .count .prize {
        width: 1.25rem;
        height: 1.25rem;
      }
    `,
  ];

  override updated(changed: PropertyValues): void {
    if (!changed.has('chapter') || changed.get('chapter') !== undefined) return;
    // The sheet scrolls to its top as it opens, so this comes after.
    requestAnimationFrame(() => this.renderRoot.querySelector('chapter-map')?.showNext());
  }

  private turnTo(chapter: number): void {
    if (!(chapter - 1 in HABITS)) return;
    this.chapter = chapter;
    emit(this, 'announce', { text: nameChapter(chapter) });
  }

  private pick(chapter: number): void {
    this.chapter = chapter;
    this.renderRoot.querySelector('h3')?.focus();
  }

  private arrow(chapter: number, picture: 'back' | 'forward', label: string): TemplateResult {
    return html`<button
      class="button"
      aria-label=${label}
      aria-disabled=${!(chapter - 1 in HABITS)}
      @click=${() => this.turnTo(chapter)}
    >
      ${icon(ICONS[picture])}
    </button>`;
  }

  private puzzleButton(number: number): TemplateResult {
    const isSolved = this.progress.solved.has(number);
    const action = playPuzzle(number);
    return html`<button
      class=${isSolved ? 'solved' : ''}
      aria-label=${isSolved ? msg(str`Puzzle ${number}, solved`) : action.label()}
      @click=${() => press(this, action)}
    >
      ${number}${isSolved ? icon(ICONS.tick) : nothing}
    </button>`;
  }

  private practice(chapter: number): TemplateResult | typeof nothing {
    const numbers = this.practiceIn(chapter);
    const [done, total] = [
      numbers.filter((each) => this.progress.solved.has(each)).length,
      numbers.length,
    ];
    if (total === 0) return nothing;
    const buttons = html`<div class="numbers">
      ${numbers.map((each) => this.puzzleButton(each))}
    </div>`;
    return fold(msg('More puzzles on this idea'), buttons, msg(str`${done} of ${total} solved`));
  }

  private chapterRow(chapter: number): TemplateResult {
    const count = stepsIn(chapter).reduce(
      (sum, step) => sum + (this.progress.stars.get(step) ?? 0),
      0,
    );
    return html`<button class="row" @click=${() => this.pick(chapter)}>
      <span class="display">${chapter}</span>
      <span class="grow"
        >${nameChapter(chapter)}
        ${progressBar(stepsDoneIn(this.progress, chapter), STEP_KINDS.length)}</span
      >
      <span class="count" role="img" aria-label=${msg(str`Stars: ${count}`)}
        >${star(count > 0)}${count}</span
      >
    </button>`;
  }

  private playButton(step: number): TemplateResult {
    const kind = nameKind(kindOf(step));
    return html`<button class="button primary" @click=${() => press(this, playStep(step))}>
      ${msg(str`Play step ${step}: ${kind}`)}
    </button>`;
  }

  override render(): TemplateResult | typeof nothing {
    const { chapter, progress, next } = this;
    if (!chapter) return nothing;
    const offered =
      next && chapterOf(next) === chapter
        ? next
        : stepsIn(chapter).find((step) => !progress.stars.has(step));
    const total = HABITS.length;
    return html`<div class="chapter">
        ${this.arrow(chapter - 1, 'back', msg('Previous chapter'))}
        <h3 tabindex="-1">
          <span class="soft">${msg(str`Chapter ${chapter} of ${total}`)}</span>
          ${nameChapter(chapter)}
        </h3>
        ${this.arrow(chapter + 1, 'forward', msg('Next chapter'))}
        <p class="rule soft">${describeRule(HABITS[chapter - 1])}</p>
      </div>
      <chapter-map .chapter=${chapter} .progress=${progress} .next=${offered}></chapter-map>
      <p class="key soft" aria-hidden="true">
        ${Object.entries(STEP_ICONS).map(([each, path]) => html`<span>${icon(path)}${nameKind(each as StepKind)}</span>`)}
      </p>
      ${offered && this.playButton(offered)}
      <chapter-reward
        .chapter=${chapter}
        .isEarned=${isFinished(progress, chapter)}
        .settings=${this.settings}
      ></chapter-reward>
      ${this.practice(chapter)}
      ${keyed(
        chapter,
        fold(
          msg('All chapters'),
          HABITS.map((habit) => this.chapterRow(chapterOn(habit))),
        ),
      )}`;
  }
}
