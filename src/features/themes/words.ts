import { msg } from '@lit/localize';
import type { PhotoProblem } from './photo.ts';
import type { Settings } from '../../settings/settings.ts';

export type PhotoFailure = PhotoProblem | 'over-limit' | 'storage-full' | 'no-storage';

export const faceNames = (): Record<Settings['face'], string> => ({
  auto: msg('Automatic'),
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
});

export const tableNames = (): Record<Settings['table'], string> => ({
  green: msg('Green felt'),
  blue: msg('Blue felt'),
  wine: msg('Wine', { desc: 'A dark red table' }),
  slate: msg('Slate', { desc: 'A grey stone table' }),
  walnut: msg('Walnut', { desc: 'A wooden table' }),
  dusk: msg('Dusk', { desc: 'A table with an evening sky' }),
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
  system: msg('System', { desc: 'Light or dark, as the device is' }),
  light: msg('Light', { desc: 'The light appearance' }),
  dark: msg('Dark', { desc: 'The dark appearance' }),
});
