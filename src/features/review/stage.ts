// The table and the panel below it, for as long as a Review or a practice is open.
import { html } from 'lit';
import type { Services } from '../../app/feature.ts';
import { all } from '../../app/happenings.ts';
import type { Playhead, Timeline } from '../../app/timeline.ts';
import type { Game } from '../../engine/game.ts';
import type { Move } from '../../engine/moves.ts';
import type { Step } from '../../engine/record.ts';
import './coach-panel.ts';
import type { Page } from './coach-panel.ts';
import { drive } from './replay.ts';

/** What is on the table and in the panel, until the next scene takes its place. */
export interface Scene extends Pick<Timeline, 'steps' | 'highlights'> {
  readonly game: Game;
  readonly index?: number;
  readonly playing?: boolean;
  readonly page: (playhead: Pick<Playhead, 'index' | 'playing'>) => Page;
  /** What a screen reader says, if not the page's words. */
  readonly spoken?: (index: number) => string | undefined;
  /** With this, the player can move cards. It is for the scene to show the move. */
  readonly onMove?: (move: Move) => void;
}

export class Stage {
  private readonly life = new AbortController();
  /** Aborts when the player closes the panel, or something else takes the table. */
  readonly signal = this.life.signal;
  private timeline?: Timeline;
  private scene?: Scene;

  constructor(readonly services: Services) {
    const { controller } = services;
    drive(services);
    controller.subscribe((change) => {
      if (this.timeline && !this.playhead) return this.life.abort();
      for (const { move, step } of all(change, 'tried'))
        if (step === this.step) this.scene?.onMove?.(move);
    }, this.signal);
  }

  private get playhead(): Playhead | undefined {
    const { mode } = this.services.controller.state;
    return mode.kind === 'replaying' && mode.timeline === this.timeline ? mode : undefined;
  }

  /** The step on the table. */
  get step(): Step | undefined {
    return this.playhead?.timeline.steps[this.playhead.index];
  }

  isShowing(scene: Scene): boolean {
    return this.scene === scene && !!this.playhead;
  }

  /** Once the stage has closed, it shows nothing more. */
  show(scene: Scene): Scene {
    if (this.timeline && !this.playhead) return scene;
    const { game, steps, highlights, page, spoken, onMove, index = 0, playing = false } = scene;
    const wordsAt = (at: number): string => {
      const { heading, text } = page({ index: at, playing: false });
      return `${heading}. ${text}`;
    };
    this.scene = scene;
    this.timeline = {
      ...{ game, steps, highlights, takesMoves: !!onMove },
      caption: (at) => spoken?.(at) ?? wordsAt(at),
      controls: (playhead) =>
        html`<coach-panel .page=${page(playhead)} .playhead=${playhead}></coach-panel>`,
    };
    this.services.controller.send({ type: 'open-replay', timeline: this.timeline, index, playing });
    return scene;
  }

  readonly close = (): void => this.services.controller.send({ type: 'close-replay' });
}
