import { isOpen } from '../../engine/kinds.ts';
import { msg, str } from '@lit/localize';
import { emit, listen } from '../../ui/events.ts';
import { hasWon, type Game } from '../../engine/game.ts';
import { stepsBetween } from '../../engine/record.ts';
import { describeEffect, describeStep } from '../../text/moves.ts';
import { describeLift, describeRefusal, readOut, type Reading } from './words.ts';
import { has, type Change, type Happening } from '../../app/happenings.ts';
import type { Services } from '../../app/feature.ts';
import { gameOnShow, stepOnShow, type State } from '../../app/state.ts';
import { canFinish, noticeOnShow } from '../../app/view.ts';

/** Of a longer turn, such as Finish it, only the outcome is told. */
const MOST_MOVES_TOLD = 8;

function describeChange(before: Game, after: Game, isFull: boolean): string {
  if (hasWon(after) && after.id === before.id) return msg('You won!');
  const played = stepsBetween(before.step, after.step);
  const undone = after.undone && stepsBetween(after.step, before.step);
  if (played && played.length <= MOST_MOVES_TOLD) {
    return played.map((step) => describeStep(step, isFull)).join(' ');
  }
  if (undone?.[0]?.last && undone.length <= MOST_MOVES_TOLD) {
    const move = describeEffect(undone[0].last.effect);
    return msg(str`Undone: ${move}`);
  }
  const [deal, count] = [String(after.start), after.step.count];
  if (played ?? undone) return msg(str`Now at move ${count}.`);
  return typeof after.start === 'number'
    ? msg(str`Deal ${deal} is on the table.`)
    : msg('Your board is on the table.');
}

function describeHappening(happening: Happening, state: State): string | undefined {
  const isFull = state.settings.verbosity === 'full';
  const { position } = stepOnShow(state);
  if (happening.type === 'moved') return describeChange(happening.from, happening.to, isFull);
  if (happening.type === 'refused') return describeRefusal(position, happening.refusal);
  if (happening.type !== 'lifted') return undefined;
  const { card } = happening;
  return card === undefined ? msg('Put back.') : describeLift(position, card, isFull);
}

/** What a screen reader says of a change: its `news`, and then the `notes` that have appeared. */
function wordsFor(change: Change): { news?: string; notes: string[] } {
  const { before, after, happenings } = change;
  const { mode } = after;
  const isStill = mode.kind === 'replaying' && !mode.playing && mode !== before.mode;
  const news = isStill
    ? mode.timeline.caption(mode.index)
    : happenings.map((each) => describeHappening(each, after)).findLast(Boolean);
  const notes = [];
  const notice = noticeOnShow(after);
  const isNew = notice !== noticeOnShow(before) || has(change, 'started');
  if (notice && isNew && notice !== after.cues.ending)
    notes.push(`${notice.text()} ${notice.spoken?.() ?? ''}`.trim());
  if (canFinish(after) && !canFinish(before))
    notes.push(msg('Every card is face up. You can press Finish it.'));
  return { news, notes };
}

/** Tells screen readers what happens. */
export function start({ controller, root }: Services): void {
  /** The one that is not inert: the open sheet's, or the page's. */
  const liveRegion = (): Element | null | undefined =>
    controller.state.sheet
      ? root.querySelector('modal-sheet')?.liveRegion
      : root.querySelector('[aria-live]');

  /** A new node each time, so that the same words twice are spoken twice. */
  function add(text: string): void {
    const region = liveRegion();
    const line = document.createElement('p');
    line.textContent = text;
    if (region && region.childElementCount > 2) region.firstElementChild?.remove();
    region?.append(line);
  }

  function say(text: string): void {
    liveRegion()?.replaceChildren();
    add(text);
  }

  listen(root, 'announce', ({ text }) => say(text));
  controller.subscribe((change) => {
    const { news, notes } = wordsFor(change);
    if (news) say(news);
    notes.forEach(add);
  });
}

export function read({ controller: { state }, root, app }: Services, reading: Reading): void {
  const pile = app.table?.cursor.pile ?? 'stock';
  const text = readOut(stepOnShow(state).position, reading, pile, isOpen(gameOnShow(state)));
  emit(root, 'announce', { text });
}
