import { showChallenge } from './settling.ts';
import { msg } from '@lit/localize';
import { listen } from '../../ui/events.ts';
import { randomId } from '../../platform/random.ts';
import { matches, readKeptLink, readWaiting, received, removeWaiting } from './store.ts';
import { briefly, type OpenPanel } from '../../app/panel.ts';
import { showRemark } from '../../ui/remark.ts';
import { ChallengesPanel } from './challenges-panel.ts';

export const open: OpenPanel = async ({ controller, signal }) => {
  const element = new ChallengesPanel();
  async function load(): Promise<void> {
    const [waiting, played] = await Promise.all([readWaiting(), matches.all()]);
    element.waiting = waiting;
    element.played = [...played.values()].sort((a, b) => b.at - a.at);
  }
  await briefly(load());
  controller.on(['records-changed'], load, signal);
  listen(element, 'challenge-open', (kept) => {
    const link = readKeptLink(kept);
    return link
      ? showChallenge(controller, link)
      : showRemark(element, { text: msg('That challenge could not be read.'), isProblem: true });
  });
  listen(element, 'challenge-remove', ({ key }) => removeWaiting(key));
  listen(element, 'challenge-restore', (challenge) => received.add(randomId(), challenge));
  return { heading: () => msg('Challenges'), element, isReadOnly: true };
};
