import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { excerpt } from '../../text/problems.ts';
import { causeOf, Refusal, wholeNumber, type Command } from '../command.ts';
import { staticFiles } from '../static-files.ts';

const DEFAULT_PORT = 8080;
const LAST_PORT = 65_535;
const LOOPBACK = '127.0.0.1';

const CAUSES = {
  EADDRINUSE: 'the port is in use. Choose another with --port',
  EACCES: 'permission is denied. Choose another port with --port',
  EADDRNOTAVAIL: 'this computer does not have that address',
  ENOTFOUND: 'there is no such host',
};

export const serve: Command = {
  usage: '[--port N] [--host H]',
  summary: 'Serve the game, to play in a browser.',
  flags: {
    port: { value: 'N', help: `By default, ${DEFAULT_PORT}. With 0, any free port.` },
    host: { value: 'H', help: `By default, ${LOOPBACK}, which only this computer can reach.` },
  },

  async run(args, { stdout, appFolder, signal }) {
    if (args.operands.length > 0) {
      throw new Refusal(`serve takes only --port and --host, not “${excerpt(args.operands[0])}”.`);
    }
    const port = wholeNumber(args, 'port', 0, LAST_PORT) ?? DEFAULT_PORT;
    const host = args.values.host ?? LOOPBACK;
    if (!existsSync(join(appFolder, 'index.html'))) {
      throw new Refusal(`There is no built app in ${appFolder}. Run: npm run build`);
    }

    const server = createServer(staticFiles(appFolder)).listen({ port, host, signal });
    await once(server, 'listening').catch((error: unknown) => {
      throw new Refusal(`Cannot serve on ${host}, port ${port}: ${causeOf(error, CAUSES)}.`);
    });
    const name = host.includes(':') ? `[${host}]` : host;
    stdout.write(`Klondike is at http://${name}:${(server.address() as AddressInfo).port}/\n`);
    await once(server, 'close');
    return 0;
  },
};
