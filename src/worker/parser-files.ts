import bash from '@vscode/tree-sitter-wasm/wasm/tree-sitter-bash.wasm?url';
import go from '@vscode/tree-sitter-wasm/wasm/tree-sitter-go.wasm?url';
import javascript from '@vscode/tree-sitter-wasm/wasm/tree-sitter-javascript.wasm?url';
import python from '@vscode/tree-sitter-wasm/wasm/tree-sitter-python.wasm?url';
import tsx from '@vscode/tree-sitter-wasm/wasm/tree-sitter-tsx.wasm?url';
import typescript from '@vscode/tree-sitter-wasm/wasm/tree-sitter-typescript.wasm?url';
import runtime from 'web-tree-sitter/web-tree-sitter.wasm?url';
import type { ParserFile } from '../engine/entries/inputs';

const ADDRESSES: Readonly<Record<ParserFile, string>> = {
  runtime,
  python,
  javascript,
  typescript,
  tsx,
  bash,
  go,
};

export async function loadParserFile(file: ParserFile): Promise<Uint8Array> {
  const response = await fetch(ADDRESSES[file]);
  if (!response.ok)
    throw new Error(`The ${file} parser could not be loaded (HTTP ${response.status}).`);
  return new Uint8Array(await response.arrayBuffer());
}
