import { isKept, keptGames } from '../../app/state.ts';
import { sameProgress } from '../../engine/game.ts';
import { slotOf } from '../../engine/kinds.ts';
import { askToPersist } from '../../platform/persistence.ts';
import { planRestore } from './restore-plan.ts';
import type { Backup } from './backup-format.ts';
import { mergeFacts } from '../../storage/facts.ts';
import { listPhotoIds, mergePhotos } from '../../storage/photos.ts';
import { noteBackup } from './reminders.ts';
import { mergeEntries, readLog } from '../../storage/results.ts';
import { writeActive } from '../../storage/saves.ts';
import type { PanelContext } from '../../app/panel.ts';
import type { Choices, Preview } from './restore-form.ts';

/** What restoring would do, once this tab has caught up with the others. */
export async function previewOf(backup: Backup, context: PanelContext): Promise<Preview> {
  const caughtUp = context.saver.refresh();
  const [{ entries }, photoIds] = await Promise.all([caughtUp.then(readLog), listPhotoIds()]);
  const { state } = context.controller;
  const here = new Map(Object.entries(state.settings));
  return {
    ...planRestore(backup, { entries, games: keptGames(state), active: state.slot }),
    savedOn: backup.savedOn,
    newPhotos: backup.photos.filter(({ id }) => !photoIds.includes(id)).length,
    hasOtherSettings: Object.entries(backup.settings).some(
      ([key, value]) => here.get(key) !== value,
    ),
  };
}

/** Whether two previews of one backup would end, replace and show the same things. */
export const hasSameTargets = (a: Preview, b: Preview): boolean =>
  a.hidden === b.hidden &&
  a.finished.length === b.finished.length &&
  a.arrivals.length === b.arrivals.length &&
  a.arrivals.every(({ game, rival }, index) => {
    const other = b.arrivals[index];
    return game === other.game && (rival ? sameProgress(rival, other.rival) : !other.rival);
  });

/** Restores as much as storage takes, and says whether that was all. It is safe to repeat. */
export async function restore(
  backup: Backup,
  preview: Preview,
  choices: Choices,
  { controller, saver }: PanelContext,
): Promise<boolean> {
  const before = controller.state.games;
  for (const game of choices.games) controller.send({ type: 'restore', game });
  if (preview.show && choices.games.some((game) => slotOf(game) === preview.show)) {
    controller.send({ type: 'switch', slot: preview.show });
  }
  const merges = await Promise.allSettled([
    mergeEntries(preview.entries, choices.showsHidden),
    mergeFacts(backup.facts),
    mergePhotos(backup.photos),
  ]);
  // A game is shown as won only once its win is in the log.
  for (const game of merges[0].status === 'fulfilled' ? preview.finished : []) {
    const underWay = before[slotOf(game)];
    if (underWay && isKept(controller.state, underWay)) controller.send({ type: 'restore', game });
  }
  if (choices.settings) controller.send({ type: 'change-settings', change: backup.settings });
  controller.tellEffects();
  await saver.settled;
  if (saver.failure || merges.some(({ status }) => status === 'rejected')) return false;
  // Games are written with no wait for the disk. This write waits, and so carries them there.
  await writeActive(controller.state.slot);
  askToPersist();
  const mark = { results: preview.results, at: Date.now() };
  if (preview.isFresh) await noteBackup(mark, backup.savedOn).catch(() => undefined);
  return true;
}
