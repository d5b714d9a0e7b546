import { msg } from '@lit/localize';
import { listen } from '../../elements/events.ts';
import '../../elements/playback-bar.ts';
import type { Game } from '../../engine/game.ts';
import { stepsTo, type Step } from '../../engine/record.ts';
import { nameMove } from '../../text/verdicts.ts';
import type { GameController } from '../game-controller.ts';
import { has } from '../happenings.ts';
import type { Feature } from '../services.ts';
import type { Playhead } from '../timeline.ts';

const STEP_MS = 800;
/** Time to read the words that a replay opens with. */
const OPENING_MS = 2000;

/** The caption of a step that has no other: the move that led to it. */
export const lastMoveOf = ({ last }: Step): string =>
  last ? nameMove(last.from.position, last.move) : msg('The cards as they were dealt.');

/** Resolves when the replay ends: true if the player closed it, false if something took its place. */
export function openReplay(
  controller: GameController,
  playhead: Omit<Playhead, 'speed'>,
): Promise<boolean> {
  return new Promise((resolve) => {
    const ended = new AbortController();
    let hasOpened = false;
    controller.addEffect((change) => {
      const { mode, cues } = change.after;
      const isOpen = mode.kind === 'replaying' && mode.timeline.steps === playhead.timeline.steps;
      hasOpened ||= isOpen;
      if (isOpen || !hasOpened) return;
      ended.abort();
      resolve(mode.kind === 'playing' && !cues.notice && !has(change, 'moved'));
    }, ended.signal);
    controller.send({ type: 'open-replay', ...playhead });
  });
}

/** Plays some steps of a game, with words of its own for the first. */
export function playSteps(
  controller: GameController,
  game: Game,
  steps: readonly Step[],
  opening?: () => string,
): Promise<boolean> {
  const caption = (index: number): string =>
    opening && index === 0 ? opening() : lastMoveOf(steps[index]);
  return openReplay(controller, { timeline: { game, steps, caption }, index: 0, playing: true });
}

/** Plays a game's moves from the deal. */
export const watch = (controller: GameController, game: Game): Promise<boolean> =>
  playSteps(controller, game, stepsTo(game.step));

/** Hears the replay's controls, and moves it on while it plays. */
export const replay: Feature = ({ controller, root }) => {
  let timer: ReturnType<typeof setTimeout> | undefined;
  listen(root, 'playback-seek', ({ index }) => controller.send({ type: 'seek-replay', index }));
  listen(root, 'playback-toggle', () => controller.send({ type: 'toggle-replay' }));
  listen(root, 'playback-speed', () => controller.send({ type: 'speed-replay' }));
  listen(root, 'playback-close', () => controller.send({ type: 'close-replay' }));
  return ({ before, after: { mode } }) => {
    if (mode === before.mode) return;
    clearTimeout(timer);
    if (mode.kind !== 'replaying' || !mode.playing) return;
    const ms = (mode.index === 0 ? OPENING_MS : STEP_MS) / mode.speed;
    timer = setTimeout(() => controller.send({ type: 'advance-replay' }), ms);
  };
};
