import { msg, str } from '@lit/localize';
import { emit } from '../../elements/events.ts';
import { BackupPanel } from './backup-panel.ts';
import { tell, type Notice } from '../shared/notice.ts';
import type { Choices, Preview } from './restore-form.ts';
import { keptGames } from '../../controller/state.ts';
import { isUnderWay } from '../../engine/game.ts';
import { slotOf } from '../../engine/slots.ts';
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
import type { OpenPanel, PanelContext } from '../panel.ts';

export async function saveBackup({ controller, saver }: PanelContext): Promise<Notice> {
  try {
    await saver.settled;
    const [log, photos] = await Promise.all([readLog(), listPhotos()]);
    const savedOn = localDate();
    const name = `klondike-backup-${savedOn}.json`;
    const text = makeBackup({
      savedOn,
      entries: standing(log.entries),
      settings: controller.state.settings,
      games: keptGames(controller.state).filter(isUnderWay),
      photos,
    });
    download(new Blob([text], { type: 'application/json' }), name);
    const saved = msg(str`Look for ${name} in your downloads, and keep it somewhere safe.`);
    return { text: `${saved} ${describeUnread(log.damaged, log.newer)}`.trim() };
  } catch {
    return { text: noStorage(), isProblem: true };
  }
}

async function previewOf(backup: Backup, { controller, saver }: PanelContext): Promise<Preview> {
  await saver.settled;
  const { entries } = await readLog();
  const here = new Map(Object.entries(controller.state.settings));
  return {
    ...planRestore(backup, { entries, games: keptGames(controller.state) }),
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
    for (const game of choices.games) {
      context.controller.send({ type: 'restore', game });
      context.controller.send({ type: 'switch', slot: slotOf(game) });
    }
    context.controller.tellEffects();
    await context.saver.settled;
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
