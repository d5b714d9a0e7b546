// A card's picture is SVG markup in a box of 100 by 140, built from these. No outside text enters it.

/** Part of a picture. */
export type Shape = string;

/** A filled path. Without a colour it takes the card's ink. */
export const filled = (d: string, colour?: string): Shape =>
  `<path d="${d}"${colour ? ` fill="${colour}"` : ''}/>`;

export const stroked = (d: string, colour: string, width: number): Shape =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

export const moved = (transform: string, ...parts: readonly Shape[]): Shape =>
  `<g transform="${transform}">${parts.join('')}</g>`;

/** `paint` holds its attributes for fill and stroke. */
export const box = (x: number, y: number, w: number, h: number, r: number, paint: string): Shape =>
  `<rect x="${x}" y="${y}" width="${w}" height="${h}" rx="${r}" ${paint}/>`;

export const imageUrl = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;
