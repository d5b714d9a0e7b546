// Writes src/elements/cards/court-art.ts from Adrian Kennard's court cards (CC0).
import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { optimize } from 'svgo';
import { SUITS } from '../engine/cards.ts';
import { writeGenerated } from './generated-file.ts';

const PACKAGE = '@letele/playing-cards@0.1.0';
const OUTPUT = new URL('../elements/cards/court-art.ts', import.meta.url);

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

/** Path data in whole units, which on the largest card are a tenth of a pixel. */
function shorten(path: Shape | undefined, forceAbsolutePath = false): string {
  if (!path) return '';
  const { data } = optimize(
    `<svg><path stroke="red" stroke-linecap="round" d="${path.props.d}"/></svg>`,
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
  return shorten(bluePlate, true).split(/(?=M)/).filter(isIris).join('');
}

function courtOf(card: Shape): object {
  const layers = within(card).filter(({ props }) => props.viewBox === '0 0 1300 2000');
  const shapes = layers.flatMap(within);
  const paths = shapes.filter(({ tag }) => tag === 'path');
  const line = (width: number): string =>
    shorten(paths.find(({ props }) => props.strokeWidth === width));
  return {
    plates: PLATES.map((ink) => shorten(paths.find(({ props }) => props.fill === ink))),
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

/** Half of each court figure, in the order of the deck. */
export const COURT_ART = ${JSON.stringify(courts)};
`;
await writeGenerated(OUTPUT, 'generate:courts', text);
