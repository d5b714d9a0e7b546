import type { Feature, Services } from '../../app/feature.ts';
import { gameOnTable } from '../../app/state.ts';
import { resultOf } from '../../records/result.ts';
import { onChange } from '../../storage/changes.ts';

/** Writes what this tab changes, and takes up what other tabs have written. */
function keepSaved({ controller, saver }: Services): void {
  onChange('records', () => controller.report({ type: 'records-changed' }));
  onChange('photos', () => controller.report({ type: 'photos-changed' }));
  saver.onArrival = (arrival) => controller.send({ type: 'arrive', ...arrival });
  saver.onRead = () => controller.tellEffects();
  addEventListener('pagehide', () => {
    controller.tellEffects();
    saver.protect();
  });
  controller.subscribe(({ before, after, happenings }) => {
    for (const happening of happenings) {
      if (happening.type === 'started' && !saver.holds(after.slot))
        saver.saveGame(gameOnTable(after), true);
      else if (happening.type === 'won' || happening.type === 'lost') {
        const result = resultOf(happening.game, Date.now(), after.today);
        if (result) saver.saveResult(result);
      } else if (happening.type === 'switched') saver.saveActive(after.slot);
      else if (happening.type === 'changed') saver.saveGame(happening.game, happening.isProgress);
      else if (happening.type === 'settings-changed') saver.saveSettings(happening.change);
    }
    // A phone may end a hidden page with no further word.
    if (after.isHidden) saver.protect();
    if (before.isHidden && !after.isHidden) void saver.refresh();
  });
}

export const saving: Feature = { start: keepSaved, later: () => import('./watching.ts') };
