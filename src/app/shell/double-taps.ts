import { isRepeat } from '../../ui/repeats.ts';

const CONTROLS = 'button, a, label, summary, input, select, textarea, dialog';

/** The button or the like that an event is for. The whole table counts as one. */
function controlOf(event: Event): Element | string | null | undefined {
  const path = event.composedPath().filter((target) => target instanceof Element);
  const table = path.find(({ localName }) => localName === 'klondike-table');
  const isOnFelt = path[0] === table || (table && path.some((each) => each.matches('.felt')));
  const control = isOnFelt ? table : path.find((each) => each.matches(CONTROLS));
  // One notice hands its buttons on to the next, so these are told apart by their words.
  return control?.closest('.notice') ? control.textContent : control;
}

/**
 * Keeps the second tap of a double tap from pressing whatever the first has put under the finger,
 * anywhere in the page. A second tap on the same control, as on Undo, is left alone.
 */
export function guardDoubleTaps(): void {
  let pressed: unknown;
  /** What the first tap pressed. Taps that were under way before this guard began have none. */
  let first: { readonly control: unknown } | undefined;
  let awaitsClick = false;
  const stopIfStray = (event: Event): void => {
    if (!isRepeat() || !first || controlOf(event) === first.control) return;
    event.stopPropagation();
    event.preventDefault();
  };
  const on = (name: string, listener: (event: MouseEvent) => void): void =>
    addEventListener(name, listener as EventListener, { capture: true });
  on('pointerdown', (event) => {
    pressed = controlOf(event);
    awaitsClick = true;
    stopIfStray(event);
  });
  on('mousedown', stopIfStray);
  on('pointerup', (event) =>
    isRepeat() && first ? stopIfStray(event) : (first = { control: pressed }),
  );
  on('click', (event) => {
    // A label passes its click on, and a key makes one with no press.
    if (awaitsClick && event.detail > 0) stopIfStray(event);
    awaitsClick = false;
  });
}
