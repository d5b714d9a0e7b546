import { beatsOf } from '../../app/beats.ts';
import type { Services } from '../../app/feature.ts';
import { has, type Change } from '../../app/happenings.ts';
import { rankOf } from '../../engine/cards.ts';
import { flair } from '../../table/motion.ts';
import { vibrate } from './haptics.ts';
import type { Cue } from './sound-recipes.ts';
import { Sound } from './sound.ts';

/** The last card's own sound comes first. */
const WIN_AFTER_MS = 300;

/** What is heard and felt of a change. `pace` stretches the beats as it does the cards' flights. */
export function cuesOf(change: Change, pace: number): Cue[] {
  const { before, after } = change;
  if (after.isHidden) return [];
  // A card that is dropped has no way to go.
  const isDropped = change.happenings.some((each) => each.type === 'played' && each.by === 'drag');
  const cues = beatsOf(change).map(({ name, ms, card = 0 }, index): Cue => ({
    name,
    ms: isDropped && index === 0 ? 0 : ms * pace,
    rank: rankOf(card),
  }));
  if (has(change, 'refused')) cues.push({ name: 'refuse', ms: 0 });
  if (after.mode.kind === 'celebrating' && before.mode.kind !== 'celebrating')
    cues.push({ name: 'win', ms: Math.max(0, ...cues.map(({ ms }) => ms)) + WIN_AFTER_MS });
  return cues.sort((a, b) => a.ms - b.ms);
}

/** Gives what happens on the table its sound and its touch. */
export function start({ controller, root, app }: Services): void {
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
    if (settings.volume !== before.settings.volume && after.sheet)
      player.play([{ name: 'place', ms: 0 }]);
    const cues = cuesOf(change, app.appearance ? flair(app.appearance) : 0);
    if (cues.length === 0) return;
    player.play(cues);
    if (settings.haptics && after.mode.kind !== 'replaying') vibrate(cues);
  });
}
