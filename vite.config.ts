import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { contentSecurityPolicy } from './scripts/build/csp.ts';
import { hosting } from './scripts/build/hosting.ts';
import { singleFile } from './scripts/build/single-file.ts';

// web-tree-sitter holds an `eval` that it never reaches, and that the policy would block anyway.
const rolldownOptions = { checks: { eval: false } };

// A workspace's views are always fetched together, and one request costs far less than forty.
const VIEWS = /[\\/]src[\\/]ui[\\/](?!.*(?:Plot\.tsx|syntax\.ts)$)/;
const codeSplitting = {
  groups: [
    { name: 'start', tags: ['$initial' as const] },
    { name: 'views', test: VIEWS },
  ],
};

// A worker learns of a script's imports only once it has that script, so each of these is one file
// with all that it imports. A module goes with the first that needs it.
const WORKER_PARTS = {
  engine: /[\\/]src[\\/]worker[\\/]engine\.ts$/,
  inputs: /[\\/]src[\\/]worker[\\/]inputs\.ts$/,
  decode: /[\\/]io[\\/]text[\\/]decode\.ts$/,
  fences: /[\\/]io[\\/]text[\\/]fences\.ts$/,
  yaml: /[\\/]io[\\/]text[\\/]yaml\.ts$/,
  scan: /[\\/]scan[\\/]scan\.ts$/,
};
const workerSplitting = {
  groups: [
    { name: 'start', tags: ['$initial' as const] },
    ...Object.entries(WORKER_PARTS).map(([name, test]) => ({ name, test })),
  ],
};

export default defineConfig({
  // Relative addresses let the build run from any sub-path.
  base: './',
  plugins: [react(), contentSecurityPolicy(), singleFile(), hosting()],
  worker: {
    format: 'es',
    rolldownOptions: { ...rolldownOptions, output: { codeSplitting: workerSplitting } },
  },
  build: {
    outDir: 'dist/app',
    target: 'es2023',
    assetsInlineLimit: 0,
    rolldownOptions: { ...rolldownOptions, output: { codeSplitting } },
  },
});
