// Explains a moment, points out every card that it names, and plays the better line.
import { msg } from '@lit/localize';
import { runAction } from '../../app/actions.ts';
import { highlightOf } from '../../app/asking.ts';
import type { Card } from '../../engine/cards.ts';
import { isOpen } from '../../engine/kinds.ts';
import { cardIn, TURN } from '../../engine/moves.ts';
import { advanceAll, stepsTo, type Step } from '../../engine/record.ts';
import type { Line } from '../../solver/advice/short-lines.ts';
import { isSlip, type Moment } from '../../solver/coach/moment.ts';
import type { Highlight } from '../../table/table-view.ts';
import { nameMove } from '../../text/verdicts.ts';
import type { Topic } from './asking.ts';
import type { Button, Page } from './coach-panel.ts';
import { chapterFor } from '../journey/for-sheets.ts';
import { playOnButton } from './play-on.ts';
import type { Stage } from './stage.ts';
import { cardsIn, describeMoment } from './reasons.ts';

/** The positions of a line, with each run of turns of the stock as one. */
export function framesOf(start: Step, line: Line): Step[] {
  const end = advanceAll(start, line);
  const steps = end.ok ? stepsTo(end.value).slice(start.count) : [start];
  return steps.filter((_, at) => line[at - 1] !== TURN || line[at] !== TURN);
}

function highlightsOf(
  { step: { position }, moment }: Topic<Moment>,
  line: Line,
  named: readonly Card[],
): Highlight[] {
  const moves: Highlight[] = [];
  if (moment.kind === 'mistake' || moment.kind === 'losing')
    moves.push(cardAlone(highlightOf(position, moment.played, 'loss')));
  if (moment.kind === 'good') moves.push(highlightOf(position, moment.played, 'hint'));
  const first = line.at(0);
  if (first && named.includes(cardIn(first) ?? -1))
    moves.push(highlightOf(position, first, 'hint'));
  const others = named.filter((card) => !moves.some((each) => each.card === card));
  return [...moves, ...others.map((card): Highlight => ({ card, tone: 'named' }))];
}

/** Where the card went is often named too, and two glows on one card cannot be read. */
const cardAlone = (move: Highlight): Highlight =>
  move.card === undefined ? move : { ...move, pile: undefined };

/** `found` is where the player's own answer led. `onward` is the button that leaves the moment. */
export function tell(stage: Stage, topic: Topic<Moment>, onward: () => Button, found?: Step): void {
  const { game, step, moment } = topic;
  const { services } = stage;
  const lesson = isSlip(moment) ? moment.lesson : undefined;
  const line = lesson?.line ?? (moment.kind === 'losing' ? [moment.better] : []);
  const frames = framesOf(step, line);
  const text = (): string => describeMoment(moment, step.position, isOpen(game));
  const named = cardsIn(text());
  const chapter = lesson && moment.kind !== 'losing' ? chapterFor(lesson.kind) : undefined;

  function page(main: Button, other?: Button): Page {
    const isPraise = !!found || moment.kind === 'good';
    return {
      heading: found ? msg('Yes, well found') : topic.heading(),
      tone: isPraise ? 'good' : undefined,
      text: text(),
      link: chapter && { label: msg('Learn more'), run: () => runAction(services, chapter) },
      main,
      others: [playOnButton(stage, game), ...(other ? [other] : [])],
      corner: topic.corner?.(),
    };
  }

  const watchButton = (): Button => ({ label: msg('Watch'), run: watch });

  function watch(): void {
    const last = frames.length - 1;
    const moveAt = (at: number): string => line[frames[at].count - step.count];
    const toggle = (): void => services.controller.send({ type: 'toggle-replay' });
    stage.show({
      game,
      steps: frames,
      playing: true,
      highlights: new Map(
        frames.map(({ position }, at): [number, Highlight[]] => [
          at,
          at < last
            ? [highlightOf(position, moveAt(at), 'hint')]
            : [{ card: cardIn(line[line.length - 1]), tone: 'named' }],
        ]),
      ),
      spoken: (at) => (at < last ? nameMove(frames[at].position, moveAt(at)) : undefined),
      page: ({ index, playing }) =>
        index === last
          ? page(onward(), watchButton())
          : page({ label: playing ? msg('Pause') : msg('Watch'), run: toggle }, onward()),
    });
  }

  const next = moment.kind === 'luck' ? advanceAll(step, [moment.played]) : undefined;
  const shown = found ?? (next?.ok ? next.value : step);
  const highlights =
    shown === step
      ? highlightsOf(topic, line, named)
      : named.map((card): Highlight => ({ card, tone: 'named' }));
  stage.show({
    game,
    steps: [shown],
    highlights: new Map([[0, highlights]]),
    page() {
      if (line.length === 0) return page(onward());
      return found ? page(onward(), watchButton()) : page(watchButton(), onward());
    },
  });
}
