import { isOver } from '../engine/game.ts';
import { readBank } from './recorder.ts';
import type { State } from './state.ts';

/** Keeps the Vegas bank on show. It can change when a game ends, and in a sheet. */
export function showBank({ games, marks, settings }: State): void {
  let known = '';
  async function refresh(): Promise<void> {
    const game = games.current;
    const isShown = settings.value.showBank && game.step.position.rules.scoring === 'vegas';
    const now = isShown ? [game.id, isOver(game), marks.value.hasSheet].join() : '';
    if (now === known) return;
    known = now;
    await games.saved();
    const bank = isShown ? await readBank().catch(() => undefined) : undefined;
    if (now === known) marks.patch({ bank });
  }
  marks.watch(() => void refresh());
  settings.watch(() => void refresh());
}
