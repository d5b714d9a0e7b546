import { msg } from '@lit/localize';
import { briefly, type OpenPanel } from '../../app/panel.ts';
import { listen } from '../../ui/events.ts';
import { showRemark } from '../../ui/remark.ts';
import { FriendsPanel } from './friends-panel.ts';
import { FRIENDS } from './index.ts';
import { readFriends } from './matches.ts';
import { showChallenge } from './opening.ts';
import { readKeptLink, removeMessages } from './store.ts';

export const open: OpenPanel = async ({ controller, signal }) => {
  const element = new FriendsPanel();
  async function load(): Promise<void> {
    element.friends = await readFriends(controller.state, element.waitingShown);
  }
  await briefly(load());
  controller.on(['records-changed'], load, signal);
  listen(element, 'more-waiting', load);
  listen(element, 'challenge-open', ({ messages }) => {
    const link = readKeptLink(
      (messages.findLast(({ isMyAnswer }) => !isMyAnswer) ?? messages[0]).link,
    );
    return link
      ? showChallenge(controller, link)
      : showRemark(element, { text: msg('That challenge could not be read.'), isProblem: true });
  });
  // Until the sheet closes, Undo can still take a removal back.
  const remove = (): unknown => removeMessages(element.removed.flatMap(({ ids }) => ids));
  signal.addEventListener('abort', remove);
  addEventListener('pagehide', remove, { signal });
  return { heading: FRIENDS.label, element };
};
