// The build behind a share's HTML file: one classic script, because modules do not load from disk.
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

/** What a viewer has no use for. Each is loaded with `import()`, which then fails with a message. */
const LEFT_OUT =
  /\/src\/(?:worker\/(?:decoder|helpers|inputs|project|scanner|zip)|engine\/entries\/online)\.ts$/;
const TOO_HEAVY = /tree-sitter|@zip\.js|\/scan\/rules\//;

function leaveOut(): Plugin {
  return {
    name: 'riskdeck-viewer-leave-out',
    enforce: 'pre',
    load: (id) =>
      LEFT_OUT.test(id)
        ? 'throw new Error("A shared file cannot do this. Open it in Riskdeck."); export {};'
        : null,
    moduleParsed({ id }) {
      if (TOO_HEAVY.test(id)) this.error(`${id} does not belong in the single file.`);
    },
  };
}

export default defineConfig({
  plugins: [react(), leaveOut()],
  publicDir: false,
  resolve: { alias: [{ find: /\?worker$/, replacement: '?worker&inline' }] },
  worker: {
    format: 'iife',
    plugins: () => [leaveOut()],
    rolldownOptions: { output: { codeSplitting: false } },
  },
  build: {
    target: 'es2023',
    cssCodeSplit: false,
    modulePreload: false,
    assetsInlineLimit: Infinity,
    chunkSizeWarningLimit: Infinity,
    reportCompressedSize: false,
    rolldownOptions: {
      input: 'src/ui/viewer.ts',
      checks: { emptyImportMeta: false },
      output: {
        format: 'iife',
        codeSplitting: false,
        entryFileNames: 'viewer.js',
        assetFileNames: 'viewer[extname]',
      },
    },
  },
});
