import type { PanelName } from '../elements/events.ts';
import { ModalSheet } from '../elements/panels/modal-sheet.ts';
import { QuestionPanel, type Question } from '../elements/panels/question-panel.ts';
import { isOver } from '../engine/game.ts';
import { BackButton } from '../platform/back-button.ts';
import type { OpenPanel, Panel } from './panels/panel.ts';
import type { State } from './state.ts';

const PANELS: Record<PanelName, () => Promise<{ open: OpenPanel }>> = {
  menu: () => import('./panels/menu.ts'),
  settings: () => import('./panels/settings.ts'),
  themes: () => import('./panels/themes.ts'),
  statistics: () => import('./panels/statistics.ts'),
  daily: () => import('./panels/daily.ts'),
  share: () => import('./panels/share.ts'),
  backup: () => import('./panels/backup.ts'),
  open: () => import('./panels/open.ts'),
  help: () => import('./panels/help.ts'),
  keys: () => import('./panels/keys.ts'),
  install: () => import('./panels/install.ts'),
  result: () => import('./panels/result.ts'),
};

/** A panel that sends one of these has done its job. */
const CLOSING_EVENTS = ['close-panel', 'game-action', 'open-game', 'open-daily', 'review-game'];

/** Shows one panel or question at a time in the modal sheet. */
export class Sheets {
  /** Resolves when the sheet that is open now closes. */
  closed = Promise.resolve();
  readonly element = new ModalSheet();
  private readonly backButton = new BackButton(() => this.close());
  /** The panels that led to the one on show, and that one. */
  private trail: readonly PanelName[] = [];
  private latest?: PanelName;
  private shown?: AbortController;
  private loading?: AbortController;
  private onClosed?: () => void;

  constructor(
    root: HTMLElement,
    private readonly state: State,
    private readonly fallbackFocus: () => void,
  ) {
    root.append(this.element);
    for (const name of CLOSING_EVENTS) this.element.addEventListener(name, () => this.close());
    // The win overlay may be on its way when New game is pressed, here or in another tab.
    state.games.onTable.watch((game) => this.latest === 'result' && !isOver(game) && this.close());
    this.element.addEventListener('sheet-back', () => {
      const previous = this.trail.at(-2);
      if (previous) void this.open(previous);
    });
  }

  async open(name: PanelName): Promise<void> {
    const { games, marks, settings } = this.state;
    this.loading?.abort();
    this.latest = name;
    const life = (this.loading = new AbortController());
    // The page tells the player of a part that could not be fetched, and the sheet would hide that.
    const module = await PANELS[name]().catch(() => this.close());
    if (!module) return;
    const isWatching = marks.value.showing !== undefined;
    const panel = await module.open({ games, settings, isWatching, signal: life.signal });
    if (life.signal.aborted) return;
    this.loading = undefined;
    const earlier = this.trail.includes(name) ? this.trail.indexOf(name) : Infinity;
    this.show(panel, life, [...this.trail.slice(0, earlier), name]);
  }

  /** The player's choice, or `undefined` if they made none. */
  ask<Choice>(question: Question<Choice>): Promise<Choice | undefined> {
    return new Promise((resolve) => {
      const element = new QuestionPanel();
      element.question = question;
      element.addEventListener('choose', ({ detail }) => {
        resolve(question.choices[detail.index][0]);
        this.close();
      });
      const life = new AbortController();
      life.signal.addEventListener('abort', () => resolve(undefined));
      this.loading?.abort();
      this.latest = undefined;
      this.show({ heading: question.heading, element, centred: true }, life, []);
    });
  }

  close(): void {
    this.loading?.abort();
    this.latest = undefined;
    if (!this.shown) return;
    this.shown.abort();
    this.shown = undefined;
    this.trail = [];
    this.element.hide();
    this.backButton.release();
    this.state.marks.patch({ hasSheet: false });
    if (!document.activeElement?.shadowRoot) this.fallbackFocus();
    this.onClosed?.();
  }

  private show(panel: Panel, life: AbortController, trail: readonly PanelName[]): void {
    if (!this.shown) this.closed = new Promise((resolve) => (this.onClosed = resolve));
    this.shown?.abort();
    this.shown = life;
    this.trail = trail;
    this.element.show({ ...panel, hasBack: trail.length > 1 });
    this.backButton.hold();
    this.state.marks.patch({ hasSheet: true, lifted: undefined });
  }
}
