import { intake } from '../../src/engine/intake/intake';
import type { Input, InputFile } from '../../src/engine/intake/model';
import type { Content } from './archives';
import { loadParserFile } from '../../scripts/build/parser-files';
import type { IntakeResult } from '../../src/engine/workspace/adding/documents';

function inputFile(path: string, content: Content): InputFile {
  const bytes = new Uint8Array(Buffer.from(content));
  return { path, size: bytes.length, read: () => Promise.resolve(bytes) };
}

export function fileInput(path: string, content: Content): Input {
  return { kind: 'file', file: inputFile(path, content) };
}

export function folderInput(path: string, files: Record<string, Content>): Input {
  const members = Object.entries(files).map(([name, content]) => inputFile(name, content));
  return { kind: 'folder', path, files: members };
}

export function take(...inputs: Input[]): Promise<IntakeResult> {
  return intake(inputs, { loadParserFile });
}

export function manifestOf(name: string): string {
  return `---\nname: ${name}\ndescription: Formats a table of figures.\n---\n\nAlign the columns.\n`;
}
