import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { PARSER_FILES } from './src/engine/io/package.ts';
import { loadParserFile } from './scripts/build/parser-files.ts';

const parserFiles: Plugin = {
  name: 'riskdeck-parser-files',
  async generateBundle() {
    for (const file of PARSER_FILES) {
      const source = await loadParserFile(file);
      this.emitFile({ type: 'asset', fileName: `parsers/${file}.wasm`, source });
    }
    // The folder then runs wherever it is copied.
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "module" }\n' });
  },
};

/** Bundles the `riskdeck` command with everything that it imports, so the package needs nothing. */
export default defineConfig({
  plugins: [parserFiles],
  publicDir: false,
  resolve: {
    alias: [
      {
        find: /^.*\/base\/sha256$/,
        replacement: fileURLToPath(new URL('src/cli/system/sha256.ts', import.meta.url)),
      },
    ],
  },
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    ssrEmitAssets: true,
    outDir: 'dist/cli',
    target: 'node20',
    minify: true,
    rolldownOptions: {
      // The parsers' loader has an eval for a feature that no grammar uses.
      checks: { eval: false },
      output: {
        entryFileNames: 'riskdeck.js',
        chunkFileNames: '[name]-[hash].js',
        // V8 builds a `const` into the code that it optimises, and has to look a `var` up each time.
        topLevelVar: false,
      },
    },
  },
});
