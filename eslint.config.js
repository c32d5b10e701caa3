import { pathToFileURL } from 'node:url';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** The folders of src/, in pipeline order. Each may import only those before it. */
const LAYERS = ['model', 'source', 'extract', 'rules', 'analyze', 'verdict', 'report', 'services', 'scan', 'adapters'];
const ALSO_CLOSED = {
  rules: ['extract'],
  analyze: ['extract'],
  adapters: ['source', 'extract', 'rules', 'analyze', 'verdict', 'services'],
};
const PURE_LAYERS = ['model', 'analyze', 'verdict', 'report'];
const IO_MODULE = /^(node:)?(fs|child_process|net|tls|dns|dgram|http|https|http2|worker_threads)(\/|$)/;

function layerOf(url) {
  const source = new URL('src/', import.meta.url).href;
  return url.href.startsWith(source) ? url.href.slice(source.length).split('/')[0] : undefined;
}

/** Unlike `no-restricted-imports`, this resolves the path, and it sees `import()` too. */
const oneWayImports = {
  meta: {
    type: 'problem',
    messages: { closed: '{{from}}/ may not import {{to}}/.', impure: '{{from}}/ does no I/O.' },
  },
  create(context) {
    const file = pathToFileURL(context.filename);
    const from = layerOf(file);
    const closed = [...LAYERS.slice(LAYERS.indexOf(from) + 1), ...(ALSO_CLOSED[from] ?? [])];
    const check = ({ source }) => {
      if (typeof source?.value !== 'string') return;
      const to = source.value.startsWith('.') ? layerOf(new URL(source.value, file)) : undefined;
      if (closed.includes(to)) context.report({ node: source, messageId: 'closed', data: { from, to } });
      if (PURE_LAYERS.includes(from) && IO_MODULE.test(source.value)) {
        context.report({ node: source, messageId: 'impure', data: { from } });
      }
    };
    return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType': check };
  },
};

export default defineConfig(
  { ignores: ['dist/', 'src/assets/', 'coverage/', 'test/cases/', 'test/fixtures/'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: globals.node },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    plugins: { local: { rules: { 'one-way-imports': oneWayImports } } },
    rules: {
      'local/one-way-imports': 'error',
      'max-lines': ['error', 400],
      'no-console': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['test/**/*.ts'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
