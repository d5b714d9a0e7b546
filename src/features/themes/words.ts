import { msg } from '@lit/localize';
import type { PhotoProblem } from './photo.ts';
import type { Settings } from '../../settings/settings.ts';

export type PhotoFailure = PhotoProblem | 'over-limit' | 'storage-full' | 'no-storage';

export const faceNames = (): Record<Settings['face'], string> => ({
  auto: msg('Best fit', { desc: 'The card face that suits the size of the screen' }),
  classic: msg('Classic', { desc: 'A card face' }),
  large: msg('Large', { desc: 'A card face' }),
  night: msg('Night', { desc: 'A card face' }),
});

export const backNames = (): Record<Settings['back'], string> => ({
  midnight: msg('Midnight', { desc: 'A dark blue card back' }),
  lattice: msg('Lattice', { desc: 'A card back' }),
  deco: msg('Art deco', { desc: 'A card back' }),
  waves: msg('Waves', { desc: 'A card back' }),
  stars: msg('Stars', { desc: 'A card back' }),
  bloom: msg('Bloom', { desc: 'A card back with a flower' }),
  tartan: msg('Tartan', { desc: 'A card back' }),
  honey: msg('Honeybee', { desc: 'A card back' }),
  porcelain: msg('Porcelain', { desc: 'A blue and white card back' }),
  compass: msg('Compass', { desc: 'A card back' }),
  feathers: msg('Feathers', { desc: 'A card back with peacock feathers' }),
  royal: msg('Royal', { desc: 'A card back with a crown' }),
});

export const tableNames = (): Record<Settings['table'], string> => ({
  green: msg('Green felt'),
  blue: msg('Blue felt'),
  wine: msg('Wine', { desc: 'A dark red table' }),
  slate: msg('Slate', { desc: 'A grey stone table' }),
  walnut: msg('Walnut', { desc: 'A wooden table' }),
  dusk: msg('Dusk', { desc: 'A table with an evening sky' }),
  lagoon: msg('Lagoon', { desc: 'A table like clear water' }),
  leather: msg('Leather', { desc: 'A table' }),
  marble: msg('Marble', { desc: 'A stone table' }),
  aurora: msg('Northern lights', { desc: 'A table with a night sky' }),
});

export const showNames = (): Record<Settings['show'], string> => ({
  'in-turn': msg('Each in turn', { desc: 'Every win has the next of the shows' }),
  cascade: msg('Cascade', { desc: 'A win show: the cards bounce off the screen' }),
  wheel: msg('Wheel', { desc: 'A win show' }),
  fireworks: msg('Fireworks', { desc: 'A win show' }),
  peacock: msg('Peacock', { desc: 'A win show: the cards spread like its tail' }),
  ribbons: msg('Ribbons', { desc: 'A win show' }),
  spiral: msg('Spiral', { desc: 'A win show' }),
  heart: msg('Heart', { desc: 'A win show' }),
  pinwheel: msg('Pinwheel', { desc: 'A win show, like the toy windmill' }),
});

export const failureTexts = (): Record<PhotoFailure, string> => ({
  'too-many-bytes': msg('That file is over 50 MB. Choose a smaller picture.'),
  'too-many-pixels': msg('That picture is over 120 megapixels. Choose a smaller one.'),
  'not-a-picture': msg('That file is not a JPEG, PNG, WebP, GIF, AVIF or HEIC picture.'),
  unsupported: msg('This browser cannot open that HEIC picture. Save it as a JPEG first.'),
  damaged: msg('That picture is damaged, or this browser cannot open it.'),
  unreadable: msg('That file could not be read. Try choosing it again.'),
  'over-limit': msg('You have as many photos as a backup can hold. Remove one first.'),
  'storage-full': msg('There is no room left in storage. Remove a photo or free some space.'),
  'no-storage': msg('This browser’s storage is not available, so your photos were not changed.'),
});

export const appearanceNames = (): Record<Settings['appearance'], string> => ({
  system: msg('As my device', { desc: 'Light or dark, as the device is' }),
  light: msg('Light', { desc: 'The light appearance' }),
  dark: msg('Dark', { desc: 'The dark appearance' }),
});
