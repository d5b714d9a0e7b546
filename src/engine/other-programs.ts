// Every solitaire program shuffles in its own way, so its deal of some number is not ours. Only
// Solvitaire's is. No list of them is complete, so what merely looks like a name counts too.
import { splitLines } from './board-reader.ts';
import { normalise } from './link.ts';

const KNOWN =
  /pysol(?:fc)?|klondike[-_ ]?solver|minimal ?klondike|shootme|\b(?:ksolve|kpat(?:ience)?|ms|brainium|zynga|google)\b|microsoft|lone(?:lybot|cli)|green[ -]?felt|aisleriot|solitaired|world ?of ?solitaire|solitaire[ -]?(?:bliss|paradise|network|city)|mobilityware|solsuite|solitr|free ?cell/i;

/** Words that may stand beside "Solitaire" in a sentence about this game. */
const PLAIN_WORD =
  /\b(?:klondike|vegas|daily|deal|game|number|no|try|play|open|beat|win|the|this|that|my|our|a|new|nice|good|great|fun|easy|hard|tough)\b/gi;

/** A title such as Solitaire Grand Harvest or BVS Solitaire, or a name such as SolitaireX. */
const LIKE_A_NAME =
  /\b[A-Z]\w{1,20} Solitaire\b|\bSolitaire(?: [A-Z][a-z]{1,20}){1,2}\b|\b\w{0,20}(?:[a-z]Solitaire|Solitaire[A-Z])\w{0,20}/;

/** A site, unless the number ends an address, as in this game's own `example.org/#22`. */
const SITE = /\b[a-z\d-]{1,40}\.(?:com|net|org|io|app|gg)\b(?!\S{0,200}#\d)/i;

const likeAName = (text: string): string | undefined =>
  (LIKE_A_NAME.exec(text.replace(PLAIN_WORD, '.')) ?? SITE.exec(text))?.[0];

/** Whether some words name a program whose number may follow. */
export const namesProgram = (words: string): boolean =>
  KNOWN.test(words) || /solv?itaire/i.test(words) || likeAName(words) !== undefined;

/** The other program whose numbered deal some text gives, as it is written there. */
export function otherProgramIn(text: string): string | undefined {
  const plain = normalise(text);
  if (!/\d/.test(plain) || /solvitaire\W{1,3}\d/.test(plain)) return undefined;
  const known = KNOWN.exec(text) ?? KNOWN.exec(plain);
  if (known || plain.includes('deal=')) return known?.[0];
  return likeAName(splitLines(text).find((line) => /\d/.test(line)) ?? text);
}
