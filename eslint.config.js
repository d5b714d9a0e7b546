import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import { join, relative, sep } from 'node:path';
import typescript from 'typescript-eslint';

const RULES = ['engine', 'formats'];
const PLAIN = [...RULES, 'solver', 'records', 'settings', 'text', 'platform'];

/** Which folders of src each one may import. docs/architecture.md gives the reasons. */
const MAY_IMPORT = {
  engine: [],
  formats: ['engine'],
  solver: RULES,
  records: RULES,
  settings: RULES,
  text: [...RULES, 'solver', 'records', 'settings', 'locales'],
  platform: [...RULES, 'settings', 'text'],
  storage: [...RULES, 'records', 'settings', 'platform'],
  ui: PLAIN,
  table: [...PLAIN, 'ui'],
  app: [...PLAIN, 'storage', 'ui', 'table'],
  features: [...PLAIN, 'storage', 'ui', 'table', 'app'],
  cli: PLAIN,
};

/** What may be imported from outside a feature's folder. The command says things in its words. */
const DOORS = { features: ['index.ts', 'for-sheets.ts'], cli: ['words.ts'] };

/** The fault in an import between two paths from src, if there is one. */
function faultOf([from, fromFeature], [to, feature, ...file]) {
  if (!(from in MAY_IMPORT) || (from === to && (to !== 'features' || feature === fromFeature)))
    return undefined;
  if (to === 'features' && from in DOORS)
    return DOORS[from].includes(file.join('/'))
      ? undefined
      : `Of a feature, import only its ${DOORS[from].join(' or ')}.`;
  const allowed = MAY_IMPORT[from];
  return allowed.includes(to)
    ? undefined
    : `${from} may import: ${allowed.join(', ') || 'itself'}.`;
}

const inSource = (path) => relative(join(import.meta.dirname, 'src'), path).split(sep);

const directions = {
  create({ filename, report }) {
    function check({ source }) {
      if (!source?.value?.startsWith?.('.')) return;
      const message = faultOf(inSource(filename), inSource(join(filename, '..', source.value)));
      if (message) report({ node: source, message });
    }
    const imports = 'ImportDeclaration, ImportExpression, TSImportType';
    return { [`${imports}, ExportNamedDeclaration, ExportAllDeclaration`]: check };
  },
};

const importDirections = {
  files: ['src/**'],
  plugins: { imports: { rules: { directions } } },
  rules: { 'imports/directions': 'error' },
};

const pureFolders = {
  files: ['src/{engine,formats,solver,records,settings}/**'],
  ignores: ['src/solver/worker/**'],
  rules: {
    'no-restricted-globals': [
      'error',
      ...['window', 'document', 'navigator', 'self', 'indexedDB', 'localStorage'],
      ...['performance', 'crypto', 'process', 'setTimeout', 'setInterval'],
    ],
    'no-restricted-properties': [
      'error',
      { object: 'Math', property: 'random' },
      { object: 'Date', property: 'now' },
    ],
  },
};

export default defineConfig(
  { ignores: ['**/assembly', 'dist', 'test-results', 'src/locales/generated'] },
  js.configs.recommended,
  typescript.configs.strict,
  lit.configs['flat/recommended'],
  {
    files: ['**/*.js'],
    languageOptions: { globals: { process: false, console: false, URL: false } },
  },
  {
    files: ['{src,tools}/**/*.ts'],
    ignores: ['tools/bench/**', 'tools/generate/contact-sheet.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
    },
  },
  importDirections,
  pureFolders,
);
