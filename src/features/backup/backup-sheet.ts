import { msg } from '@lit/localize';
import { readBackup, type Backup } from './backup-format.ts';
import { describeBackupProblem } from './words.ts';
import { noStorage } from '../../text/records.ts';
import type { OpenPanel } from '../../app/panel.ts';
import { showRemark, type Remark } from '../../ui/remark.ts';
import { BackupPanel } from './backup-panel.ts';
import type { Choices } from './restore-form.ts';
import { hasSameTargets, previewOf, restore } from './restoring.ts';
import { backupSaver } from './saving.ts';

const problem = (text: string): Remark => ({ text, isProblem: true });

export const open: OpenPanel = (context) => {
  const element = new BackupPanel();
  let save = backupSaver(context);
  let backup: Backup | undefined;
  let isBusy = false;

  /** Does one thing at a time, and says what it is doing and how that ended. */
  async function run(text: string, work: () => Promise<Remark | undefined>): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    element.remark = { text };
    const remark = await work().catch(() => problem(noStorage()));
    isBusy = false;
    element.remark = remark;
    if (remark) await showRemark(element, remark);
  }

  async function read(file: File): Promise<Remark | undefined> {
    const outcome = await readBackup(file);
    if (!outcome.ok) return problem(describeBackupProblem(outcome.problem));
    backup = outcome.value;
    element.preview = await previewOf(backup, context);
    return undefined;
  }

  async function confirm(choices: Choices): Promise<Remark | undefined> {
    const shown = element.preview;
    if (!backup || !shown) return undefined;
    element.preview = undefined;
    const preview = await previewOf(backup, context);
    if (!hasSameTargets(shown, preview)) {
      element.preview = preview;
      return problem(
        msg('Your games changed in another tab, so nothing was restored. Look again.'),
      );
    }
    const isWhole = await restore(backup, preview, choices, context);
    backup = undefined;
    // A file that was made before is out of date.
    save = backupSaver(context);
    return isWhole
      ? { text: msg('The backup is restored.') }
      : problem(
          msg(
            'Not all of the backup could be restored, because storage is full or unavailable. It is safe to try again.',
          ),
        );
  }

  element.addEventListener('save-backup', () => void run(msg('Making the backup…'), save));
  element.addEventListener('read-backup', ({ detail }) => {
    void run(msg('Reading the file…'), () => read(detail.file));
  });
  element.addEventListener('restore-backup', ({ detail }) => {
    void run(msg('Restoring…'), () => confirm(detail));
  });
  element.addEventListener('cancel-restore', () => {
    element.preview = element.remark = backup = undefined;
  });
  return { heading: () => msg('Backup and restore'), element };
};
