import { listen } from '../elements/events.ts';
import type { AppView } from '../elements/view.ts';
import { secondsOf, type Game } from '../engine/game.ts';
import type { Question } from '../panels/question/question-panel.ts';
import { all, type Change, type Effect, type Happening } from './happenings.ts';
import { gameOnShow, type State } from './state.ts';
import { update, type Command, type FeatureCommands, type Now } from './update.ts';
import { viewOf } from './view.ts';

/** All that the controller needs of the page. */
export interface Host {
  /** Takes what is to be shown. */
  readonly screen: { view?: AppView; seconds: number };
  now(): Now;
  /** Runs `job` once the screen has drawn what it was last given. */
  afterPaint(job: () => void): void;
}

/** Holds the one state. Each command is run through `update`, shown, and then told to the effects. */
export class GameController {
  /** Is set before any feature starts. */
  featureCommands?: FeatureCommands;
  private current: State;
  private readonly effects = new Set<Effect>();
  private readonly untold: { readonly change: Change; readonly only?: readonly Effect[] }[] = [];
  private isTelling = false;
  /** An effect has moved cards, so the telling stops until they are painted. */
  private awaitsPaint = false;

  constructor(
    state: State,
    readonly host: Host,
  ) {
    this.current = state;
    this.send({ type: 'tick' });
  }

  get state(): State {
    return this.current;
  }

  send(command: Command): void {
    const { screen } = this.host;
    const change = update(this.current, command, this.host.now(), this.featureCommands);
    const drawn = screen.view;
    this.current = change.after;
    screen.view = viewOf(change.after, drawn);
    screen.seconds = secondsOf(gameOnShow(change.after));
    this.untold.push({ change });
    // Cards come first: sound, speech, saving and the solver wait for their paint.
    const haveCardsMoved = drawn && screen.view.table !== drawn.table && !change.after.isHidden;
    if (haveCardsMoved) {
      this.awaitsPaint = true;
      this.host.afterPaint(() => this.tell());
    } else if (!this.isTelling) this.tell();
  }

  /** Adds effects, which first hear `started`, and whatever the player `asked` before they came. */
  start(effects: readonly Effect[], asked: readonly Happening[] = []): void {
    const happenings: Happening[] = [{ type: 'started' }, ...asked];
    this.tellEffects();
    const change = { before: this.current, after: this.current, happenings };
    for (const effect of effects) this.effects.add(effect);
    this.untold.push({ change, only: effects });
    this.tellEffects();
  }

  /**
   * Gives a function that loads more effects and starts them, once. What the player asks for or wins
   * in the meantime is kept for them, and tries the loading again if it has failed.
   */
  startLater(load: () => Promise<() => readonly Effect[]>): () => Promise<void> {
    let asked: Happening[] = [];
    const started = new AbortController();
    let loading: Promise<void> | undefined;
    const begin = (build: () => readonly Effect[]): void => {
      this.tellEffects();
      started.abort();
      this.start(build(), asked);
    };
    const giveUp = (): void => {
      loading = undefined;
      asked = asked.filter(({ type }) => type === 'won');
    };
    const loadOnce = (): Promise<void> => (loading ??= load().then(begin, giveUp));
    this.addEffect(({ happenings }) => {
      const requests = happenings.filter(
        ({ type }) => type === 'requested' || type === 'panel-wanted' || type === 'won',
      );
      asked.push(...requests);
      if (requests.length > 0) void loadOnce();
    }, started.signal);
    return loadOnce;
  }

  /** Tells `effect` of every change from now on, until `signal` aborts. */
  addEffect(effect: Effect, signal?: AbortSignal): void {
    if (signal?.aborted) return;
    this.effects.add(effect);
    signal?.addEventListener('abort', () => this.effects.delete(effect));
  }

  /** The player's choice. There is none if they made none, or if the game `about` changed first. */
  ask<Choice>(question: Question<Choice>, about?: Game): Promise<Choice | undefined> {
    return new Promise((resolve) => {
      const answered = new AbortController();
      this.addEffect((change) => {
        const answer = all(change, 'answered').find((each) => each.question === question);
        if (!answer) return;
        answered.abort();
        resolve(answer.index === undefined ? undefined : question.choices[answer.index][0]);
      }, answered.signal);
      this.send({ type: 'ask', question, about });
    });
  }

  listenTo(root: HTMLElement): void {
    listen(root, 'pile-tap', (tap) => this.send({ type: 'tap', tap }));
    listen(root, 'card-drop', ({ card, pile }) => this.send({ type: 'drop', card, pile }));
    listen(root, 'card-send', ({ card }) => this.send({ type: 'send-up', card }));
    listen(root, 'felt-tap', () => this.send({ type: 'put-back' }));
    listen(root, 'game-action', ({ action }) => this.send({ type: 'act', action }));
    listen(root, 'open-panel', (request) => this.send({ type: 'open-panel', request }));
    listen(root, 'settings-change', (change) => this.send({ type: 'change-settings', change }));
  }

  /** Tells the effects of all changes so far, with no wait for a paint. */
  tellEffects(): void {
    while (!this.isTelling && this.untold.length > 0) this.tell();
  }

  /** Tells the effects of each change in order. One that fails does not stop the others. */
  private tell(): void {
    this.awaitsPaint = false;
    if (this.isTelling) return;
    this.isTelling = true;
    for (let next; !this.awaitsPaint && (next = this.untold.shift());) {
      for (const effect of next.only ?? [...this.effects]) {
        try {
          effect(next.change);
        } catch (error) {
          reportError(error);
        }
      }
    }
    this.isTelling = false;
  }
}
