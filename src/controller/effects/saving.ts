import type { GameController } from '../game-controller.ts';
import type { Effect } from '../happenings.ts';
import { gameOnTable } from '../state.ts';
import type { Saver } from './saver.ts';

/** Writes what this tab changes, and takes up what other tabs have written. */
export function saving(controller: GameController, saver: Saver): Effect {
  saver.onArrival = (arrival) => controller.send({ type: 'arrive', ...arrival });
  saver.onRead = () => controller.tellEffects();
  addEventListener('pagehide', () => {
    controller.tellEffects();
    saver.protect();
  });
  return ({ before, after, happenings }) => {
    for (const happening of happenings) {
      if (happening.type === 'started' && !saver.holds(after.slot))
        saver.saveGame(gameOnTable(after), true);
      else if (happening.type === 'won' || happening.type === 'lost')
        saver.saveResult({ ...happening, at: Date.now(), date: after.today });
      else if (happening.type === 'switched') saver.saveActive(after.slot);
      else if (happening.type === 'changed') saver.saveGame(happening.game, happening.isProgress);
      else if (happening.type === 'settings-changed') saver.saveSettings(happening.change);
    }
    // A phone may end a hidden page with no further word.
    if (after.isHidden) saver.protect();
    if (before.isHidden && !after.isHidden) void saver.refresh();
  };
}
