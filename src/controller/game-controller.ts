import { listen, type Action } from '../elements/events.ts';
import { safeMoves, withAutoPlay } from '../engine/auto-play.ts';
import { isOver, playTurn, redoTo, undo, withAid, type Game } from '../engine/game.ts';
import type { Move } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';
import { place, resolveTap, sendUp, type TapOutcome } from '../engine/tapping.ts';
import { localDate } from '../platform/calendar.ts';
import type { Advisor } from './advisor.ts';
import { noticeOf, unavailableActions } from './app-view.ts';
import type { Finale } from './finale.ts';
import type { Lazy } from './lazy.ts';
import { NOTICE_KINDS } from './marks.ts';
import type { Opener } from './opener.ts';
import type { Reviewer } from './reviewer.ts';
import type { Sheets } from './sheets.ts';
import type { State } from './state.ts';

/** The parts that load after the table is playable. */
export interface Collaborators {
  readonly advisor: Advisor;
  readonly reviewer: Reviewer;
  readonly opener: Opener;
  readonly finale: Finale;
  readonly sheets: Sheets;
}

/** Turns the elements' events into changes to the game. Every move is made by `play`. */
export class GameController {
  constructor(
    private readonly state: State,
    private readonly collaborators: Lazy<Collaborators>,
  ) {
    const { games, marks } = state;
    let shown: Game | undefined;
    games.onTable.watch((game) => {
      // Another tab's copy of the win that is being celebrated here changes nothing on the table.
      const isSameWin = game.id === shown?.id && isOver(game) && isOver(shown);
      if (game.step !== shown?.step && !isSameWin) marks.clearPosition();
      shown = game;
    });
    marks.watch(() => games.pause(!marks.isPlayable));
  }

  listenTo(root: HTMLElement): void {
    const { marks, settings } = this.state;
    listen(root, 'pile-tap', (tap) =>
      this.apply(resolveTap(this.position, marks.value.lifted, tap, settings.value.autoMove)),
    );
    listen(root, 'card-drop', ({ card, pile }) => this.apply(place(this.position, card, pile)));
    listen(root, 'card-send', ({ card }) => this.apply(sendUp(this.position, card)));
    listen(root, 'felt-tap', () => this.apply({ kind: 'drop' }));
    listen(root, 'game-action', ({ action }) => this.act(action));
    listen(root, 'open-panel', ({ panel }) => this.hand(({ sheets }) => sheets.open(panel)));
    listen(root, 'open-game', ({ text }) => this.hand(({ opener }) => opener.open(text)));
    listen(root, 'open-daily', ({ date }) => this.hand(({ opener }) => opener.openDaily(date)));
    listen(root, 'review-game', ({ record }) =>
      this.hand(({ reviewer }) => reviewer.reviewRecord(record)),
    );
  }

  private get position(): Position {
    return this.state.games.current.step.position;
  }

  private hand(job: (collaborators: Collaborators) => unknown): void {
    void this.collaborators().then(job);
  }

  private apply(outcome: TapOutcome): void {
    const { games, marks, settings } = this.state;
    if (!marks.isPlayable || isOver(games.current)) return;
    if (outcome.kind === 'move') {
      const { move } = outcome;
      this.play(settings.value.autoPlay ? withAutoPlay(games.current.step, move) : [move]);
    } else if (outcome.kind === 'lift') marks.patch({ lifted: outcome.card });
    else marks.patch({ lifted: undefined, ...(outcome.kind === 'refuse' && { refusal: outcome }) });
  }

  /** Plays one turn. With a `finale`, the turn is Finish it, and is shown move by move. */
  private play(moves: readonly Move[], finale?: Finale): void {
    const { games, marks } = this.state;
    const before = games.current;
    const after = playTurn(before, moves, localDate());
    if (!after.ok || !marks.isPlayable) return;
    games.put(after.value);
    if (finale) void finale.finish(before.step);
    else if (isOver(after.value)) this.hand((parts) => parts.finale.celebrate());
  }

  private act(action: Action): void {
    const { games, marks } = this.state;
    const game = games.current;
    if (unavailableActions(game, marks.value).includes(action)) return;
    const redoCount = marks.value.rewoundFrom ?? game.step.count + 1;
    const actions: Record<Action, () => void> = {
      undo: () => games.put(withAid(undo(game), 'undo')),
      redo: () => games.put(redoTo(game, redoCount, localDate())),
      'switch-game': () => games.other && games.put(games.other),
      'send-safe': () => this.sendSafe(),
      dismiss: () => this.dismiss(),
      'new-game': () => this.hand(({ opener }) => opener.newGame()),
      restart: () => this.hand(({ opener }) => opener.restart()),
      daily: () => this.hand(({ opener }) => opener.openDaily(localDate())),
      hint: () => this.hand(({ advisor }) => advisor.hint(game.step)),
      verdict: () => this.hand(({ advisor }) => advisor.verdict(game.step)),
      rewind: () => this.hand(({ advisor }) => advisor.rewind(game.step)),
      review: () => this.hand(({ reviewer }) => reviewer.review()),
      solution: () => this.hand(({ reviewer }) => reviewer.showSolution()),
      result: () => this.hand(({ sheets }) => sheets.open('result')),
      finish: () =>
        this.hand(async ({ advisor, finale }) => {
          const moves = await advisor.lookout.finishingMoves();
          if (moves) this.play(moves, finale);
        }),
    };
    actions[action]();
  }

  private sendSafe(): void {
    const moves = safeMoves(this.state.games.current.step);
    if (moves.length > 0) this.play(moves);
  }

  private dismiss(): void {
    const { marks } = this.state;
    const shown = noticeOf(marks.value);
    for (const kind of NOTICE_KINDS) {
      if (marks.value[kind] === shown) marks.patch({ [kind]: undefined, highlights: undefined });
    }
  }
}
