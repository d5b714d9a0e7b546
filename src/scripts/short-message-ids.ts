import { parseSync, Visitor, type Plugin } from 'vite';

/**
 * lit-localize keys each translation by a 17-character hash, which does not compress and makes up a
 * third of a language's download. This keeps the fewest last characters that tell the keys apart, and
 * sorts by text, so that similar sentences stand together.
 */
function withShortIds(module: string): string {
  const entries: { id: string; text: string }[] = [];
  new Visitor({
    Property({ key, value }): void {
      const id = key.type === 'Literal' ? String(key.value) : '';
      entries.push({ id, text: module.slice(value.start, value.end) });
    },
  }).visit(parseSync('locale.ts', module).program);

  const isHash = (id: string): boolean => /^s[\da-f]{16}$/.test(id);
  const hashes = entries.map(({ id }) => id).filter(isHash);
  let length = 1;
  while (new Set(hashes.map((id) => id.slice(-length))).size < hashes.length) length++;

  entries.sort((one, other) => one.text.localeCompare(other.text, 'en'));
  const keys = entries.map(({ id }) => (isHash(id) ? id.slice(-length) : id));
  return `import { str } from '@lit/localize';
    const keys = ${JSON.stringify(keys.join(' '))}.split(' ');
    const texts = [${entries.map(({ text }) => text).join()}];
    const byKey = new Map(keys.map((key, at) => [key, texts[at]]));
    export const templates = new Proxy({}, {
      get: (_, id) => byKey.get(id) ?? byKey.get(id.slice(-${length})),
    });`;
}

export const shortMessageIds: Plugin = {
  name: 'short-message-ids',
  enforce: 'pre',
  transform: { filter: { id: /src\/locales\/generated\// }, handler: withShortIds },
};
