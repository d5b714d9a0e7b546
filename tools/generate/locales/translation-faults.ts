import type { Message } from '@lit/localize-tools/lib/messages.js';

const textOf = ({ contents }: Message): string =>
  contents.map((part) => (typeof part === 'string' ? part : part.untranslatable)).join('');

const placeholdersOf = ({ contents }: Message): string =>
  contents
    .flatMap((part) => (typeof part === 'string' ? [] : [part.index]))
    .sort()
    .join();

/** Markup, and values with nothing between them, are extracted as a single placeholder. */
const isPlain = ({ contents }: Message): boolean =>
  contents.every((part) => typeof part === 'string' || /^\$\{[^$]*\}$/.test(part.untranslatable));

function faultOf(source: Message, translation: Message | undefined): string | undefined {
  if (!isPlain(source)) return 'must be text, with something between each two values';
  if (!translation || textOf(translation).trim() === '') return 'is not translated';
  const isMatch = placeholdersOf(translation) === placeholdersOf(source);
  return isMatch ? undefined : 'does not have each of its placeholders once';
}

/** What is wrong with one language's translations of the messages in the source, a line each. */
export function translationFaults(
  sources: readonly Message[],
  translations: readonly Message[],
): string[] {
  const unmatched = new Map(translations.map((each) => [each.name, each]));
  const faults = sources.flatMap((source) => {
    const fault = faultOf(source, unmatched.get(source.name));
    unmatched.delete(source.name);
    return fault ? [`${source.name} ${fault}: ${textOf(source)}`] : [];
  });
  const stale = [...unmatched.values()].map(
    (each) => `${each.name} is no longer used: ${textOf(each)}`,
  );
  return [...faults, ...stale];
}
