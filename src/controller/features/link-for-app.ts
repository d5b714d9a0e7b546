import { msg } from '@lit/localize';
import type { Notice } from '../../elements/view.ts';
import { isInstalled, isIos } from '../../platform/persistence.ts';
import { copyText } from '../../platform/share.ts';
import { handleRequests, has } from '../happenings.ts';
import type { Feature } from '../services.ts';

declare global {
  interface GameActions {
    'copy-link-for-app': true;
  }
}

const OFFER: Notice = {
  text: () => msg('Have Klondike on your Home Screen? Paste this link there, in “Open a deal”.'),
  buttons: [{ action: 'copy-link-for-app', label: () => msg('Copy link') }],
};

/**
 * On iOS a link always opens in the browser, apart from the installed game and its records. This
 * offers to copy it, until the first move. It starts before `opening`, which clears the address.
 */
export const linkForApp: Feature = ({ controller }) => {
  if (!isIos() || isInstalled()) return () => undefined;
  let address = '';
  const offer = (at: string): void => {
    if (!new URL(at).hash) return;
    address = at;
    if (!controller.state.warning) controller.send({ type: 'warn', notice: OFFER });
  };
  const copy = async (): Promise<void> => {
    const isCopied = (await copyText(address)) === 'copied';
    const text = (): string => (isCopied ? msg('Link copied.') : address);
    controller.send({ type: 'notify', notice: { text } });
  };
  addEventListener('hashchange', ({ newURL }) => offer(newURL));
  offer(location.href);
  return (change) => {
    handleRequests(change, { 'copy-link-for-app': copy });
    if (has(change, 'played') && change.after.warning === OFFER) controller.send({ type: 'warn' });
  };
};
