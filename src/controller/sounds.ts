import { isFoundation } from '../engine/position.ts';
import { stepsBetween, type Step } from '../engine/record.ts';
import { vibrate } from '../platform/haptics.ts';
import { Sound, type SoundName } from '../platform/sound.ts';
import type { MarkValues } from './marks.ts';
import type { State } from './state.ts';

function soundsOf(before: Step, after: Step): SoundName[] {
  const effect = stepsBetween(before, after)?.[0].last?.effect;
  if (!effect) return [stepsBetween(after, before) ? 'place' : 'deal'];
  if (effect.kind !== 'card') return [effect.kind === 'turn' ? 'flip' : 'recycle'];
  const landing = isFoundation(effect.to) ? 'foundation' : 'place';
  return effect.revealed === undefined ? [landing] : [landing, 'flip'];
}

/** Gives what happens on the table its sound and its touch. */
export function playSounds(root: HTMLElement, { games, marks, settings }: State): void {
  const sound = new Sound();
  let { volume } = settings.value;
  settings.watch((now) => {
    sound.configure(now.sound, now.volume);
    // A sample, so that the volume can be set by ear.
    if (now.volume !== volume && marks.value.hasSheet) sound.play('place');
    volume = now.volume;
  });
  if (navigator.userActivation?.hasBeenActive) sound.unlock();
  for (const name of ['pointerup', 'keydown']) {
    root.addEventListener(name, () => sound.unlock(), { capture: true });
  }

  let step = games.current.step;
  let before: MarkValues = marks.value;
  const compare = (): void => {
    const now = marks.value;
    const shown = now.showing?.step ?? games.onTable.value.step;
    const names = shown === step ? [] : soundsOf(step, shown);
    if (now.refusal && now.refusal !== before.refusal) names.push('refuse');
    if (now.isCelebrating && !before.isCelebrating) names.push('win');
    [step, before] = [shown, now];
    if (now.isHidden || names.length === 0) return;
    for (const name of names) sound.play(name);
    if (settings.value.haptics && !now.playback) vibrate(names[0]);
  };
  // Compared once all of a change is made, as the table is.
  marks.watch(() => queueMicrotask(compare));
}
