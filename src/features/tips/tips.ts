// What a new player is told a few times and then never again: why a move was refused, and that one
// tap can move a card.
import { msg } from '@lit/localize';
import * as v from 'valibot';
import type { Notice } from '../../app/app-view.ts';
import { whyRefused } from '../../engine/refusals.ts';
import { factsOf } from '../../storage/facts.ts';
import { explainRefusal } from './words.ts';
import { all } from '../../app/happenings.ts';
import type { Services } from '../../app/feature.ts';
import { gameOnTable } from '../../app/state.ts';

/** The tips that have been shown, by name. */
const toldTips = factsOf('tip', v.literal(true));

const TIMES_EXPLAINED = 3;
const SECOND_TAPS_BEFORE_OFFER = 6;
/** An offer that is ignored for this many moves goes away. */
const OFFER_MOVES = 10;

const ONE_TAP: Notice = {
  text: () => msg('Move cards with one tap? You can change it in Settings, under Auto-Move.'),
  buttons: [
    {
      label: () => msg('Use one tap'),
      run: ({ controller }) =>
        controller.send({ type: 'change-settings', change: { autoMove: 'always' } }),
    },
  ],
};

export function start({ controller }: Services): void {
  let told: Promise<Set<string>> | undefined;
  let secondTaps = 0;
  let movesSinceOffer = 0;

  /** Uses up one of the `times` that a tip may be shown, if one is left. */
  async function mayTell(tip: string, times: number): Promise<boolean> {
    const names = await (told ??= toldTips.all().then((facts) => new Set(facts.keys())));
    const name = Array.from({ length: times }, (_, time) => `${tip}-${time}`).find(
      (each) => !names.has(each),
    );
    if (!name) return false;
    names.add(name);
    void toldTips.add(name, true);
    return true;
  }

  function withdrawOffer(): void {
    if (controller.state.warning === ONE_TAP) controller.send({ type: 'warn' });
  }

  async function offerOneTap(): Promise<void> {
    const { settings, warning } = controller.state;
    if (settings.autoMove !== 'off' || warning || !(await mayTell('one-tap', 1))) return;
    controller.send({ type: 'warn', notice: ONE_TAP });
  }

  controller.subscribe((change) => {
    const { step, kind } = gameOnTable(change.after);
    if (change.after.settings.autoMove !== 'off') withdrawOffer();
    // The guide has the table's notice for its own prompts.
    if (kind.name === 'lesson') return;
    for (const { refusal } of all(change, 'refused')) {
      const reason = whyRefused(step.position, refusal);
      const notice = { text: () => explainRefusal(reason) };
      void mayTell(reason, TIMES_EXPLAINED).then(
        (may) => may && controller.send({ type: 'advise', step, notice }),
      );
    }
    for (const { by } of all(change, 'played')) {
      if (change.after.warning === ONE_TAP && ++movesSinceOffer > OFFER_MOVES) withdrawOffer();
      if (by === 'second-tap' && ++secondTaps >= SECOND_TAPS_BEFORE_OFFER) void offerOneTap();
    }
  });
}
