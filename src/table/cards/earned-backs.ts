// The backs that chapters of the Journey give. Loading this file adds them to the others.
import type { Settings } from '../../settings/settings.ts';
import { around, BACKS, border, disc, patternedBack } from './backs.ts';
import { filled, moved, stroked, type Shape } from './shapes.ts';

const GOLD = '#e8c877';

/** A shape and its mirror image. */
const paired = (...parts: readonly Shape[]): Shape =>
  parts.join('') + moved('scale(-1 1)', ...parts);

const honey = patternedBack(
  '#d99a22',
  [15.6, 27],
  filled('M7.8 1.5l6.5 3.7v7.6l-6.5 3.7-6.5-3.7V5.2z', '#ebb63f') +
    stroked('M7.8 0l7.8 4.5v9L7.8 18 0 13.5v-9zM7.8 18v9', '#8f5a10', 1),
  border('#4a2d0b', '#fbe7ad'),
  filled('M0-31 26.8-15.5v31L0 31-26.8 15.5v-31z', '#4a2d0b'),
  stroked('M0-28 24.2-14v28L0 28-24.2 14v-28z', '#fbe7ad', 1.1),
  paired(
    filled('M2-5C9-16 22-15 20.5-8S8-1 2-5M2-3C10-4 19 1 16 5.5S5 4 2-3', '#fff6dc'),
    stroked('M1.5-14q1-5 5.5-6', GOLD, 1),
  ),
  filled('M0-2C9-2 8.5 13 0 20-8.5 13-9-2 0-2', '#f5c444'),
  stroked('M-6.5 4h13M-6 9h12M-4 14h8', '#4a2d0b', 2.2),
  moved('translate(0 -5)', disc(5, '#f5c444', '#4a2d0b')),
  moved('translate(0 -12)', disc(3.6, '#f5c444', '#4a2d0b')),
);

const COBALT = '#1f4ba0';
const PETAL = 'M0-2Q-5-7 0-11 5-7 0-2';

const porcelain = patternedBack(
  '#e9f0fa',
  [26, 26],
  [
    [0, 0],
    [26, 0],
    [0, 26],
    [26, 26],
  ]
    .map(([x, y]) => moved(`translate(${x} ${y})`, around(4, PETAL, COBALT)))
    .join('') +
    moved(
      'translate(13 13)',
      disc(7.5, 'none', '#7f9fd6'),
      moved('scale(.52)', around(8, PETAL, COBALT)),
    ),
  border(COBALT, '#e9f0fa'),
  around(16, 'M-6-26a6 6 0 0 1 12 0L0 0z', COBALT),
  disc(26, COBALT, '#fff'),
  around(8, 'M0-5Q-10-15 0-23 10-15 0-5', '#fff'),
  around(8, 'M0-9Q-3.5-14 0-18 3.5-14 0-9', '#7f9fd6'),
  disc(3.5, '#fff'),
);

const compass = patternedBack(
  '#124a5c',
  [14, 14],
  stroked('M0 7h14M7 0v14', '#2f7487', 0.6),
  around(16, 'M-.25 0v-40h.5V0z', '#5aa0ad'),
  border('#0c3543', GOLD),
  disc(28, '#0c3543', GOLD),
  around(32, 'M-.4-27.5h.8v3h-.8z', GOLD),
  around(4, 'M0-23 5-5H-5z', '#6fb3bd', 45),
  around(4, 'M0-39 6.5-6.5 0 0z', '#c39a45'),
  around(4, 'M0-39-6.5-6.5 0 0z', '#fbeec4'),
  disc(3, '#0c3543', GOLD),
);

const plume = (x: number, y: number): Shape =>
  moved(
    `translate(${x} ${y})`,
    filled('M0-19C7-11 12-6 12 1S5 13 0 19C-5 13-12 8-12 1S-7-11 0-19', '#14806c'),
    filled('M0-11C4-6 7.5-3 7.5 1.5a7.5 7.5 0 0 1-15 0C-7.5-3-4-6 0-11', '#d5ae55'),
    moved('translate(0 1.8)', disc(5.3, '#2fb5c4')),
    filled('M0 0C2-3 4.2-.5 3.4 2.5S-2.6 5.5-3.4 2.5-2-3 0 0', '#1a2470'),
  );

const feathers = patternedBack(
  '#0b3d42',
  [26, 40],
  plume(13, 20) + plume(0, 0) + plume(26, 0) + plume(0, 40) + plume(26, 40),
  border('#0b3d42', GOLD),
);

const LILY = 'M0-6Q3-2 1 1 5-3 5 1.5 3 1 1.2 2.5L2 6 0 4.5-2 6l.8-3.5Q-3 1-5 1.5-5-3-1 1-3-2 0-6';

const royal = patternedBack(
  '#3a1a6b',
  [22, 28],
  stroked('M0 14 11 0l11 14-11 14z', '#6a45a8', 0.8) +
    moved('translate(11 14)', filled(LILY, '#c9a453')),
  border('#27104d', GOLD),
  around(24, 'M0-33 3.5-27h-7z', GOLD),
  disc(27.5, '#27104d', GOLD),
  disc(24.5, 'none', '#8f7436'),
  filled('M-14 8-18-9l10 7 8-13 8 13 10-7-4 17zM-14 10h28v4h-28z', '#f3cd68'),
  stroked('M-18-10.5h0M0-16.5h0M18-10.5h0', '#fff3cf', 4),
  filled('M0-3 3 1.5 0 6-3 1.5z', '#27104d'),
);

const EARNED: Partial<Record<Settings['back'], Shape>> = {
  honey,
  porcelain,
  compass,
  feathers,
  royal,
};

Object.assign(BACKS, EARNED);
