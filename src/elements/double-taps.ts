/** A touch repeats the last one if it comes this soon after it, and this near. */
const REPEAT_MS = 350;
const REPEAT_PX = 20;

const CONTROLS = 'button, a, label, summary, input, select, textarea, dialog';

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

/** The button or the like that an event is for. The whole table counts as one. */
function controlOf(event: Event): Element | undefined {
  const path = event.composedPath().filter((target) => target instanceof Element);
  const table = path.find(({ localName }) => localName === 'klondike-table');
  const isOnFelt = path[0] === table || path.some((each) => each.matches('.felt'));
  return isOnFelt ? table : path.find((each) => each.matches(CONTROLS));
}

/**
 * Keeps the second tap of a double tap from pressing whatever the first has put under the finger,
 * anywhere in the page. A second tap on the same control, as on Undo, is left alone.
 */
export function guardDoubleTaps(signal: AbortSignal): void {
  const isRepeat = watchRepeats(window, signal);
  let [pressed, first]: (Element | undefined)[] = [];
  let awaitsClick = false;
  const stopIfStray = (event: Event): void => {
    if (!isRepeat() || controlOf(event) === first) return;
    event.stopPropagation();
    event.preventDefault();
  };
  const on = (name: string, listener: (event: MouseEvent) => void): void =>
    addEventListener(name, listener as EventListener, { capture: true, signal });
  on('pointerdown', (event) => {
    pressed = controlOf(event);
    awaitsClick = true;
    stopIfStray(event);
  });
  on('mousedown', stopIfStray);
  on('pointerup', (event) => (isRepeat() ? stopIfStray(event) : (first = pressed)));
  on('click', (event) => {
    // A label passes its click on, and a key makes one with no press.
    if (awaitsClick && event.detail > 0) stopIfStray(event);
    awaitsClick = false;
  });
}
