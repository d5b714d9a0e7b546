import confetti from 'canvas-confetti';
import type { Card } from '../../engine/cards.ts';
import type { CardLook } from '../cards/look.ts';
import { makeSprites, painterOn, type Sprites } from './painter.ts';
import { inLeavingOrder, PANEL_AT, type Home, type Pose, type Show, type Stage } from './show.ts';

interface Celebration {
  readonly show: Show;
  /** In viewport pixels. */
  readonly homes: readonly Home[];
  readonly cardWidth: number;
  readonly look: CardLook;
  /** It fades while the show has its cards. */
  readonly table: HTMLElement;
  /** The figures above the table, which fade with it, as cards will fly over them. */
  readonly figures?: Element | null;
  readonly panelHeight: number;
  /** Clears the show away. */
  readonly signal: AbortSignal;
}

/** Time for the last card to land, and for its suit's flourish. */
const LANDING_MS = 500;
const COLOURS = ['#f0c35a', '#fde8a6', '#d9a23a', '#fffaf0', '#e0525c', '#8fc1de'];
const LAYER = 'position:fixed;inset:0;width:100%;height:100%;pointer-events:none';
const SPOTLIGHT = 'radial-gradient(circle at 50% 35%,#ffe9a81f,#0000 38%,#0008)';
/** Seconds between the copies in a trail. */
const TRAIL_STEP = 1 / 24;
/** A jump in time draws only so many seconds of trail. */
const LONGEST_TRAIL = 4.5;
/** After a stall, such as a hidden tab, the cards go on from where they were. */
const LONGEST_FRAME = 0.25;

function addLayer<Tag extends 'div' | 'canvas'>(
  tag: Tag,
  signal: AbortSignal,
): HTMLElementTagNameMap[Tag] {
  const layer = document.body.appendChild(document.createElement(tag));
  layer.setAttribute('aria-hidden', 'true');
  layer.className = 'celebration';
  layer.style.cssText = LAYER;
  signal.addEventListener('abort', () => layer.remove());
  return layer;
}

function dimTheRoom({ table, figures }: Celebration, signal: AbortSignal): void {
  const light = addLayer('div', signal);
  light.style.background = SPOTLIGHT;
  light.animate({ opacity: [0, 1] }, 900);
  for (const part of [table, figures]) {
    const fade = part?.animate({ opacity: [1, 0] }, { duration: 200, fill: 'forwards' });
    signal.addEventListener('abort', () => fade?.cancel());
  }
}

/** Fires from both bottom corners, as high and as far as this screen needs. */
function throwConfetti(signal: AbortSignal): void {
  // The library's worker comes from a blob, which the page's content security policy forbids.
  const fire = confetti.create(addLayer('canvas', signal), { resize: true, useWorker: false });
  const [across, up] = [innerWidth * 0.4, innerHeight * 0.9];
  const angle = (Math.atan2(up, across) * 180) / Math.PI;
  for (const x of [0, 1]) {
    void fire({
      origin: { x, y: 1 },
      angle: x === 0 ? angle : 180 - angle,
      startVelocity: Math.hypot(across, up) / 10,
      spread: 55,
      particleCount: 70,
      scalar: Math.max(1, Math.min(innerWidth, innerHeight) / 600),
      ticks: 260,
      colors: COLOURS,
    });
  }
  signal.addEventListener('abort', () => fire.reset());
}

/** Gives a function that draws the show as it is after so many seconds. */
function stageShow(
  celebration: Celebration,
  sprites: Sprites,
  signal: AbortSignal,
): (seconds: number) => void {
  const { show, homes, cardWidth, panelHeight, table } = celebration;
  const { top } = table.getBoundingClientRect();
  const stage: Stage = { width: innerWidth, height: innerHeight, cardWidth, top, panelHeight };
  const trails = show.trailsFadeUntil && painterOn(addLayer('canvas', signal), stage, sprites);
  const cards = painterOn(addLayer('canvas', signal), stage, sprites);
  const flights = inLeavingOrder(homes).map((home, order) => ({
    card: home.card,
    poseAt: show.flight(home, order, stage),
  }));
  const posesAt = (seconds: number): { card: Card; pose: Pose }[] =>
    flights
      .flatMap(({ card, poseAt }) => {
        const pose = poseAt(seconds);
        return pose ? { card, pose } : [];
      })
      .sort((a, b) => a.pose.layer - b.pose.layer);
  let trailed = 0;
  return (seconds) => {
    if (trails && seconds - trailed > LONGEST_TRAIL) {
      trails.clear();
      trailed = seconds - LONGEST_TRAIL;
    }
    for (; trails && trailed < seconds; trailed += TRAIL_STEP) {
      if (trailed < (show.trailsFadeUntil ?? 0)) trails.fade();
      for (const { card, pose } of posesAt(trailed)) if (pose.layer >= 0) trails.draw(card, pose);
    }
    cards.clear();
    for (const { card, pose } of posesAt(seconds)) cards.draw(card, pose);
  };
}

/**
 * Plays a show with confetti. A tap or a key skips to its last picture, which stays until `signal`
 * aborts. Resolves when the result's panel should rise.
 */
export function celebrate(celebration: Celebration): Promise<void> {
  const { show, homes, cardWidth, look } = celebration;
  if (celebration.signal.aborted) return Promise.resolve();
  const life = new AbortController();
  const { signal } = life;
  const end = (): void => life.abort();
  let isSkipped = false;

  async function play(raisePanel: () => void): Promise<void> {
    const [sprites] = await Promise.all([
      makeSprites(
        homes.map(({ card }) => card),
        look,
        cardWidth,
      ),
      new Promise((resolve) => setTimeout(resolve, LANDING_MS)),
    ]);
    if (signal.aborted) return;
    dimTheRoom(celebration, signal);
    const draw = stageShow(celebration, sprites, signal);
    if (!isSkipped) throwConfetti(signal);
    let [seconds, before] = [0, performance.now()];
    draw(0);
    while (seconds < show.seconds) {
      const now = await new Promise(requestAnimationFrame);
      if (signal.aborted) return;
      const passed = Math.min(Math.max(0, now - before) / 1000, LONGEST_FRAME);
      [seconds, before] = [
        isSkipped ? show.seconds : Math.min(seconds + passed, show.seconds),
        now,
      ];
      draw(seconds);
      if (seconds >= PANEL_AT) raisePanel();
    }
  }

  return new Promise((raisePanel) => {
    const skip = (): void => {
      isSkipped = true;
      raisePanel();
    };
    const untilEnd = { signal, capture: true };
    signal.addEventListener('abort', () => raisePanel());
    celebration.signal.addEventListener('abort', end, untilEnd);
    // The whole of a tap: a panel that opened on the press would take the release.
    addEventListener('pointerdown', () => addEventListener('pointerup', skip, untilEnd), untilEnd);
    addEventListener('keydown', ({ repeat }) => repeat || skip(), untilEnd);
    addEventListener('resize', end, untilEnd);
    play(raisePanel).catch(end);
  });
}
