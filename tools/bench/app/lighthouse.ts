import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { launchOptions } from '../../chromium.js';

/** Lighthouse is fetched when it is wanted, as it is larger than all the other packages together. */
export async function lighthouse({ url }) {
  const flags = ['--headless', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])].join(' ');
  const args = [
    '--yes',
    'lighthouse@12',
    url,
    '--quiet',
    '--output=json',
    '--no-enable-error-reporting',
    `--chrome-flags=${flags}`,
  ];
  const env = { ...process.env, CHROME_PATH: launchOptions().executablePath };
  const { stdout } = await promisify(execFile)('npx', args, { env, maxBuffer: 1e8 });
  const { categories, audits } = JSON.parse(stdout);
  return Object.values(categories).map(({ title, score, auditRefs }) => {
    const misses = auditRefs.filter(({ id, weight }) => weight > 0 && (audits[id].score ?? 1) < 1);
    const causes = misses.map(({ id }) => `${id} ${audits[id].displayValue ?? ''}`).join('; ');
    return {
      measure: `Lighthouse: ${title}`,
      app: `${Math.round(score * 100)}${score < 1 ? ` (${causes})` : ''}`,
      target: '100',
    };
  });
}
