import { secondsOf, type Game } from '../engine/game.ts';
import { listen } from '../ui/events.ts';
import type { AppView } from './app-view.ts';
import { all, has, type Change, type Effect, type Happening } from './happenings.ts';
import type { Question } from './shell/question-panel.ts';
import { gameOnShow, type State } from './state.ts';
import { update, type Command, type Now } from './update.ts';
import { viewOf, type Offered } from './view.ts';

/** All that the controller needs of the page and the features. */
export interface Host extends Offered {
  /** Takes what is to be shown. */
  readonly screen: { view?: AppView; seconds: number };
  now(): Now;
  /** Runs `job` once the screen has drawn what it was last given. */
  afterPaint(job: () => void): void;
}

/** Holds the one state. Each command is run through `update`, shown, and then told to the effects. */
export class GameController {
  private current: State;
  private readonly effects = new Set<Effect>();
  /** Each change goes to those who had subscribed when it was made. */
  private readonly untold: { readonly change: Change; readonly to: readonly Effect[] }[] = [];
  private isTelling = false;
  /** Cards have moved, so the telling stops until they are painted. */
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
    const { host } = this;
    const change = update(this.current, command, host.now());
    const drawn = host.screen.view;
    this.current = change.after;
    const view = (host.screen.view = viewOf(change.after, host, drawn));
    host.screen.seconds = secondsOf(gameOnShow(change.after));
    this.untold.push({ change, to: [...this.effects] });
    // Cards come first: sound, speech, saving and the solver wait for their paint, if one will come.
    if (change.after.isHidden) this.awaitsPaint = false;
    else if (view.table !== drawn?.table) {
      this.awaitsPaint = true;
      host.afterPaint(() => {
        this.awaitsPaint = false;
        this.tell();
      });
    }
    this.tell();
  }

  /** Tells the effects of something that changes no state. */
  report(happening: Happening): void {
    this.send({ type: 'report', happening });
  }

  /** Tells `effect` that it has `started`, and then of every change until `signal` aborts. */
  subscribe(effect: Effect, signal?: AbortSignal): void {
    if (signal?.aborted) return;
    this.effects.add(effect);
    signal?.addEventListener('abort', () => this.effects.delete(effect));
    const { state } = this;
    const change: Change = { before: state, after: state, happenings: [{ type: 'started' }] };
    this.untold.push({ change, to: [effect] });
    this.tell();
  }

  /** Subscribes `handle` to the changes with one of these happenings. */
  on(types: readonly Happening['type'][], handle: Effect, signal?: AbortSignal): void {
    this.subscribe((change) => has(change, ...types) && handle(change), signal);
  }

  /** The player's choice. There is none if they made none, or if the game `about` changed first. */
  ask<Choice>(question: Question<Choice>, about?: Game): Promise<Choice | undefined> {
    return new Promise((resolve) => {
      const answered = new AbortController();
      this.subscribe((change) => {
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
    listen(root, 'felt-send', () => this.send({ type: 'send-safe' }));
    listen(root, 'settings-change', (change) => this.send({ type: 'change-settings', change }));
  }

  /** Tells the effects of all changes so far, with no wait for a paint. */
  tellEffects(): void {
    while (!this.isTelling && this.untold.length > 0) {
      this.awaitsPaint = false;
      this.tell();
    }
  }

  /** Tells the effects of each change in order. One that fails does not stop the others. */
  private tell(): void {
    if (this.isTelling) return;
    this.isTelling = true;
    for (let next; !this.awaitsPaint && (next = this.untold.shift());) {
      for (const effect of next.to) {
        try {
          if (this.effects.has(effect)) effect(next.change);
        } catch (error) {
          reportError(error);
        }
      }
    }
    this.isTelling = false;
  }
}
