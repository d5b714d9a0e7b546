import { isPractice, slotOf } from '../../engine/kinds.ts';
import { msg } from '@lit/localize';
import { BACKUP } from './index.ts';
import { hasEnded, isUnderWay, type Game } from '../../engine/game.ts';
import { askToPersist, isSafariTab } from '../../platform/persistence.ts';
import { claimBackupReminder, isFirstTime, REMIND_AFTER } from './reminders.ts';
import { readSummary } from '../../storage/results.ts';
import { all, has } from '../../app/happenings.ts';
import { gameOnTable } from '../../app/state.ts';
import type { Services } from '../../app/feature.ts';

/** An installed app starts empty, on the Home Screen and in the Dock alike. */
const safariAdvice = (): string =>
  msg(
    'Safari may erase your records after a week away. Install the game, and carry them over with a backup.',
  );

const reminder = (): string =>
  msg('Your records are only on this device. A backup keeps them safe.');

async function adviceDue(): Promise<(() => string) | undefined> {
  if (isSafariTab() && (await isFirstTime('safari-advice'))) return safariAdvice;
  const { results } = await readSummary();
  if (results < REMIND_AFTER.results) return undefined;
  return (await claimBackupReminder({ results, at: Date.now() })) ? reminder : undefined;
}

/** A step or a puzzle counts in no statistics, but its stars are kept. */
const isKeptOnRecord = (game: Game): boolean => !isPractice(game) || slotOf(game) === 'puzzle';

/** Guards the records after a game that adds to them, and now and then says how to. */
export function start({ controller, saver }: Services): void {
  async function advise(): Promise<void> {
    await saver.settled;
    if (controller.state.warning) return;
    const text = await adviceDue().catch(() => undefined);
    if (text) controller.send({ type: 'warn', notice: { text, buttons: [BACKUP] } });
  }

  controller.subscribe((change) => {
    // The advice has been taken.
    const { warning } = change.after;
    const isOpening = all(change, 'acted').some(({ action }) => action === BACKUP);
    if (isOpening && warning?.text === safariAdvice) controller.send({ type: 'warn' });
    // The reminder will come again, so it does not stay through the next game.
    const isPlayedOn = has(change, 'played') && isUnderWay(gameOnTable(change.after));
    if ((isOpening || isPlayedOn) && warning?.text === reminder) controller.send({ type: 'warn' });

    const games = [...all(change, 'won'), ...all(change, 'lost')].map(({ game }) => game);
    if (!games.some((game) => hasEnded(game) && isKeptOnRecord(game))) return;
    askToPersist();
    void advise();
  });
}
