import confetti from 'canvas-confetti';
import type { CardLook } from '../cards/look.ts';
import { cascade, type PlacedCard } from './cascade.ts';

interface Celebration {
  /** The cards on the foundations, with their top left corners in viewport pixels. */
  readonly cards: readonly PlacedCard[];
  readonly cardWidth: number;
  readonly look: CardLook;
  readonly reducedMotion: boolean;
  readonly signal: AbortSignal;
}

const OVERLAY_AFTER_MS = 2500;
const COLOURS = ['#ffd34e', '#f5b32e', '#fffefb', '#e8394a', '#4fb3ff', '#7be0a8'];

function addCanvas(): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.setAttribute('aria-hidden', 'true');
  canvas.className = 'celebration';
  canvas.style.cssText = 'position:fixed;inset:0;width:100%;height:100%;pointer-events:none';
  return document.body.appendChild(canvas);
}

/** Fires from both bottom corners, as high and as far as this screen needs. */
function throwConfetti(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  // The library's worker comes from a blob, which the page's content security policy forbids.
  const fire = confetti.create(canvas, { resize: true, useWorker: false });
  const [across, up] = [innerWidth * 0.4, innerHeight * 0.9];
  const angle = (Math.atan2(up, across) * 180) / Math.PI;
  for (const x of [0, 1]) {
    void fire({
      origin: { x, y: 1 },
      angle: x === 0 ? angle : 180 - angle,
      startVelocity: Math.hypot(across, up) / 10,
      spread: 50,
      particleCount: 90,
      scalar: Math.max(1.1, Math.min(innerWidth, innerHeight) / 500),
      ticks: 300,
      colors: COLOURS,
    });
  }
  signal.addEventListener('abort', () => fire.reset());
}

/**
 * Shows a cascade of cards and confetti, which any tap or key ends. Resolves when the win overlay
 * should open; the cascade plays on behind it.
 */
export function celebrate(celebration: Celebration): Promise<void> {
  const { cards, cardWidth, look, reducedMotion, signal } = celebration;
  if (reducedMotion || signal.aborted) return Promise.resolve();

  const show = new AbortController();
  const end = (): void => show.abort();
  const untilEnd = { signal: show.signal, capture: true };
  signal.addEventListener('abort', end, untilEnd);
  // The whole of a tap: an overlay that opened on the press would take the release.
  addEventListener('pointerdown', () => addEventListener('pointerup', end, untilEnd), untilEnd);
  addEventListener('keydown', ({ repeat }) => repeat || end(), untilEnd);
  addEventListener('resize', end, untilEnd);

  const canvases = [addCanvas(), addCanvas()];
  throwConfetti(canvases[1], show.signal);
  cascade(canvases[0], cards, cardWidth, look, show.signal).then(end, end);

  return new Promise((resolve) => {
    const timer = setTimeout(resolve, OVERLAY_AFTER_MS);
    show.signal.addEventListener('abort', () => {
      clearTimeout(timer);
      for (const canvas of canvases) canvas.remove();
      resolve();
    });
  });
}
