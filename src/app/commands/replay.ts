// The commands that step, scrub and play a timeline. The games themselves are never touched.
import type { Tell } from '../happenings.ts';
import { PLAYING, type State } from '../state.ts';
import type { Playhead } from '../timeline.ts';
import { closeSheet } from './sheets.ts';

const SPEEDS = [1, 2, 4];

function withPlayhead(state: State, playhead: Playhead): State {
  const last = playhead.timeline.steps.length - 1;
  const index = Math.max(0, Math.min(playhead.index, last));
  const playing = playhead.playing && index < last;
  return { ...state, mode: { ...playhead, kind: 'replaying', index, playing } };
}

/** Changes the replay that is open, if one is. */
function changed(state: State, change: (now: Playhead) => Partial<Playhead>): State {
  const { mode } = state;
  return mode.kind === 'replaying' ? withPlayhead(state, { ...mode, ...change(mode) }) : state;
}

const closeReplay = (state: State): State =>
  state.mode.kind === 'replaying' ? { ...state, mode: PLAYING } : state;

export const replayCommands = {
  'open-replay': (state: State, { timeline, index, playing }: Omit<Playhead, 'speed'>): State =>
    withPlayhead({ ...state, cues: {} }, { timeline, index, playing, speed: SPEEDS[0] }),

  'seek-replay': (state: State, { index }: { index: number }): State =>
    changed(state, () => ({ index, playing: false })),

  'advance-replay': (state: State): State =>
    changed(state, ({ index, playing }) => (playing ? { index: index + 1 } : {})),

  'toggle-replay': (state: State): State =>
    changed(state, ({ timeline, index, playing }) => ({
      playing: !playing,
      index: index === timeline.steps.length - 1 ? 0 : index,
    })),

  'speed-replay': (state: State): State =>
    changed(state, ({ speed }) => ({ speed: SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] })),

  'close-replay': closeReplay,

  /** The phone's Back closes whatever is on top. */
  back: (state: State, _: unknown, tell: Tell): State =>
    state.sheet ? closeSheet(state, tell) : closeReplay(state),
};
