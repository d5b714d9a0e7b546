import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { staticFiles } from '../../src/cli/static-files.ts';

/** The production build. `APP_DIR` names another. */
export const APP_DIR =
  process.env.APP_DIR ?? fileURLToPath(new URL('../../dist/app', import.meta.url));

/** Serves the build, or whatever `listener` answers, on a free loopback port. */
export async function serve(listener = staticFiles(APP_DIR)) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
