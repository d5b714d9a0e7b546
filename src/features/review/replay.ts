import { msg } from '@lit/localize';
import { html } from 'lit';
import { listen } from '../../ui/events.ts';
import './playback-bar.ts';
import type { Game } from '../../engine/game.ts';
import { stepsTo, type Step } from '../../engine/record.ts';
import { nameMove } from '../../text/verdicts.ts';
import { has } from '../../app/happenings.ts';
import { onePerApp, type Services } from '../../app/feature.ts';
import type { Playhead } from '../../app/timeline.ts';

const STEP_MS = 800;
/** Time to read the words that a replay opens with. */
const OPENING_MS = 1400;

/** The caption of a step that has no other: the move that led to it. */
const lastMoveOf = ({ last }: Step): string =>
  last ? nameMove(last.from.position, last.move) : msg('The cards as they were dealt.');

/** Hears the replay's controls, and moves it on while it plays. */
export const drive = onePerApp(({ controller, root }) => {
  let timer: ReturnType<typeof setTimeout> | undefined;
  listen(root, 'playback-seek', ({ index }) => controller.send({ type: 'seek-replay', index }));
  listen(root, 'playback-toggle', () => controller.send({ type: 'toggle-replay' }));
  listen(root, 'playback-speed', () => controller.send({ type: 'speed-replay' }));
  listen(root, 'playback-close', () => controller.send({ type: 'close-replay' }));
  controller.subscribe(({ before, after: { mode } }) => {
    if (mode === before.mode) return;
    clearTimeout(timer);
    if (mode.kind !== 'replaying' || !mode.playing) return;
    const ms = (mode.index === 0 ? OPENING_MS : STEP_MS) / mode.speed;
    timer = setTimeout(() => controller.send({ type: 'advance-replay' }), ms);
  });
});

/** Resolves when the replay ends: true if the player closed it, false if something took its place. */
function openReplay(services: Services, playhead: Omit<Playhead, 'speed'>): Promise<boolean> {
  const { controller } = services;
  drive(services);
  return new Promise((resolve) => {
    const ended = new AbortController();
    let hasOpened = false;
    controller.subscribe((change) => {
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
  services: Services,
  game: Game,
  steps: readonly Step[],
  opening?: () => string,
  leadsBack = true,
): Promise<boolean> {
  const caption = (index: number): string =>
    opening && index === 0 ? opening() : lastMoveOf(steps[index]);
  const controls = (playhead: Playhead): unknown =>
    html`<playback-bar .playhead=${playhead}></playback-bar>`;
  const timeline = { game, steps, caption, leadsBack, controls };
  return openReplay(services, { timeline, index: 0, playing: true });
}

/** Plays a game's moves from the deal. */
export const watch = (services: Services, game: Game): Promise<boolean> =>
  playSteps(services, game, stepsTo(game.step));
