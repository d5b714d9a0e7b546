import { msg } from '@lit/localize';
import { listen } from '../../elements/events.ts';
import { randomId } from '../../platform/random.ts';
import {
  matches,
  readKeptLink,
  readWaiting,
  received,
  removeWaiting,
} from '../../storage/challenges.ts';
import { onChange } from '../../storage/changes.ts';
import { briefly, type OpenPanel } from '../panel.ts';
import { showRemark } from '../shared/remark.ts';
import { ChallengesPanel } from './challenges-panel.ts';

export const open: OpenPanel = async ({ controller, signal }) => {
  const element = new ChallengesPanel();
  async function load(): Promise<void> {
    const [waiting, played] = await Promise.all([readWaiting(), matches.all()]);
    element.waiting = waiting;
    element.played = [...played.values()].sort((a, b) => b.at - a.at);
  }
  await briefly(load());
  onChange('records', () => void load(), signal);
  listen(element, 'challenge-open', (kept) => {
    const link = readKeptLink(kept);
    return link
      ? controller.send({ type: 'open-panel', request: { panel: 'challenge', link } })
      : showRemark(element, { text: msg('That challenge could not be read.'), isProblem: true });
  });
  listen(element, 'challenge-remove', ({ key }) => removeWaiting(key));
  listen(element, 'challenge-restore', (challenge) => received.add(randomId(), challenge));
  return { heading: () => msg('Challenges'), element };
};
