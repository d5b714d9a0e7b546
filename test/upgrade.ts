// Upgrades for real, from an older build to this one: npx tsx test/upgrade.ts DIST [STEP…]
// `--save FOLDER` keeps what each build wrote, as fixtures.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { compareCommands } from './upgrade/commands.ts';
import { compareLinks } from './upgrade/links.ts';
import { playInOldTab, restoreOldBackup, upgradeProfile } from './upgrade/profile.ts';

const { values, positionals } = parseArgs({
  options: { save: { type: 'string' } },
  allowPositionals: true,
});
const [folder, ...named] = positionals;
if (!folder) throw new Error('Name the `dist` folder of an older build.');
const [oldDist, newDist] = [resolve(folder), resolve('dist')];

const STEPS = {
  async storage() {
    const saved = await upgradeProfile(oldDist, newDist);
    for (const name of values.save ? ['device', 'backup'] : []) {
      writeFileSync(join(values.save, `${name}.json`), JSON.stringify(saved[name]));
    }
    await restoreOldBackup(newDist, saved);
    await playInOldTab(oldDist, newDist, saved);
  },
  links: () => compareLinks(oldDist, newDist),
  commands: () => compareCommands(oldDist, newDist),
};

for (const name of named.length > 0 ? named : Object.keys(STEPS)) {
  try {
    await STEPS[name]();
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}
