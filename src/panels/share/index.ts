import { msg } from '@lit/localize';
import { SharePanel } from './share-panel.ts';
import { makeBoard } from '../../engine/board-writer.ts';
import { sharesOfGame } from '../../records/shares.ts';
import type { OpenPanel } from '../panel.ts';

export const open: OpenPanel = ({ game }) => {
  const element = new SharePanel();
  element.shares = sharesOfGame(game);
  element.moves = game.step.count;
  element.board = makeBoard(game.step.position);
  return { heading: () => msg('Share'), element };
};
