/** A touch repeats the last one if it comes this soon after it, and this near. */
const REPEAT_MS = 350;
const REPEAT_PX = 20;

/** Gives a function that says whether the latest press on `target` is the second of a double tap. */
export function watchRepeats(target: EventTarget, signal?: AbortSignal): () => boolean {
  let released: PointerEvent | undefined;
  let [isRepeat, isMouse] = [false, false];
  const on = (name: string, listener: (event: PointerEvent) => unknown): void =>
    target.addEventListener(name, listener as EventListener, { capture: true, signal });
  on('pointerup', (event) => (released = event));
  on('pointerdown', ({ pointerType, timeStamp, x, y }) => {
    isMouse = pointerType === 'mouse';
    isRepeat =
      !isMouse &&
      !!released &&
      timeStamp - released.timeStamp < REPEAT_MS &&
      Math.hypot(x - released.x, y - released.y) < REPEAT_PX;
  });
  // A mouse's clicks are counted by the system, at the speed that the player has set.
  on('mousedown', ({ detail }) => isMouse && (isRepeat = detail > 1));
  return () => isRepeat;
}
