import { msg } from '@lit/localize';
import { listen } from '../../elements/events.ts';
import '../../elements/playback-bar.ts';
import type { Game } from '../../engine/game.ts';
import { stepsTo } from '../../engine/record.ts';
import type { GameController } from '../game-controller.ts';
import { has } from '../happenings.ts';
import type { Feature } from '../services.ts';
import type { Playhead } from '../timeline.ts';

const STEP_MS = 800;

export const theDeal = (): string => msg('The cards as they were dealt.');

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

/** Plays a game's moves from the deal. */
export function watch(controller: GameController, game: Game): Promise<boolean> {
  const timeline = { game, steps: stepsTo(game.step), captions: { 0: theDeal } };
  return openReplay(controller, { timeline, index: 0, playing: true });
}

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
    if (mode.kind === 'replaying' && mode.playing)
      timer = setTimeout(() => controller.send({ type: 'advance-replay' }), STEP_MS / mode.speed);
  };
};
