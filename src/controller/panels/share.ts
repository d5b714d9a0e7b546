import { msg } from '@lit/localize';
import { SharePanel } from '../../elements/panels/share/share-panel.ts';
import { makeBoard } from '../../engine/board-writer.ts';
import { sharesOfGame } from '../../records/shares.ts';
import type { OpenPanel } from './panel.ts';

export const open: OpenPanel = ({ games: { current } }) => {
  const element = new SharePanel();
  element.shares = sharesOfGame(current);
  element.moves = current.step.count;
  element.board = makeBoard(current.step.position);
  return { heading: () => msg('Share'), element };
};
