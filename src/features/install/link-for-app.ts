import { msg } from '@lit/localize';
import type { Notice } from '../../app/app-view.ts';
import { isInstalled, isIos } from '../../platform/persistence.ts';
import { copyText } from '../../platform/share.ts';
import { has } from '../../app/happenings.ts';
import type { Services } from '../../app/feature.ts';

/**
 * On iOS a link always opens in the browser, apart from the installed game and its records. This
 * offers to copy it, until the first move.
 */
export function offerLinkForApp({ controller }: Services): void {
  if (!isIos() || isInstalled()) return;
  let address = '';
  const notice: Notice = {
    text: () => msg('Have Klondike on your Home Screen? Paste this link there, in “Open a deal”.'),
    buttons: [{ label: () => msg('Copy link'), run: copy }],
  };
  const offer = (at: string): void => {
    if (!new URL(at).hash) return;
    address = at;
    if (!controller.state.warning) controller.send({ type: 'warn', notice });
  };
  async function copy(): Promise<void> {
    const isCopied = (await copyText(address)) === 'copied';
    const text = (): string => (isCopied ? msg('Link copied.') : address);
    controller.send({ type: 'notify', notice: { text } });
  }
  addEventListener('hashchange', ({ newURL }) => offer(newURL));
  offer(location.href);
  controller.subscribe((change) => {
    if (has(change, 'played') && change.after.warning === notice) controller.send({ type: 'warn' });
  });
}
