import { msg, str } from '@lit/localize';
import type { Notice } from '../../app/app-view.ts';
import type { Question } from '../../app/shell/question-panel.ts';
import type { StorageFailure } from '../../storage/database.ts';
import { unsavedFacts } from '../../storage/facts.ts';
import type { Unreadable } from '../../storage/format.ts';
import { describeGame } from '../../text/records.ts';
import type { Clash } from '../../storage/saver.ts';
import { has } from '../../app/happenings.ts';
import type { Services } from '../../app/feature.ts';

const describe = (cause: StorageFailure | Unreadable): string =>
  ({
    full: msg('This game is not being saved: there is no room left on this device.'),
    slow: msg('This game is not being saved: storage is not answering. Try closing other tabs.'),
    lost: msg('This game is not being saved: storage was disconnected. Reloading mends that.'),
    blocked: msg('This game is not being saved: the browser’s storage is blocked.'),
    newer: msg(
      'This game is not being saved: a newer version’s data is here, and is left untouched.',
    ),
    damaged: msg('A saved game or setting could not be read. It has been kept aside.'),
  })[cause];

const warningOf = (cause: StorageFailure | Unreadable): Notice => ({
  text: () => describe(cause),
  buttons: cause === 'lost' ? [{ label: () => msg('Reload'), run: () => location.reload() }] : [],
});

const questionOf = ({ ours, stored }: Clash): Question<keyof Clash> => ({
  heading: () => msg('Which game will you keep?'),
  text: () =>
    msg('Storage is back, with another game in this one’s place. Neither counts as a loss.'),
  note: () => {
    const [played, saved] = [ours, stored].map((game) => describeGame(game).join(' · '));
    return [msg(str`This game: ${played}`), msg(str`The saved game: ${saved}`)];
  },
  choices: [
    ['ours', () => msg('Keep this game')],
    ['stored', () => msg('Keep the saved game')],
  ],
});

/** Tells the player when storage lets them down. */
export function tellOfTrouble({ controller, saver }: Services): void {
  const clashWarning: Notice = {
    text: () => msg('This game is not being saved: another is saved in its place.'),
    buttons: [{ label: () => msg('Choose which to keep'), run: askWhichToKeep }],
  };
  let shown: Notice | undefined;
  let asked: Question<keyof Clash> | undefined;
  let hasToldOfDamage = false;

  function warn(): void {
    const { failure, trouble, clash } = saver;
    const unreadable =
      trouble === 'failed' || (trouble === 'damaged' && hasToldOfDamage) ? undefined : trouble;
    const cause = failure ?? unreadable;
    const notice = clash && !failure ? clashWarning : cause && warningOf(cause);
    hasToldOfDamage ||= cause === 'damaged';
    const isShown = shown && controller.state.warning === shown;
    // Damage does not pass as a failure does, so only the player takes its notice away.
    shown = cause === 'damaged' && !clash ? undefined : notice;
    if (notice || isShown) controller.send({ type: 'warn', notice });
  }

  async function askWhichToKeep(): Promise<void> {
    const { clash } = saver;
    if (!clash) return;
    const chosen = await controller.ask((asked = questionOf(clash)));
    if (chosen) saver.keep(chosen, clash);
  }

  function showTrouble(): void {
    warn();
    const { sheet } = controller.state;
    const isAsking = sheet?.kind === 'question' && sheet.question === asked;
    if (isAsking) controller.send({ type: 'close-sheet' });
    if ((isAsking || !sheet) && !saver.failure) void askWhichToKeep();
  }

  saver.onTrouble = showTrouble;
  controller.subscribe((change) => {
    // A fact that could not be stored is tried again, and its failure is told.
    if (has(change, 'records-changed') && unsavedFacts().length > 0) void saver.sync();
    if (has(change, 'started')) showTrouble();
    // A warning that was dismissed comes back with the next game.
    if (has(change, 'other-game') && !change.after.warning) warn();
  });
}
