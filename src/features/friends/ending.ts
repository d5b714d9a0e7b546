// What the card at a game's end says of friends who have played the same cards.
import { msg, str } from '@lit/localize';
import type { PanelContext } from '../../app/panel.ts';
import { hasWon, type Game } from '../../engine/game.ts';
import { isPractice } from '../../engine/kinds.ts';
import { formatNumber } from '../../text/format.ts';
import { NEW_GAME } from '../new-game/index.ts';
import type { Ending } from '../result/for-sheets.ts';
import { REVIEW } from '../review/index.ts';
import { readMatchesOf } from './exchange.ts';
import { SHARE } from './index.ts';
import type { Match, Played } from './matches.ts';
import { challengerOf, judge, playerOfLog } from './tries.ts';
import { describeDecider, describeLaterWin, describeOutcome } from './words.ts';

type Shown = Pick<Match, 'me' | 'friend' | 'outcome'>;

const MOST_SHOWN = 3;

/** Version 1.0.0 kept a challenge only in its game. */
function matchInGame({ challenge }: Game, { results }: Played): Shown[] {
  const [me, friend] = [playerOfLog(results), challenge && challengerOf(challenge)];
  return me && friend ? [{ me, friend, outcome: judge(me.first, friend.first).outcome }] : [];
}

export async function matchEnding({ controller, game }: PanelContext): Promise<Partial<Ending>> {
  if (isPractice(game)) return {};
  const { matches, played } = await readMatchesOf(controller.state, game);
  const shown: Shown[] = matches.length > 0 ? matches : matchInGame(game, played);
  if (shown.length === 0) return {};
  const [{ me, friend, outcome }] = shown;
  const verdicts = shown.map((each) => describeOutcome(each.outcome, each.friend.name));
  const count = formatNumber(shown.length - MOST_SHOWN);
  const more = shown.length > MOST_SHOWN ? [msg(str`${count} more in Friends`)] : [];
  // A later win has figures that decided nothing, so the verdict does not stand over them.
  const isHeading = shown.length === 1 && !me.later;
  const remarks = [
    isHeading
      ? describeDecider(me.first, friend.first, game.step.position.rules)
      : [...verdicts.slice(0, MOST_SHOWN), ...more].join(' · '),
    describeLaterWin(me),
  ];
  return {
    remarks: remarks.filter((remark) => remark !== undefined),
    ...(isHeading && { heading: describeOutcome(outcome, friend.name) }),
    ...(!hasWon(game) && game.challenge && { main: SHARE, others: [NEW_GAME, REVIEW] }),
  };
}
