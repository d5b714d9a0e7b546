// Runs one tool by name: `npm run bench solver` is tools/bench/solver.ts.
import { readdirSync } from 'node:fs';

// The tool reads the arguments that are left.
const [kind, name] = process.argv.splice(2, 2);
const names = readdirSync(new URL(kind, import.meta.url))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.slice(0, -'.ts'.length));

if (names.includes(name)) {
  await import(`./${kind}/${name}.ts`);
} else {
  if (name) console.error(`There is no “${name}”.`);
  console.error(`Usage: npm run ${kind} NAME [-- OPTIONS]\nNames: ${names.join(', ')}`);
  process.exitCode = 2;
}
