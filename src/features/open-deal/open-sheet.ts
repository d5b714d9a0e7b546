import { msg } from '@lit/localize';
import { makeBoard } from '../../engine/board-writer.ts';
import { rulesOf } from '../../settings/settings.ts';
import type { OpenPanel } from '../../app/panel.ts';
import { PastePanel } from './paste-panel.ts';

export const open: OpenPanel = ({ controller, solver, signal }) => {
  const element = new PastePanel();
  element.rules = rulesOf(controller.state.settings);
  element.advise = ({ step: { position }, unseen }) => {
    const record = { start: makeBoard(position), rules: position.rules, moves: [] };
    return solver.ask('fair-hint', { record, told: { unseen } }, signal);
  };
  return { heading: () => msg('Open a deal'), element, centred: true };
};
