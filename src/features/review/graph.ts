// The page of Review that steps through the whole game.
import { msg, str } from '@lit/localize';
import { askVerdict } from '../../app/asking.ts';
import type { Game } from '../../engine/game.ts';
import { isOpen } from '../../engine/kinds.ts';
import { isWon } from '../../engine/position.ts';
import type { Step } from '../../engine/record.ts';
import type { Review } from '../../solver/advice/review.ts';
import { isSlip, type Findings, type Moment } from '../../solver/coach/moment.ts';
import { describeFailure } from '../../text/verdicts.ts';
import { markOf } from './chance-graph.ts';
import type { Button, Page } from './coach-panel.ts';
import { SOLUTION } from './index.ts';
import { playOnButton } from './play-on.ts';
import { playWin } from './solution.ts';
import type { Scene, Stage } from './stage.ts';
import { describeChance, headingOf } from './words.ts';
import { describePlayed } from './reasons.ts';

/** A game with all that Review has found, and the ways to its other pages. */
export interface Reviewed {
  readonly game: Game;
  readonly steps: readonly Step[];
  readonly review: Review;
  readonly findings: Findings;
  showOpening(): void;
  showMoment(moment: Moment): Promise<void>;
  /** Opens the graph again, after a solution has had the table. */
  reopen(index: number): void;
}

const BACK = 'M10 6l-6 6 6 6M4 12h16';

/** Shows a win from a position, or from the last before it that could be won. */
export function solutionButton(stage: Stage, reviewed: Reviewed, index: number): Button {
  const { game, steps, review } = reviewed;
  const from = isWon(steps[index].position) ? steps[0] : steps[Math.min(index, review.winnableTo)];
  const say = (text: () => string, main: () => Button): Scene =>
    stage.show({
      game,
      steps: [from],
      page: () => ({ heading: SOLUTION.label(), text: text(), main: main() }),
    });
  const back = (): Button => ({ label: msg('Back'), run: () => showGraph(stage, reviewed, index) });

  async function run(): Promise<void> {
    const waiting = say(() => msg('Thinking…'), back);
    const answered = await askVerdict(stage.services, game, from, stage.signal);
    if (!stage.isShowing(waiting)) return;
    if (!answered.ok) return void say(() => describeFailure(answered.problem), back);
    if (await playWin(stage.services, game, from, answered.value.line, true))
      reviewed.reopen(index);
  }
  return { label: SOLUTION.label(), run: review.winnableTo < 0 ? undefined : run };
}

export function showGraph(stage: Stage, reviewed: Reviewed, start: number): void {
  const { game, steps, review, findings } = reviewed;
  const chances = { ...findings, lostFrom: review.lostFrom };

  function page({ index }: { index: number }): Page {
    const { last } = steps[index];
    const moment = findings.moments.findLast((each) => markOf(each.index, findings) === index);
    const played = last ? describePlayed(last.from.position, last.move) : '';
    const place = last ? msg(str`Move ${index}`) : msg('The deal');
    const show = moment && { label: msg('Show me'), run: () => reviewed.showMoment(moment) };
    return {
      heading: moment ? headingOf(moment) : place,
      tone: moment && (isSlip(moment) ? 'bad' : moment.kind === 'good' ? 'good' : undefined),
      text: `${played} ${describeChance(steps[index], findings, review, isOpen(game))}`.trim(),
      chances,
      main: show,
      others: [
        playOnButton(stage, game),
        ...(show ? [] : [solutionButton(stage, reviewed, index)]),
      ],
      corner: { label: msg('Back'), icon: BACK, run: reviewed.showOpening },
    };
  }
  stage.show({ game, steps, index: start, page });
}
