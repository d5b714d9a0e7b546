import { msg, str } from '@lit/localize';
import type { LocalDate } from '../engine/dates.ts';
import { createGame, isOver, isUnderWay, restart, type Game } from '../engine/game.ts';
import type { CheckedLink } from '../engine/link.ts';
import { readOpening } from '../engine/opening.ts';
import { sameRules } from '../engine/rules.ts';
import { timeBonus } from '../engine/scoring.ts';
import { localDate } from '../platform/calendar.ts';
import { randomId } from '../platform/random.ts';
import { rulesOf } from '../settings/settings.ts';
import { dailyDeal } from '../solver/deals/daily.ts';
import { formatDate } from '../text/format.ts';
import { describeProblem } from '../text/problems.ts';
import { gameOnDeal, type Dealer } from './dealer.ts';
import { slotOf } from './games.ts';
import { challengeQuestion, replaceQuestion, RESTART_QUESTION } from './questions.ts';
import type { Reviewer } from './reviewer.ts';
import type { Sheets } from './sheets.ts';
import type { State } from './state.ts';

/** Today's Daily number with unlimited passes is the Daily, however it was opened. */
function withDaily(game: Game): Game {
  const today = localDate();
  const isUnlimited = game.step.position.rules.passes === 'unlimited';
  const isDaily = !game.practice && isUnlimited && game.start === dailyDeal(today);
  return isDaily ? { ...game, daily: today } : game;
}

/** Help taken before the first move still counts if the same deal is opened again. */
function withEarlierHelp(game: Game, kept: Game | undefined): Game {
  const isUntouched = kept?.start === game.start && kept.startedOn === undefined;
  return isUntouched ? { ...game, aids: kept.aids } : game;
}

/** Starts games, and asks first whenever that would end one that is under way. */
export class Opener {
  constructor(
    private readonly state: State,
    private readonly dealer: Dealer,
    private readonly sheets: Sheets,
    private readonly reviewer: Reviewer,
  ) {}

  async newGame(): Promise<void> {
    const { games } = this.state;
    const ending = games.inSlot('ordinary');
    if (ending && isUnderWay(ending)) {
      if (!(await this.sheets.ask(replaceQuestion(ending, games.current)))) return;
    }
    games.put(this.dealer.next(ending));
  }

  async restart(): Promise<void> {
    const { games, marks } = this.state;
    if (isUnderWay(games.current) && !(await this.sheets.ask(RESTART_QUESTION))) return;
    marks.clearPosition();
    games.put(restart(games.current, randomId()));
  }

  /** Opens a deal number, a link or board text. */
  async open(text: string): Promise<void> {
    const { marks, settings } = this.state;
    const opening = readOpening(text, rulesOf(settings.value));
    if (!opening.ok) {
      const cause = (): string => describeProblem(opening.problem);
      marks.clearPosition();
      return marks.patch({
        notice: { text: () => msg(str`That link cannot be opened. ${cause()}`) },
      });
    }
    const { value } = opening;
    if (value.kind === 'daily') return this.openDaily(localDate());
    if (value.kind === 'challenge') return this.offer(value.link);
    return this.begin(withDaily(createGame(randomId(), value.start, value.step)));
  }

  async openDaily(date: LocalDate): Promise<void> {
    const { games, settings } = this.state;
    const kept = games.inSlot('daily');
    if (kept?.daily === date && isUnderWay(kept)) return this.show(kept);
    const rules = { ...rulesOf(settings.value), passes: 'unlimited' } as const;
    return this.begin({ ...gameOnDeal(dailyDeal(date), rules), daily: date });
  }

  private async begin(game: Game): Promise<void> {
    const { games } = this.state;
    const kept = games.inSlot(slotOf(game));
    if (!kept || !isUnderWay(kept)) return this.show(game);
    const isSameDaily =
      game.daily &&
      game.daily === kept.daily &&
      sameRules(game.step.position.rules, kept.step.position.rules);
    if (isSameDaily) return this.show(kept);
    if (await this.sheets.ask(replaceQuestion(kept, games.current, game))) this.show(game);
  }

  private async offer({ record, seconds, end }: CheckedLink): Promise<void> {
    const { games } = this.state;
    const score = end.score + timeBonus(record.rules, seconds ?? 0);
    const challenge = { score, moves: end.count, seconds };
    const game = withDaily({ ...gameOnDeal(record.start, record.rules), challenge });
    for (;;) {
      const choice = await this.sheets.ask(challengeQuestion(game, games.inSlot(slotOf(game))));
      if (choice === 'play') return this.show({ ...game, plan: record.moves });
      if (!choice || !(await this.reviewer.watch(record.start, end))) return;
    }
  }

  private show(game: Game): void {
    const { games, marks } = this.state;
    marks.clearPosition();
    games.put(withEarlierHelp(game, games.inSlot(slotOf(game))));
    const { daily, practice } = game;
    const actions = games.other && !isOver(games.other) ? (['switch-game'] as const) : [];
    if (daily) {
      const date = (): string => formatDate(daily, { dateStyle: 'long' });
      marks.patch({ notice: { text: () => msg(str`The Daily deal for ${date()}.`), actions } });
    } else if (practice) {
      marks.patch({
        notice: { text: () => msg('This is practice, and counts in no statistics.') },
      });
    }
  }
}
