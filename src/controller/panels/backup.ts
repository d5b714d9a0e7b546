import { msg, str } from '@lit/localize';
import { emit } from '../../elements/events.ts';
import { BackupPanel } from '../../elements/panels/backup/backup-panel.ts';
import { tell, type Notice } from '../../elements/panels/notice.ts';
import type { Choices, Preview } from '../../elements/panels/backup/restore-form.ts';
import { isUnderWay } from '../../engine/game.ts';
import { localDate } from '../../platform/calendar.ts';
import { download } from '../../platform/files.ts';
import { askToPersist } from '../../platform/persistence.ts';
import { standing } from '../../records/log.ts';
import { planRestore } from '../../records/restore.ts';
import { makeBackup, readBackup, type Backup } from '../../storage/backup-format.ts';
import { listPhotos, mergePhotos } from '../../storage/photos.ts';
import { mergeEntries, readLog } from '../../storage/results.ts';
import { describeBackupProblem } from '../../text/backup.ts';
import { describeUnread, noStorage } from '../../text/records.ts';
import type { OpenPanel, PanelContext } from './panel.ts';

export async function saveBackup({ games, settings }: PanelContext): Promise<Notice> {
  try {
    await games.saved();
    const [log, photos] = await Promise.all([readLog(), listPhotos()]);
    const savedOn = localDate();
    const name = `klondike-backup-${savedOn}.json`;
    const text = makeBackup({
      savedOn,
      entries: standing(log.entries),
      settings: settings.value,
      games: games.kept.filter(isUnderWay),
      photos,
    });
    download(new Blob([text], { type: 'application/json' }), name);
    const saved = msg(str`Look for ${name} in your downloads, and keep it somewhere safe.`);
    return { text: `${saved} ${describeUnread(log.damaged, log.newer)}`.trim() };
  } catch {
    return { text: noStorage(), isProblem: true };
  }
}

async function previewOf(backup: Backup, { games, settings }: PanelContext): Promise<Preview> {
  await games.saved();
  const { entries } = await readLog();
  const here = new Map(Object.entries(settings.value));
  return {
    ...planRestore(backup, { entries, games: games.kept }),
    savedOn: backup.savedOn,
    games: backup.games.length,
    photos: backup.photos.length,
    hasOtherSettings: Object.entries(backup.settings).some(
      ([key, value]) => here.get(key) !== value,
    ),
  };
}

export const open: OpenPanel = (context) => {
  const element = new BackupPanel();
  let backup: Backup | undefined;

  const refuse = (text: string): Promise<void> => tell(element, { text, isProblem: true });

  async function read(file: File): Promise<void> {
    element.notice = { text: msg('Reading the file…') };
    const outcome = await readBackup(file);
    if (!outcome.ok) return refuse(describeBackupProblem(outcome.problem));
    try {
      element.preview = await previewOf(outcome.value, context);
      element.notice = undefined;
      backup = outcome.value;
    } catch {
      await refuse(noStorage());
    }
  }

  async function restore(choices: Choices): Promise<void> {
    if (!backup || !element.preview) return;
    const { entries, photos, settings } = backup;
    const undone = choices.undoResets ? element.preview.undoResets : [];
    element.preview = undefined;
    element.notice = { text: msg('Restoring…') };
    const photosMerged = mergePhotos(photos);
    const outcomes = Promise.allSettled([mergeEntries([...entries, ...undone]), photosMerged]);
    // The settings may name a photo. They are sent from the page, as the panel may have closed.
    await photosMerged.catch(() => undefined);
    if (choices.settings) emit(document.body, 'settings-change', settings);
    for (const game of choices.games) context.games.restore(game);
    await context.games.saved();
    if ((await outcomes).some(({ status }) => status === 'rejected')) {
      return refuse(
        msg(
          'Not all of the backup could be restored, because storage is full or unavailable. It is safe to try again.',
        ),
      );
    }
    askToPersist();
    await tell(element, { text: msg('The backup is restored.') });
  }

  element.addEventListener('save-backup', async () => tell(element, await saveBackup(context)));
  element.addEventListener('read-backup', ({ detail }) => void read(detail.file));
  element.addEventListener('restore-backup', ({ detail }) => void restore(detail));
  element.addEventListener('cancel-restore', () => (element.preview = undefined));
  return { heading: () => msg('Backup and restore'), element };
};
