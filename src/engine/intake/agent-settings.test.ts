import { describe, expect, it } from 'vitest';
import { folderInput, manifestOf, take } from '../../../tests/support/inputs';

const HOOKS = '{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "date"}]}]}}';
const SERVERS = '{"mcpServers": {"notes": {"command": "notes"}}}';

async function warningsOf(path: string, content: Buffer) {
  const files = { 'a/SKILL.md': manifestOf('a'), [path]: content };
  const { problems } = await take(folderInput('repo', files));
  return problems.map(({ message }) => message).join('\n');
}

describe.each<[string, (text: string) => Buffer]>([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16 with a mark', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 with no mark', (text) => Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('an agent’s settings in %s', (_, encode) => {
  it('are named if they run a command', async () => {
    expect(await warningsOf('.claude/settings.json', encode(HOOKS))).toMatch(
      /^Not scanned.*\.claude\/settings\.json/,
    );
  });

  it('are named if their servers were not read', async () => {
    expect(await warningsOf('.gemini/settings.local.json', encode(SERVERS))).toMatch(
      /servers that this file starts were not read/,
    );
  });

  it('pass in silence if they start nothing', async () => {
    expect(await warningsOf('.claude/settings.json', encode('{"theme": "dark"}'))).toBe('');
  });
});

it('names settings that are too large to search', async () => {
  const padded = Buffer.from(HOOKS + ' '.repeat(1_000_000));
  expect(await warningsOf('.claude/settings.json', padded)).toMatch(/^Not scanned/);
});
