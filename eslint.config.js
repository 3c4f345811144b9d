import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { folderOrder } from './scripts/lint/folder-order.js';

const TESTS = ['**/*.test.ts', '**/*.spec.ts', 'tests/**', 'e2e/**'];

const layer = (name) => ({
  regex: `(^|/)\\.\\./${name}(/|$)`,
  message: 'Imports run from ui to worker to engine, and from cli to engine.',
});
const node = { regex: '^node:', message: 'Only the command line may use Node.' };
const react = {
  regex: '^(react|react-dom|react-aria-components|recharts|zustand|lucide-react|@tanstack)(/|$)',
  message: 'Only the page may use React.',
};
const restrict = (...patterns) => ({
  '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
});

export default defineConfig(
  { ignores: ['dist', 'test-results', 'playwright-report', 'tests/fixtures', 'public/sample'] },
  js.configs.recommended,
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { riskdeck: { rules: { 'folder-order': folderOrder } } },
    rules: { 'riskdeck/folder-order': 'error' },
  },
  {
    files: ['src/engine/**'],
    ignores: TESTS,
    rules: {
      ...restrict(node, react),
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'self', 'navigator', 'location', 'localStorage', 'indexedDB'],
        ...['process', 'Buffer', 'fetch'],
      ],
    },
  },
  {
    // Prettier leaves a long string or pattern alone, and a rule must be readable in a review.
    files: [
      'src/engine/scan/{rules,combine,targets}/**',
      'src/engine/analysis/prose/lexicon/**',
      'src/engine/analysis/pages/claims.ts',
    ],
    ignores: TESTS,
    rules: { 'max-len': ['error', { code: 100 }] },
  },
  { files: ['src/worker/**'], ignores: TESTS, rules: restrict(node, react) },
  { files: ['src/cli/**'], ignores: TESTS, rules: restrict(layer('worker'), react) },
  {
    files: ['src/ui/**'],
    ignores: TESTS,
    extends: [reactHooks.configs.flat.recommended],
    rules: restrict(layer('cli'), node, {
      regex: '(^|/)\\.\\./(engine/(?!protocol/)|worker/(?!.*\\?worker))',
      allowTypeImports: true,
      message:
        'The page reaches the engine through the worker; it may import types and the protocol.',
    }),
  },
  {
    files: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/consistent-type-assertions': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
      // Vitest types its asymmetric matchers as `any`.
      '@typescript-eslint/no-unsafe-assignment': 'off',
    },
  },
);
