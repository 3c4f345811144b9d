import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { LoadParserFile } from '../../src/engine/io/package';

const { resolve } = createRequire(import.meta.url);

/** Reads a parser's WebAssembly from the installed packages. */
export const loadParserFile: LoadParserFile = (file) =>
  readFile(
    resolve(
      file === 'runtime'
        ? 'web-tree-sitter/web-tree-sitter.wasm'
        : `@vscode/tree-sitter-wasm/wasm/tree-sitter-${file}.wasm`,
    ),
  );
