// Draws a win as a picture, in the shape that link previews and feeds show whole.
import { msg } from '@lit/localize';
import { rankPath, suitPath } from '../../table/cards/glyphs.ts';
import { CLUBS, DIAMONDS, HEARTS, KING, SPADES, type Suit } from '../../engine/cards.ts';
import type { Post, Stretch } from '../../records/shares.ts';
import { describeHelp } from './words.ts';
import { formatNumber, formatTime } from '../../text/format.ts';
import { describeDeal, describeStreak, postedRules } from './share-words.ts';

export const PICTURE = { width: 1200, height: 630 };
const MARGIN = 72;
const TEXT_WIDTH = 680;
const [WHITE, SOFT, GOLD] = ['#fff', '#cfe6d8', '#ffd34e'];
export const SQUARE_COLOURS: Record<Stretch, string> = {
  stock: '#e9efe9',
  columns: GOLD,
  foundations: '#3fc277',
};

type Pen = CanvasRenderingContext2D;

function drawFelt(pen: Pen): void {
  const felt = pen.createRadialGradient(760, 260, 80, 640, 315, 820);
  felt.addColorStop(0, '#1b7d4e');
  felt.addColorStop(1, '#0a3d25');
  pen.fillStyle = felt;
  pen.fillRect(0, 0, PICTURE.width, PICTURE.height);
}

function drawAt(pen: Pen, x: number, y: number, scale: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

function drawKing(pen: Pen, suit: Suit): void {
  pen.fillStyle = '#fdfcf8';
  pen.shadowColor = '#0007';
  pen.shadowBlur = 18;
  pen.beginPath();
  pen.roundRect(-90, -126, 180, 252, 14);
  pen.fill();
  pen.shadowColor = 'transparent';
  pen.fillStyle = pen.strokeStyle = suit === HEARTS || suit === DIAMONDS ? '#c8202f' : '#1c211e';
  pen.lineWidth = 12;
  const pip = new Path2D(suitPath(suit));
  drawAt(pen, -72, -106, 0.55, () => pen.stroke(new Path2D(rankPath(KING))));
  drawAt(pen, -60, -46, 0.3, () => pen.fill(pip));
  drawAt(pen, 10, 30, 1.05, () => pen.fill(pip));
}

/** The four Kings that end every win, so the picture gives no card away. */
function drawKings(pen: Pen): void {
  ([CLUBS, DIAMONDS, SPADES, HEARTS] as const).forEach((suit, index) =>
    drawAt(pen, 975, 560, 1, () => {
      pen.rotate((index - 1.5) * 0.19);
      pen.translate(0, -250);
      drawKing(pen, suit);
    }),
  );
}

function drawWords(pen: Pen, { link, par: shortest, streak }: Post): void {
  const write = (text: string, font: string, colour: string, y: number, column?: number): void => {
    pen.font = `${font} system-ui, sans-serif`;
    pen.fillStyle = colour;
    const width = column === undefined ? TEXT_WIDTH : TEXT_WIDTH / 3 - 20;
    pen.fillText(text, MARGIN + ((column ?? 0) * TEXT_WIDTH) / 3, y, width);
  };
  write('Klondike', '700 68px', WHITE, 128);
  write(`${describeDeal(link)} · ${postedRules(link)}`, '500 34px', SOFT, 184);
  const par = shortest && formatNumber(shortest);
  const figures = [
    [msg('Time'), link.seconds === undefined ? undefined : formatTime(link.seconds)],
    [msg('Moves'), formatNumber(link.record.moves.length)],
    [msg('Par', { desc: 'The fewest moves known to win a deal' }), par],
  ].filter(([, value]) => value) as [string, string][];
  figures.forEach(([label, value], column) => {
    write(value, '700 76px', WHITE, 312, column);
    write(label, '500 28px', SOFT, 354, column);
  });
  const notes = [describeHelp(link.unaided), streak && describeStreak(streak)];
  write(notes.filter(Boolean).join(' · '), '600 36px', GOLD, 556);
}

function drawStretches(pen: Pen, { stretches }: Post): void {
  stretches.forEach((stretch, index) => {
    pen.fillStyle = SQUARE_COLOURS[stretch];
    pen.beginPath();
    pen.roundRect(MARGIN + index * 64, 416, 54, 54, 10);
    pen.fill();
  });
}

/** There is none where the browser refuses to draw. */
export async function drawPicture(post: Post): Promise<File | undefined> {
  const canvas = Object.assign(document.createElement('canvas'), PICTURE);
  const pen = canvas.getContext('2d');
  if (!pen) return undefined;
  drawFelt(pen);
  drawKings(pen);
  drawWords(pen, post);
  drawStretches(pen, post);
  const type = 'image/jpeg';
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, 0.92));
  const name = `klondike-${post.link.daily ?? post.link.record.start}.jpg`;
  return blob ? new File([blob], name, { type }) : undefined;
}
