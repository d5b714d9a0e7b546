import { msg, str } from '@lit/localize';
import type { GameRows } from '../../app/game-row.ts';
import { stepOf } from '../../engine/kinds.ts';
import { chapterOf } from '../../solver/journey/chapters.ts';
import { JOURNEY, playStep } from './index.ts';
import { nextStep, readProgress } from './progress.ts';
import { nameChapter } from './words.ts';

export const gameRows: GameRows = async (state) => {
  const progress = await readProgress();
  const step = nextStep(progress, state);
  const stars = [...progress.stars.values()].reduce((sum, each) => sum + each, 0);
  function note(): string {
    if (!step) return msg(str`Every step is done. Stars: ${stars}`);
    if (step === 1 && stars === 0) return msg('Lessons and puzzles, step by step');
    return `${playStep(step).label()} · ${nameChapter(chapterOf(step))}`;
  }
  // A puzzle that is not a step gets a row of its own.
  const { puzzle: kept } = state.games;
  return [
    {
      action: JOURNEY,
      picture: 'journey',
      note,
      slot: kept && stepOf(kept) ? 'puzzle' : undefined,
    },
  ];
};
