import { msg } from '@lit/localize';
import { tableColour } from '../../elements/backdrop/surfaces.ts';
import { emit } from '../../elements/events.ts';
import type { PhotoFailure } from './words.ts';
import { ThemesPanel } from './themes-panel.ts';
import { askToPersist } from '../../platform/persistence.ts';
import { preparePhoto } from '../../platform/photo.ts';
import { randomId } from '../../platform/random.ts';
import { listPhotos, mergePhotos, removePhoto } from '../../storage/photos.ts';
import { releaseUrl, urlOf } from '../../controller/effects/photo-urls.ts';
import type { OpenPanel } from '../panel.ts';

const storageFailure = (error: unknown): PhotoFailure =>
  error instanceof DOMException && error.name === 'QuotaExceededError'
    ? 'storage-full'
    : 'no-storage';

/** Sent from the page, as the panel may have been closed while a photo was being stored. */
const choose = (photo: string): void => emit(document.body, 'settings-change', { photo });

export const open: OpenPanel = async ({ controller }) => {
  const panel = new ThemesPanel();

  async function showPhotos(): Promise<void> {
    // Without storage there are no photos, and the other themes still work.
    const photos = await listPhotos().catch(() => []);
    panel.photos = photos.map((photo) => ({ id: photo.id, url: urlOf(photo) }));
  }

  async function add(file: File): Promise<PhotoFailure | undefined> {
    const jpeg = await preparePhoto(file, tableColour(controller.state.settings.table));
    if (!jpeg.ok) return jpeg.problem;
    const id = randomId();
    await mergePhotos([{ id, added: Date.now(), type: 'image/jpeg', data: jpeg.value }]);
    askToPersist();
    await showPhotos();
    choose(id);
    return undefined;
  }

  async function remove(id: string): Promise<undefined> {
    await removePhoto(id);
    if (controller.state.settings.photo === id) choose('');
    await showPhotos();
    releaseUrl(id);
  }

  async function attempt(work: Promise<PhotoFailure | undefined>): Promise<void> {
    panel.failure = undefined;
    panel.failure = await work.catch(storageFailure);
    panel.busy = false;
  }

  panel.addEventListener('photo-add', ({ detail }) => {
    panel.busy = true;
    void attempt(add(detail.file));
  });
  panel.addEventListener('photo-remove', ({ detail }) => void attempt(remove(detail.id)));
  await showPhotos();
  return {
    heading: () => msg('Themes'),
    element: panel,
    update: ({ settings }) => (panel.settings = settings),
  };
};
