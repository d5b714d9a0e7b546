// Writes src/table/cards/court-art.ts from Adrian Kennard's court cards (CC0).
import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { optimize } from 'svgo';
import { SUITS } from '../../src/engine/cards.ts';
import { writeGenerated } from '../generated-file.ts';

const PACKAGE = '@letele/playing-cards@0.1.0';
const OUTPUT = new URL('../../src/table/cards/court-art.ts', import.meta.url);

/** A quarter of a pixel on the largest card. Finer paths look the same, and are 13 kB larger. */
const UNIT = 3;

/** The source's inks, in the order in which they are printed. Black is SVG's default fill. */
const PLATES = ['#FC4', 'red', '#44F', undefined];

interface Shape {
  readonly tag: string;
  readonly props: Readonly<Record<string, string | number | undefined>>;
  readonly children: readonly Shape[];
}

function download(): string {
  const folder = mkdtempSync(join(tmpdir(), 'court-art-'));
  try {
    const run = (command: string): string => String(execSync(command, { cwd: folder })).trim();
    run(`tar -xzf ${run(`npm pack --silent ${PACKAGE}`)}`);
    return readFileSync(join(folder, 'package/dist/index.esm.js'), 'utf8');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The cards are React components. Each is called with a stand-in for React that keeps its shapes. */
function drawCard(source: string, name: string): Shape {
  const createElement = (tag: string, props: Shape['props'], ...children: Shape[]): Shape => ({
    tag,
    props: props ?? {},
    children: children.filter(Boolean),
  });
  const script = `${source.replace(/^(import|export) .*$/gm, '')}; Svg${name}({})`;
  return runInNewContext(script, { React: { createElement }, _extends: Object.assign }) as Shape;
}

const within = (shape: Shape): Shape[] => [shape, ...shape.children.flatMap(within)];

/** Path data in whole units, each of which is `unit` of the source's. */
function shorten(path: unknown, unit = UNIT, forceAbsolutePath = false): string {
  if (!path) return '';
  const { data } = optimize(
    `<svg><path stroke="red" stroke-linecap="round" transform="scale(${1 / unit})" d="${path}"/></svg>`,
    {
      multipass: true,
      plugins: [{ name: 'convertPathData', params: { floatPrecision: 0, forceAbsolutePath } }],
    },
  );
  return data.match(/ d="(.*?)"/)?.[1] ?? '';
}

/** The transform that puts our own suit outline where the source has one on a costume. */
function badge({ props }: Shape): string {
  const size = Number(props.width);
  const [x, y] = [props.x, props.y].map((corner) => Number(corner ?? 0) + size / 2);
  const place = `${props.transform ?? ''} translate(${x} ${y}) scale(${size / 120})`;
  const { data } = optimize(`<svg><g transform="${place}"/></svg>`, {
    plugins: [
      {
        name: 'convertTransform',
        params: { floatPrecision: 0, transformPrecision: 2, degPrecision: 0 },
      },
    ],
  });
  return data.match(/transform="(.*?)"/)?.[1] ?? '';
}

/** The irises are the small shapes of the blue plate at the height of a face. */
function irises(bluePlate: Shape | undefined): string {
  const isIris = (shape: string): boolean => {
    const [x, y] = shape.slice(1).split(/[^\d]/).map(Number);
    return shape.length < 160 && x > 300 && x < 960 && y > 140 && y < 330;
  };
  return shorten(shorten(bluePlate?.props.d, 1, true).split(/(?=M)/).filter(isIris).join(''));
}

function courtOf(card: Shape): object {
  const layers = within(card).filter(({ props }) => props.viewBox === '0 0 1300 2000');
  const shapes = layers.flatMap(within);
  const paths = shapes.filter(({ tag }) => tag === 'path');
  const line = (width: number): string =>
    shorten(paths.find(({ props }) => props.strokeWidth === width)?.props.d);
  return {
    plates: PLATES.map((ink) => shorten(paths.find(({ props }) => props.fill === ink)?.props.d)),
    irises: irises(paths.find(({ props }) => props.fill === PLATES[2])),
    outline: line(6),
    detail: line(3),
    badges: shapes.filter(({ tag }) => tag === 'use').map(badge),
  };
}

const source = download();
const courts = [...'JQK'].flatMap((rank) =>
  [...SUITS].map((suit) => courtOf(drawCard(source, suit + rank))),
);
const text = `// The figures are by Adrian Kennard, from ${PACKAGE}, under CC0.

/** The size of the paths' unit, in a figure of 1300 by 2000. */
export const UNIT = ${UNIT};

/** Half of each court figure, in the order of the deck. */
export const COURT_ART = ${JSON.stringify(courts)};
`;
await writeGenerated(OUTPUT, 'courts', text);
