import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { parseSync, Visitor, type Plugin } from 'vite';

/** The felt's grain is a `data:` picture, and a player's photo a `blob:`. */
const POLICY = [
  "default-src 'self'",
  "img-src 'self' blob: data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Puts the policy in the page, so that it holds on any host. The development server cannot obey it. */
export const contentSecurityPolicy = (): Plugin => ({
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (page) =>
    page.replace(
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`,
    ),
});

/** Writes `.gz` and `.br` copies of each text file, for servers that look for them. */
export function precompress(): Plugin {
  let folder = '';
  return {
    name: 'precompress',
    apply: 'build',
    configResolved: ({ root, build }) => void (folder = resolve(root, build.outDir)),
    closeBundle: {
      order: 'post',
      sequential: true,
      handler(): void {
        for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
          if (!/\.(html|js|css|svg|webmanifest)$/.test(name)) continue;
          const file = join(folder, name);
          writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
          writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file)));
        }
      },
    },
  };
}

const compactMarkup = (text: string): string => text.replace(/\s*\n\s*/g, ' ');

const compactStyles = (text: string): string =>
  compactMarkup(text.replace(/\/\*.*?\*\//gs, ''))
    .replace(/ ?([{};,]) ?/g, '$1')
    .replaceAll(': ', ':')
    .replaceAll(';}', '}');

/** Takes the indentation out of Lit's templates. HTML minifiers go further, and break inline SVG. */
export const compactTemplates = (): Plugin => ({
  name: 'compact-templates',
  apply: 'build',
  transform: {
    filter: { id: /src\/(elements|panels)\/.*\.ts$/ },
    handler(code, id): string {
      const edits: { start: number; text: string; compact: string }[] = [];
      new Visitor({
        TaggedTemplateExpression({ tag, quasi }): void {
          const name = tag.type === 'Identifier' ? tag.name : '';
          if (!['css', 'html', 'svg'].includes(name)) return;
          for (const { start, value } of quasi.quasis) {
            const compact = (name === 'css' ? compactStyles : compactMarkup)(value.raw);
            edits.push({ start: code.indexOf(value.raw, start), text: value.raw, compact });
          }
        },
      }).visit(parseSync(id, code).program);
      return edits
        .sort((a, b) => b.start - a.start)
        .reduce(
          (rest, { start, text, compact }) =>
            rest.slice(0, start) + compact + rest.slice(start + text.length),
          code,
        );
    },
  },
});
