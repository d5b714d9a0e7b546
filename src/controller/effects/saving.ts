import type { GameController } from '../game-controller.ts';
import type { Effect } from '../happenings.ts';
import { gameOnTable } from '../state.ts';
import type { Saver } from './saver.ts';

/** Writes what this tab changes, and takes up what other tabs have written. */
export function saving(controller: GameController, saver: Saver): Effect {
  saver.onArrival = (arrival) => controller.send({ type: 'arrive', ...arrival });
  return ({ before, after, happenings }) => {
    for (const happening of happenings) {
      if (happening.type === 'started' && !saver.holds(after.slot))
        saver.saveGame(gameOnTable(after), true);
      else if (happening.type === 'won' || happening.type === 'lost')
        saver.saveResult(happening.game);
      else if (happening.type === 'switched') saver.saveActive(after.slot);
      else if (happening.type === 'changed') saver.saveGame(happening.game, happening.isProgress);
      else if (happening.type === 'settings-changed') saver.saveSettings(happening.change);
    }
    if (before.isHidden && !after.isHidden) void saver.refresh();
  };
}
