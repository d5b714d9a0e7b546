import { parseArgs } from 'node:util';
import { excerpt } from '../text/problems.ts';
import { Refusal, type Arguments, type Command } from './command.ts';

/** Reads a command's arguments. Node's strict mode would refuse the same, in a programmer's words. */
export function readArguments(args: readonly string[], flags: Command['flags']): Arguments {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value }]) => [
      name,
      { type: value ? 'string' : 'boolean' } as const,
    ]),
  );
  const { tokens } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const operands: string[] = [];
  const values: Record<string, string> = {};
  const switches = new Set<string>();
  for (const [place, token] of tokens.entries()) {
    // A negative number is a bad game, which does not stop the others. Node reads a flag per digit.
    const isNumber = /^-\d/.test(args[token.index]);
    const isNew = token.index !== tokens[place - 1]?.index;
    if (token.kind === 'positional' || (isNumber && isNew)) operands.push(args[token.index]);
    if (token.kind !== 'option' || isNumber) continue;
    const { name, rawName, value } = token;
    if (!Object.hasOwn(flags, name)) {
      throw new Refusal(`There is no option “${excerpt(args[token.index])}”. --help lists them.`);
    }
    if (!flags[name].value) {
      if (value !== undefined) throw new Refusal(`${rawName} takes no value.`);
      switches.add(name);
    } else if (!value || value.startsWith('--')) {
      throw new Refusal(`${rawName} needs a value: ${flags[name].value}.`);
    } else values[name] = value;
  }
  return { operands, values, switches };
}
