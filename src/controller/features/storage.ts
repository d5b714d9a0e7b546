import { msg } from '@lit/localize';
import { afterResult, readBank } from '../effects/recorder.ts';
import type { Trouble } from '../effects/saver.ts';
import { has } from '../happenings.ts';
import type { Feature } from '../services.ts';

const describe = (trouble: Trouble): string =>
  ({
    failed: msg('This game is not being saved: the browser’s storage is full or blocked.'),
    newer: msg(
      'This game is not being saved: a newer version’s data is here, and is left untouched.',
    ),
    damaged: msg('A saved game or setting could not be read. It has been kept aside.'),
  })[trouble];

/** Tells the player when storage lets them down, and keeps the bank on show up to date. */
export const storage: Feature = ({ controller, saver }) => {
  const warn = (trouble?: Trouble): void =>
    controller.send({ type: 'warn', notice: trouble && { text: () => describe(trouble) } });

  async function showBank(): Promise<void> {
    await saver.settled;
    const bank = await readBank().catch(() => undefined);
    controller.send({ type: 'show-records', records: { bank } });
  }

  async function guardRecords(): Promise<void> {
    const advice = await afterResult();
    if (advice) controller.send({ type: 'warn', notice: { text: () => advice } });
  }

  saver.onTrouble = warn;
  return (change) => {
    const { before, after } = change;
    if (has(change, 'started') && saver.trouble) warn(saver.trouble);
    if (has(change, 'won')) void guardRecords();
    // The bank can change when a game ends, here or in another tab, and in a sheet.
    const isOtherGame = after.games[after.slot]?.id !== before.games[before.slot]?.id;
    const hasSheetClosed = before.sheet && !after.sheet;
    const isStale = has(change, 'started', 'won', 'lost', 'settings-changed');
    if (after.settings.showBank && (isStale || isOtherGame || hasSheetClosed)) void showBank();
  };
};
