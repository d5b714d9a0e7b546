import { isFoundation } from '../../engine/position.ts';
import { stepsBetween, type Step } from '../../engine/record.ts';
import { vibrate } from './haptics.ts';
import { Sound, type SoundName } from './sound.ts';
import { has, type Change } from '../../app/happenings.ts';
import type { Services } from '../../app/feature.ts';
import { stepOnShow } from '../../app/state.ts';

function soundsOfMove(before: Step, after: Step): SoundName[] {
  const effect = stepsBetween(before, after)?.[0].last?.effect;
  if (!effect) return [stepsBetween(after, before) ? 'place' : 'deal'];
  if (effect.kind !== 'card') return [effect.kind === 'turn' ? 'flip' : 'recycle'];
  const landing = isFoundation(effect.to) ? 'foundation' : 'place';
  return effect.revealed === undefined ? [landing] : [landing, 'flip'];
}

export function soundsOf(change: Change): SoundName[] {
  const { before, after } = change;
  const [from, to] = [stepOnShow(before), stepOnShow(after)];
  const names = from === to ? [] : soundsOfMove(from, to);
  if (has(change, 'refused')) names.push('refuse');
  if (after.mode.kind === 'celebrating' && before.mode.kind !== 'celebrating') names.push('win');
  return after.isHidden ? [] : names;
}

/** Gives what happens on the table its sound and its touch. */
export function start({ controller, root }: Services): void {
  const player = new Sound();
  for (const name of ['pointerup', 'keydown']) {
    root.addEventListener(name, () => player.unlock(), { capture: true });
  }
  controller.subscribe((change) => {
    const { before, after } = change;
    const { settings } = after;
    const isStart = has(change, 'started');
    if (isStart || settings !== before.settings) player.configure(settings.sound, settings.volume);
    if (isStart && navigator.userActivation?.hasBeenActive) player.unlock();
    // A sample, so that the volume can be set by ear.
    if (settings.volume !== before.settings.volume && after.sheet) player.play('place');
    const names = soundsOf(change);
    for (const name of names) player.play(name);
    if (names.length > 0 && settings.haptics && after.mode.kind !== 'replaying') vibrate(names[0]);
  });
}
