import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const RULES = ['engine', 'formats'];
const FOR_ELEMENTS = [...RULES, 'solver', 'records', 'settings', 'text', 'platform'];

/** Which folders of src each one may import. docs/architecture.md gives the reasons. */
const MAY_IMPORT = {
  engine: [],
  formats: ['engine'],
  solver: RULES,
  records: RULES,
  settings: RULES,
  text: [...RULES, 'solver', 'records', 'settings', 'locales'],
  storage: [...RULES, 'records', 'settings'],
  platform: [...RULES, 'settings', 'text'],
  elements: FOR_ELEMENTS,
  controller: [...FOR_ELEMENTS, 'storage', 'elements', 'panels'],
  panels: [...FOR_ELEMENTS, 'storage', 'elements', 'controller'],
  cli: [...RULES, 'solver', 'text', 'platform'],
};
const FOLDERS = [...Object.keys(MAY_IMPORT), 'locales', 'scripts'];

const importDirections = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  const banned = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const path = `^(\\.\\.\\W)+(${banned.join('|')})\\W`;
  const message = `${folder} may import only: ${allowed.join(', ') || 'itself'}.`;
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: path, message }] }],
      'no-restricted-syntax': [
        'error',
        { selector: `ImportExpression[source.value=/${path}/]`, message },
      ],
    },
  };
});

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
  { ignores: ['dist', 'test-results', 'src/locales/generated'] },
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
