// Draws a win as a picture, in the shape that link previews and feeds show whole.
import { msg } from '@lit/localize';
import { rankPath, suitPath } from '../../table/cards/glyphs.ts';
import { CLUBS, DIAMONDS, HEARTS, KING, SPADES, type Suit } from '../../engine/cards.ts';
import type { Post, Stretch } from './shares.ts';
import { formatScore } from './words.ts';
import { formatNumber, formatTime } from '../../text/format.ts';
import { describeDeal, notesOf, postedRules } from './share-words.ts';
import { METALS, PAINT } from '../../ui/paints.ts';
import { WORDMARK } from '../../ui/wordmark.ts';

export const PICTURE = { width: 1200, height: 630 };
const MARGIN = 80;
const TEXT_WIDTH = 660;
const [WHITE, SOFT, GOLD] = [PAINT.paper, '#dfe9d8', METALS.gold.mid];
export const SQUARE_COLOURS: Record<Stretch, string> = {
  stock: PAINT.paper,
  columns: GOLD,
  foundations: '#3fb574',
};

const display = (size: number): string => `600 ${size}px Fraunces, serif`;
const plain = (size: number): string => `600 ${size}px Figtree, sans-serif`;

type Pen = CanvasRenderingContext2D;

function drawFelt(pen: Pen): void {
  const felt = pen.createRadialGradient(760, 260, 80, 640, 315, 820);
  felt.addColorStop(0, '#1b7d4e');
  felt.addColorStop(1, '#0a3d25');
  pen.fillStyle = felt;
  pen.fillRect(0, 0, PICTURE.width, PICTURE.height);
  pen.strokeStyle = `${GOLD}90`;
  pen.lineWidth = 3;
  pen.beginPath();
  pen.roundRect(22, 22, PICTURE.width - 44, PICTURE.height - 44, 24);
  pen.stroke();
}

function drawAt(pen: Pen, x: number, y: number, scale: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

function drawKing(pen: Pen, suit: Suit): void {
  pen.fillStyle = PAINT.paper;
  pen.shadowColor = '#0007';
  pen.shadowBlur = 18;
  pen.beginPath();
  pen.roundRect(-90, -126, 180, 252, 14);
  pen.fill();
  pen.shadowColor = 'transparent';
  pen.fillStyle = pen.strokeStyle = suit === HEARTS || suit === DIAMONDS ? PAINT.red : PAINT.ink;
  pen.lineWidth = 12;
  const pip = new Path2D(suitPath(suit));
  drawAt(pen, -72, -106, 0.55, () => pen.stroke(new Path2D(rankPath(KING))));
  drawAt(pen, -60, -46, 0.3, () => pen.fill(pip));
  drawAt(pen, 10, 30, 1.05, () => pen.fill(pip));
}

/** The four Kings that end every win, so the picture gives no card away. */
function drawKings(pen: Pen): void {
  ([CLUBS, DIAMONDS, SPADES, HEARTS] as const).forEach((suit, index) =>
    drawAt(pen, 955, 570, 1, () => {
      pen.rotate((index - 1.5) * 0.19);
      pen.translate(0, -250);
      drawKing(pen, suit);
    }),
  );
}

function drawWordmark(pen: Pen): void {
  drawAt(pen, MARGIN - 4, 72, 80 / WORDMARK.height, () => {
    pen.fillStyle = WHITE;
    pen.fill(new Path2D(WORDMARK.letters));
    pen.fillStyle = GOLD;
    pen.fill(new Path2D(WORDMARK.diamond));
  });
}

function drawWords(pen: Pen, post: Post): void {
  const { link, score } = post;
  const write = (text: string, font: string, colour: string, y: number, column?: number): void => {
    pen.font = font;
    pen.fillStyle = colour;
    const width = column === undefined ? TEXT_WIDTH : TEXT_WIDTH / 3 - 20;
    pen.fillText(text, MARGIN + ((column ?? 0) * TEXT_WIDTH) / 3, y, width);
  };
  write(`${describeDeal(link)} · ${postedRules(link)}`, plain(34), SOFT, 204);
  const figures = [
    [msg('Time'), link.seconds === undefined ? undefined : formatTime(link.seconds)],
    [msg('Moves'), formatNumber(link.record.moves.length)],
    [msg('Score'), formatScore(score, link.record.rules)],
  ].filter(([, value]) => value) as [string, string][];
  figures.forEach(([label, value], column) => {
    write(value, display(72), WHITE, 324, column);
    write(label, plain(28), SOFT, 366, column);
  });
  write(notesOf(post).join(' · '), plain(34), GOLD, 548);
}

function drawStretches(pen: Pen, { stretches }: Post): void {
  stretches.forEach((stretch, index) => {
    pen.fillStyle = SQUARE_COLOURS[stretch];
    pen.beginPath();
    pen.roundRect(MARGIN + index * 64, 420, 54, 54, 10);
    pen.fill();
  });
}

/** There is none where the browser refuses to draw. */
export async function drawPicture(post: Post): Promise<File | undefined> {
  const canvas = Object.assign(document.createElement('canvas'), PICTURE);
  const pen = canvas.getContext('2d');
  if (!pen) return undefined;
  // A canvas does not wait for a font. One that cannot be fetched leaves the next in its list.
  await Promise.allSettled([display, plain].map((font) => document.fonts.load(font(30))));
  drawFelt(pen);
  drawWordmark(pen);
  drawKings(pen);
  drawWords(pen, post);
  drawStretches(pen, post);
  const type = 'image/jpeg';
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, 0.92));
  const name = `klondike-${post.link.daily ?? post.link.record.start}.jpg`;
  return blob ? new File([blob], name, { type }) : undefined;
}
