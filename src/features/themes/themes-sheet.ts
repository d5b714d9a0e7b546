import { msg } from '@lit/localize';
import { releaseUrl, urlOf } from './photo-urls.ts';
import { tableColour } from '../../table/backdrop/surfaces.ts';
import { emit } from '../../ui/events.ts';
import { askToPersist } from '../../platform/persistence.ts';
import { preparePhoto } from './photo.ts';
import { randomId } from '../../platform/random.ts';
import { failureOf } from '../../storage/database.ts';
import {
  addPhoto,
  listPhotos,
  mergePhotos,
  readPhoto,
  removePhoto,
  type Photo,
} from '../../storage/photos.ts';
import { briefly, type OpenPanel } from '../../app/panel.ts';
import { finishedChapters } from '../journey/for-sheets.ts';
import { ThemesPanel } from './themes-panel.ts';
import type { PhotoFailure } from './words.ts';

const storageFailure = (error: unknown): PhotoFailure =>
  failureOf(error) === 'full' ? 'storage-full' : 'no-storage';

/** The photos that were removed, which can be put back until the page closes. */
const removed: Photo[] = [];

export const open: OpenPanel = async ({ controller, signal }) => {
  const panel = new ThemesPanel();
  const choose = (photo: string): void =>
    controller.send({ type: 'change-settings', change: { photo } });

  async function showPhotos(): Promise<void> {
    // Without storage there are no photos, and the other themes still work.
    const photos = await listPhotos().catch(() => []);
    panel.photos = photos.map((photo) => ({ id: photo.id, url: urlOf(photo) }));
    panel.canUndo = removed.length > 0;
  }

  async function add(file: File): Promise<PhotoFailure | undefined> {
    const jpeg = await preparePhoto(file, tableColour(controller.state.settings.table));
    if (!jpeg.ok) return jpeg.problem;
    const id = randomId();
    const photo = { id, added: Date.now(), type: 'image/jpeg', data: jpeg.value } as const;
    if (!(await addPhoto(photo))) return 'over-limit';
    askToPersist();
    choose(id);
    return undefined;
  }

  async function remove(id: string): Promise<undefined> {
    const photo = await readPhoto(id);
    await removePhoto(id);
    if (photo) removed.push(photo);
    if (controller.state.settings.photo === id) choose('');
    releaseUrl(id);
    emit(panel, 'announce', { text: msg('The photo is removed.') });
  }

  async function putBack(): Promise<undefined> {
    const photo = removed.at(-1);
    if (!photo) return;
    await mergePhotos([photo]);
    if (removed.at(-1) === photo) removed.pop();
    choose(photo.id);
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
  panel.addEventListener('photo-undo', () => void attempt(putBack()));
  controller.on(['photos-changed'], showPhotos, signal);
  controller.subscribe(({ after }) => (panel.settings = after.settings), signal);
  const showRewards = async (): Promise<unknown> => (panel.chapters = await finishedChapters());
  await briefly(Promise.all([showPhotos(), showRewards()]));
  return {
    heading: () => msg('Themes'),
    element: panel,
  };
};
