// Finds what a built script or style sheet uses that one of the oldest supported browsers lacks.
// The build lowers syntax. It cannot lower these, so they are looked up in MDN's compatibility data.
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { parseSync, Visitor, type ESTree } from 'vite';

/** The README, index.html and src/platform/old-browser.css name these too. */
export const OLDEST_BROWSERS = { safari: 16, chrome: 111, firefox: 121 } as const;

const BROWSERS = Object.keys(OLDEST_BROWSERS) as (keyof typeof OLDEST_BROWSERS)[];
const INSTANCES: Record<string, string> = {
  navigator: 'Navigator',
  document: 'Document',
  crypto: 'Crypto',
  performance: 'Performance',
  window: 'Window',
};

/** Whether some supported browser lacks a feature. One that the data does not know is not lacking. */
const isLacking = (feature: Identifier | undefined, prefixedToo = false): boolean =>
  BROWSERS.some((browser) => {
    const support = feature?.__compat?.support[browser];
    const isIn = [support ?? []].flat().some((each) => {
      const since = parseFloat(String(each.version_added).replace('≤', ''));
      const isPlain = prefixedToo || !(each.prefix ?? each.alternative_name);
      return since <= OLDEST_BROWSERS[browser] && isPlain && !each.flags;
    });
    return support !== undefined && !isIn;
  });

const membersOf = (feature: Identifier): [string, Identifier][] =>
  Object.entries(feature).filter(([name]) => name !== '__compat') as [string, Identifier][];

/** The properties, functions, selectors, units and at-rules in some CSS that a browser lacks. */
export function lackingInStyles({ css }: CompatData, text: string): string[] {
  const kinds: [RegExp, (name: string) => Identifier | undefined][] = [
    [/[{;]\s*([a-z][a-z-]*)\s*:/g, (name) => css.properties[name]],
    [/[\s:,(]([a-z-]+)\(/g, (name) => css.types[name] ?? css.types.color[name]],
    [/:([a-z-]+)(?=[^;{}]*\{)/g, (name) => css.selectors[name]],
    [/\d([a-z]+)\b/g, (name) => css.types.length[name]],
    [/@([a-z-]+)/g, (name) => css['at-rules'][name]],
  ];
  return kinds.flatMap(([pattern, find]) =>
    [...text.matchAll(pattern)]
      .map(([, name]) => name)
      .filter((name) => isLacking(find(name), text.includes(`-webkit-${name}`))),
  );
}

/** The names of the methods and properties that a script defines. */
export function namesDefinedIn(text: string): string[] {
  const names: string[] = [];
  const define = ({ key }: { key: ESTree.Node }): void => {
    if (key.type === 'Identifier') names.push(key.name);
  };
  new Visitor({ Property: define, MethodDefinition: define, PropertyDefinition: define }).visit(
    parseSync('built.js', text).program,
  );
  return names;
}

/**
 * The globals, their members, the methods and the regular expressions in a script that a browser
 * lacks, with what its CSS lacks. Types are gone by now, so a method is known by its name alone, and
 * counts only if no interface has it everywhere and it is not among the app's `own` names.
 */
export function lackingInScript(
  data: CompatData,
  text: string,
  own: ReadonlySet<string>,
): string[] {
  const globals: Record<string, Identifier | undefined> = {
    ...Object.fromEntries(membersOf(data.api.Window)),
    ...data.api,
    ...data.javascript.builtins,
  };
  const found: string[] = [];
  const called = new Set<string>();
  const note = (name: string, feature: Identifier | undefined): void => {
    if (isLacking(feature)) found.push(name);
  };
  const noteGlobal = (name: string): void => note(name, globals[name]);

  new Visitor({
    NewExpression: ({ callee }) => void (callee.type === 'Identifier' && noteGlobal(callee.name)),
    CallExpression({ callee }): void {
      if (callee.type === 'Identifier') noteGlobal(callee.name);
      if (callee.type === 'MemberExpression' && callee.property.type === 'Identifier') {
        called.add(callee.property.name);
      }
    },
    MemberExpression({ object, property, computed }): void {
      if (computed || object.type !== 'Identifier' || property.type !== 'Identifier') return;
      const owner = globals[INSTANCES[object.name] ?? object.name];
      const member = owner?.[property.name] ?? owner?.[`${property.name}_static`];
      note(`${object.name}.${property.name}`, member ?? owner);
    },
    TaggedTemplateExpression({ quasi }): void {
      const template = quasi.quasis.map(({ value }) => value.raw).join('0');
      if (!template.includes('</')) found.push(...lackingInStyles(data, template));
    },
  }).visit(parseSync('built.js', text).program);

  const owners = [data.api, data.javascript.builtins, data.javascript.builtins.Intl]
    .flatMap(membersOf)
    .filter(([, owner]) => !isLacking(owner));
  const members = owners.flatMap(([, owner]) => membersOf(owner));
  for (const name of called) {
    const features = members.filter(([each]) => each === name || each === `${name}_static`);
    const isNew = features.length > 0 && features.every(([, feature]) => isLacking(feature));
    // A name of one or two letters is the minifier's.
    if (isNew && name.length > 2 && !own.has(name)) found.push(`.${name}()`);
  }
  // The build turns such a literal into a call of RegExp, which throws when it runs.
  if (/\(\?<[=!]/.test(text)) {
    note('lookbehind', data.javascript.regular_expressions.lookbehind_assertion);
  }
  return found;
}
