import { msg, str } from '@lit/localize';
import { keptGames } from '../../app/state.ts';
import { hasEnded } from '../../engine/game.ts';
import { saveFile } from '../../platform/files.ts';
import { isResult } from '../../records/result.ts';
import { makeBackup } from './backup-format.ts';
import { readAllFacts, unsavedFacts } from '../../storage/facts.ts';
import { listPhotos } from '../../storage/photos.ts';
import { noteBackup } from './reminders.ts';
import { readLog } from '../../storage/results.ts';
import { unsavedResults } from '../../storage/unsaved-results.ts';
import { formatNumber } from '../../text/format.ts';
import { describeUnread } from '../../text/records.ts';
import type { PanelContext } from '../../app/panel.ts';
import type { Remark } from '../../ui/remark.ts';

interface Prepared {
  readonly file: File;
  readonly results: number;
  /** What the file lacks, in words, or nothing if it is whole. */
  readonly gaps: string;
}

/** All that the player sees, saved or not. What cannot be read does not hold back the rest. */
async function prepare({ controller, saver }: PanelContext): Promise<Prepared> {
  saver.protect();
  const [log, facts, photos] = await Promise.all([
    readLog().catch(() => undefined),
    readAllFacts().catch(() => undefined),
    listPhotos().catch(() => undefined),
  ]);
  const { state } = controller;
  const entries = log?.entries ?? unsavedResults();
  const { file, photosLeftOut } = makeBackup({
    savedOn: state.today,
    settings: state.settings,
    active: state.slot,
    games: keptGames(state).filter((game) => !hasEnded(game)),
    entries,
    facts: facts ?? unsavedFacts(),
    photos: photos ?? [],
  });
  const count = formatNumber(photosLeftOut);
  const gaps = [
    log && facts && photos
      ? describeUnread(log.damaged, log.newer)
      : msg(
          'It lacks what could not be read, because storage is unavailable. Keep your older backups too.',
        ),
    photosLeftOut > 0 ? msg(str`Photos left out for lack of room: ${count}.`) : '',
  ];
  return {
    file: new File([file], `klondike-backup-${state.today}.json`, { type: file.type }),
    results: entries.filter(isResult).length,
    gaps: gaps.join(' ').trim(),
  };
}

export interface Saving extends Remark {
  /** Only the player can tell whether a download arrived. This takes their answer. */
  readonly confirm?: (hasArrived: boolean) => Remark;
}

const notSaved = (): Remark => ({
  text: msg(
    'The backup was not saved. Try again. A page that is open inside another app, such as a chat app, may be unable to save files.',
  ),
  isProblem: true,
});

/** Gives a function that saves a backup, and says how that went. */
export function backupSaver(context: PanelContext): () => Promise<Saving> {
  /** A file that took too long to make for the share sheet to open, kept for the next tap. */
  let ready: Prepared | undefined;
  return async () => {
    const prepared = ready ?? (await prepare(context));
    const { file, results, gaps } = prepared;
    const { name } = file;
    const withGaps = (text: string): Remark => ({
      text: `${text} ${gaps}`.trim(),
      isProblem: !!gaps,
    });
    function saved(): Remark {
      const mark = { results, at: Date.now() };
      if (!gaps) noteBackup(mark, context.controller.state.today).catch(() => undefined);
      return withGaps(msg(str`Keep ${name} somewhere safe.`));
    }

    const outcome = await saveFile(file);
    ready = outcome === 'refused' && !ready ? prepared : undefined;
    if (ready) return { text: msg('The backup is ready. Press “Save a backup” again.') };
    if (outcome === 'shared') return saved();
    if (outcome !== 'downloading')
      return { text: msg('The backup was not saved.'), isProblem: true };
    return {
      ...withGaps(msg(str`Is ${name} in your downloads now?`)),
      confirm: (hasArrived) => (hasArrived ? saved() : notSaved()),
    };
  };
}
