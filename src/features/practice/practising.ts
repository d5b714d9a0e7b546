// Asks about each position that is due, as Review does.
import { msg, str } from '@lit/localize';
import type { Services } from '../../app/feature.ts';
import { gameOnTable } from '../../app/state.ts';
import { takeHelp } from '../../app/taking-help.ts';
import { createGame, type Game } from '../../engine/game.ts';
import { splitMoves } from '../../engine/moves.ts';
import { stepsTo } from '../../engine/record.ts';
import { replay } from '../../engine/replay.ts';
import { randomId } from '../../platform/random.ts';
import { isDeciding } from '../../solver/coach/moment.ts';
import { describeFailure } from '../../text/verdicts.ts';
import {
  analysisOf,
  ask,
  countAsShown,
  Stage,
  tell,
  type Button,
  type Page,
} from '../review/for-sheets.ts';
import { PRACTISE } from './index.ts';
import { dueIn, type Entry } from './pile.ts';
import { noteTry, positions, readPile } from './store.ts';

const withCards = (game: Game, areShown: boolean): Game => ({
  ...game,
  kind: { name: areShown ? 'open-tryout' : 'tryout' },
});

async function gameOf({ id }: Entry): Promise<Game | undefined> {
  const kept = await positions.get(id);
  const end = kept && replay({ ...kept, moves: splitMoves(kept.moves) });
  return kept && end?.ok
    ? withCards(createGame(randomId(), kept.start, end.value), kept.isOpen)
    : undefined;
}

function say(stage: Stage, game: Game, text: () => string): void {
  const page = (): Page => ({
    heading: PRACTISE.label(),
    text: text(),
    main: { label: msg('Done'), run: stage.close },
  });
  stage.show({ game, steps: [game.step], page });
}

async function practiseFrom(stage: Stage, due: readonly Entry[], at: number): Promise<void> {
  const { services } = stage;
  const { controller } = services;
  const entry = due.at(at);
  const onTable = gameOnTable(controller.state);
  if (!entry) return say(stage, onTable, () => msg('Nothing more is due today.'));
  const kept = await gameOf(entry);
  const judged = kept && (await analysisOf(services, kept, kept.step.count - 1).findings);
  if (judged && !judged.ok) return say(stage, onTable, () => describeFailure(judged.problem));
  const moment = judged?.value.moments.find(isDeciding);
  if (!kept || !moment) {
    await noteTry(entry.id, controller.state.today, 'dropped');
    return practiseFrom(stage, due, at + 1);
  }

  // A move that nothing on the table spoke against can be found only with every card shown.
  const game = moment.kind === 'losing' ? withCards(kept, true) : kept;
  const shows = (): string => msg('It shows a better move in a deal that you are playing.');
  if (!(await takeHelp(controller, game, 'review', PRACTISE.label, shows))) return stage.close();
  if (game !== kept) countAsShown(controller, game);
  const heading = (): string => msg(str`Practice ${at + 1} of ${due.length}`);
  const topic = { game, step: stepsTo(game.step)[moment.index], moment, heading };
  const { found, wrongTries } = await ask(stage, topic);
  await noteTry(entry.id, controller.state.today, found && wrongTries === 0 ? 'solved' : 'failed');
  const onward = (): Button =>
    at + 1 < due.length
      ? { label: msg('Next'), run: () => practiseFrom(stage, due, at + 1) }
      : { label: msg('Done'), run: stage.close };
  tell(stage, topic, onward, found);
}

export async function practise(services: Services): Promise<void> {
  const stage = new Stage(services);
  say(stage, gameOnTable(services.controller.state), () => msg('Thinking…'));
  const due = dueIn(await readPile(), services.controller.state.today);
  await practiseFrom(stage, due, 0);
}
