import type { RequestListener } from 'node:http';
import sirv from 'sirv';

/** The build names these files after their contents, so a name never changes its meaning. */
const HASHED = /^\/assets\/[^/]+$/;

/** Answers requests with the files of one folder, compressed where the build has done that. */
export function staticFiles(folder: string): RequestListener {
  const files = sirv(folder, {
    // Looks at the folder on each request, so that a new build is served without a restart.
    dev: true,
    etag: true,
    brotli: true,
    gzip: true,
    setHeaders(response, path) {
      const lasting = 'public, max-age=31536000, immutable';
      response.setHeader('Cache-Control', HASHED.test(path) ? lasting : 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    // The app has no use for ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    files(request, response);
  };
}
