import { msg, str } from '@lit/localize';
import { listen } from '../elements/events.ts';
import { isOver, type Game } from '../engine/game.ts';
import { stepsBetween } from '../engine/record.ts';
import { describeEffect, describeLift, describeRefusal, describeStep } from '../text/moves.ts';
import { readOut } from '../text/readings.ts';
import { NOTICE_KINDS, type MarkValues } from './marks.ts';
import type { State } from './state.ts';

/** Of a longer turn, such as a Rewind, only the outcome is told. */
const MOST_MOVES_TOLD = 8;

function describeChange(before: Game, after: Game, isFull: boolean): string {
  if (isOver(after) && after.id === before.id) return msg('You won!');
  const played = stepsBetween(before.step, after.step);
  const undone = after.undone && stepsBetween(after.step, before.step);
  if (played && played.length <= MOST_MOVES_TOLD) {
    return played.map((step) => describeStep(step, isFull)).join(' ');
  }
  if (undone?.[0].last && undone.length <= MOST_MOVES_TOLD) {
    const move = describeEffect(undone[0].last.effect);
    return msg(str`Undone: ${move}`);
  }
  const [deal, count] = [String(after.start), after.step.count];
  if (played ?? undone) return msg(str`Now at move ${count}.`);
  return typeof after.start === 'number'
    ? msg(str`Deal ${deal} is on the table.`)
    : msg('Your board is on the table.');
}

/** Tells screen readers what happens. */
export class Announcer {
  private game: Game;
  private marks: MarkValues = {};

  /** `liveRegion` gives the one that is not inert: the page's, or the open sheet's. */
  constructor(
    root: HTMLElement,
    private readonly state: State,
    private readonly liveRegion: () => Element | null,
  ) {
    this.game = state.games.current;
    state.marks.watch(() => queueMicrotask(() => this.compare()));
    listen(root, 'announce', ({ text }) => this.say(text));
    listen(root, 'read-out', ({ reading, pile }) => {
      const { step } = state.marks.value.showing ?? state.games.current;
      this.say(readOut(step.position, reading, pile));
    });
  }

  private compare(): void {
    const [game, marks] = [this.state.games.current, this.state.marks.value];
    const before = this.marks;
    const isFull = this.state.settings.value.verbosity === 'full';
    const { lifted, refusal, playback } = marks;
    if (game.step !== this.game.step) this.say(describeChange(this.game, game, isFull));
    else if (refusal && refusal !== before.refusal)
      this.say(describeRefusal(game.step.position, refusal));
    else if (playback && !playback.playing && playback !== before.playback)
      this.say(playback.caption());
    else if (lifted !== before.lifted) {
      this.say(
        lifted === undefined ? msg('Put back.') : describeLift(game.step.position, lifted, isFull),
      );
    }
    for (const kind of NOTICE_KINDS) {
      const notice = marks[kind];
      if (notice && notice !== before[kind])
        this.add(`${notice.text()} ${notice.spoken?.() ?? ''}`.trim());
    }
    if (marks.canFinish && !before.canFinish)
      this.add(msg('Every card is face up. You can press Finish it.'));
    [this.game, this.marks] = [game, marks];
  }

  private say(text: string): void {
    this.liveRegion()?.replaceChildren();
    this.add(text);
  }

  /** A new node each time, so that the same words twice are spoken twice. */
  private add(text: string): void {
    const region = this.liveRegion();
    const line = document.createElement('p');
    line.textContent = text;
    if (region && region.childElementCount > 2) region.firstElementChild?.remove();
    region?.append(line);
  }
}
