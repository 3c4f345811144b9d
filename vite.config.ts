import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { contentSecurityPolicy } from './scripts/build/csp.ts';

export default defineConfig({
  // Relative addresses let the build run from any sub-path.
  base: './',
  plugins: [react(), contentSecurityPolicy()],
  worker: { format: 'es' },
  build: { outDir: 'dist/app', target: 'es2023', assetsInlineLimit: 0 },
});
