/** A touch repeats the last one if it comes this soon after it, and this near. */
const REPEAT_MS = 350;
const REPEAT_PX = 20;

let released: PointerEvent | undefined;
let [repeats, isMouse] = [false, false];

/** Whether the latest press on the page is the second of a double tap. */
export const isRepeat = (): boolean => repeats;

function press({ pointerType, timeStamp, x, y }: PointerEvent): void {
  isMouse = pointerType === 'mouse';
  repeats =
    !isMouse &&
    !!released &&
    timeStamp - released.timeStamp < REPEAT_MS &&
    Math.hypot(x - released.x, y - released.y) < REPEAT_PX;
}

addEventListener('pointerdown', press, true);
addEventListener('pointerup', (event) => (released = event), true);
// A mouse's clicks are counted by the system, at the speed that the player has set.
addEventListener('mousedown', ({ detail }) => isMouse && (repeats = detail > 1), true);
