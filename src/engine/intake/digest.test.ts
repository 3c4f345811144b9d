import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tarOf, zipOf } from '../../../tests/support/archives';
import { fileInput, folderInput, take } from '../../../tests/support/inputs';
import {
  OTHER_SKILL,
  pluginOf,
  SETTINGS,
  SKILL,
  toolOf,
  TOOLS,
  under,
} from '../../../tests/support/versions';
import { LIMITS } from '../base/limits';
import type { Input } from './model';

/** By path: a file's bytes, or a link's target. */
type Tree = Record<string, Uint8Array | string>;

async function contentsIn(input: Input) {
  const { documents } = await take(input);
  return documents.flatMap((document) => {
    if (document.kind === 'mcp_server') return document.facts.scan!.contents!;
    return document.kind === 'skill' || document.kind === 'plugin' ? document.facts.contents! : [];
  });
}
const digestOf = async (input: Input) => (await contentsIn(input)).at(-1)!.digest;
const ofJson = (value: unknown, indent = 0) =>
  digestOf(fileInput('a.json', JSON.stringify(value, null, indent)));

const bytesOf = (files: Record<string, string>): Tree =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]));

function folderOf(tree: Tree): Input {
  const files = Object.entries(tree).map(([path, content]) => {
    const bytes = typeof content === 'string' ? new Uint8Array() : content;
    const link = typeof content === 'string' && { linkTarget: content };
    return { path, size: bytes.length, read: () => Promise.resolve(bytes), ...link };
  });
  return { kind: 'folder', path: 'package', files };
}

function zipped(tree: Tree): Input {
  const entries = Object.entries(tree)
    .reverse()
    .map(([name, content]) => ({
      name: `top/${name}`,
      content,
      ...(typeof content === 'string' && { mode: 0o120777 }),
    }));
  return fileInput('other-name.zip', zipOf(entries));
}

const PACKAGES = {
  skill: bytesOf(OTHER_SKILL),
  plugin: bytesOf(pluginOf(OTHER_SKILL)),
  server: bytesOf({
    'package.json':
      '{"name":"sums-mcp","main":"index.js","dependencies":{"@modelcontextprotocol/sdk":"1.0.0"}}',
    'index.js': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
const server = new McpServer({ name: 'sums' });
server.tool('add', 'Adds.', {}, () => 1);`,
  }),
};

const path = fc
  .tuple(
    fc.constantFrom('', 'docs/', '.hidden/', 'node_modules/a/', 'skills/publish/', '__pycache__/'),
    fc.stringMatching(/^[a-zé ]{0,5}[a-z]$/),
    fc.constantFrom('.txt', '.png', '.bin', '.lock'),
  )
  .map((pieces) => pieces.join(''));
const extras = fc.dictionary(
  path,
  fc.oneof(
    { arbitrary: fc.uint8Array({ minLength: 1, maxLength: 40 }), weight: 3 },
    { arbitrary: path, weight: 1 },
  ),
  { minKeys: 1, maxKeys: 4 },
);
const RUNS = { seed: 14, numRuns: 15 };

describe.each(Object.entries(PACKAGES))('the digest of a %s', (_, base) => {
  it('is the same for a folder and its zip', () =>
    fc.assert(
      fc.asyncProperty(extras, async (more) => {
        const tree = { ...base, ...more };
        expect(await digestOf(zipped(tree))).toBe(await digestOf(folderOf(tree)));
      }),
      RUNS,
    ));

  it('changes with any byte, path or link', () =>
    fc.assert(
      fc.asyncProperty(
        extras,
        fc.nat(),
        fc.integer({ min: 1, max: 255 }),
        async (more, place, flip) => {
          const [name, content] = Object.entries(more)[place % Object.keys(more).length]!;
          const { [name]: _taken, ...rest } = { ...base, ...more };
          const isLink = typeof content === 'string';
          const edited = isLink
            ? `${content}x`
            : content.map((byte, index) => (index === place % content.length ? byte ^ flip : byte));
          const trees = [
            { ...rest, [name]: content },
            { ...rest, [name]: edited },
            { ...rest, [`${name}x`]: content },
            { ...rest, [name]: isLink ? Buffer.from(content) : 'elsewhere' },
            rest,
          ];
          const digests = new Set<string>();
          for (const tree of trees) digests.add(await digestOf(folderOf(tree)));
          expect(digests.size).toBe(trees.length);
        },
      ),
      RUNS,
    ));
});

describe('a digest', () => {
  it('can be worked out from the manual', async () => {
    const hash = (text: string) => createHash('sha256').update(text).digest('hex');
    const listing = JSON.stringify(Object.entries(SKILL).map(([name, text]) => [name, hash(text)]));
    expect(await digestOf(folderInput('a', SKILL))).toBe(hash(listing));
    expect(await digestOf(fileInput('a.tar', await tarOf(SKILL)))).toBe(hash(listing));
  });

  it('leaves out a clone’s records, but not its hooks, nor records that an archive ships', async () => {
    const plain = await digestOf(folderInput('a', OTHER_SKILL));
    const clone = { ...OTHER_SKILL, '.git/HEAD': 'ref: refs/heads/main', '.git/logs/HEAD': '1' };
    expect(await digestOf(folderInput('a', clone))).toBe(plain);
    expect(await digestOf(folderInput('a', { ...clone, '.git/hooks/pre-push': 'ls' }))).not.toBe(
      plain,
    );
    expect(await digestOf(fileInput('a.zip', zipOf(clone)))).not.toBe(plain);
  });

  it('counts a nested archive by its own bytes, and a file that poses as its member', async () => {
    const files = { ...OTHER_SKILL, 'a.zip': zipOf({ inner: '1' }), 'a.zip!/posing': '2' };
    const [contents] = await contentsIn(folderInput('a', files));
    expect(contents!.parts!.map((part) => part.path)).toEqual([
      'SKILL.md',
      'a.zip',
      'a.zip!/posing',
    ]);
  });

  it('names what it could not read, for a skill and for its plugin', async () => {
    const input = folderOf(PACKAGES.plugin);
    if (input.kind !== 'folder') throw new Error('Expected a folder.');
    const huge = {
      path: 'skills/publish/model.bin',
      size: LIMITS.skillFileBytes + 1,
      read: () => Promise.reject(new Error()),
    };
    const all = await contentsIn({ ...input, files: [...input.files, huge] });
    expect(all.map(({ unread }) => unread.map((lost) => lost.path))).toEqual([
      ['model.bin'],
      [huge.path],
    ]);
    expect(all[1]!.digest).not.toBe(await digestOf(input));
  });

  it('is a plugin’s own in a marketplace, unless the entry adds parts to it', async () => {
    const plugin = pluginOf(OTHER_SKILL);
    const listed = (more: object) =>
      digestOf(
        folderInput('market', {
          '.claude-plugin/marketplace.json': JSON.stringify({
            name: 'market',
            plugins: [{ name: 'wiki-kit', source: './kit', ...more }],
          }),
          ...under('kit', plugin),
        }),
      );
    const alone = await digestOf(folderInput('kit', plugin));
    expect(await listed({ description: 'A kit.' })).toBe(alone);
    expect(await listed({ mcpServers: { more: { command: 'more' } } })).not.toBe(alone);
  });

  it('covers every definition of a tool list, and not how the list was saved', async () => {
    const [add, halve] = TOOLS.tools;
    const plain = await ofJson(TOOLS);
    expect(await ofJson({ jsonrpc: '2.0', id: 7, result: { tools: [halve, add] } }, 2)).toBe(plain);
    const others = [
      { tools: [add] },
      { tools: [add, { ...halve, description: 'Halves a number.\u200b' }] },
      { tools: [add, toolOf('halve', halve!.description, { note: { type: 'string' } })] },
      { tools: [add, { ...halve, annotations: { readOnlyHint: true } }] },
      { ...TOOLS, prompts: [{ name: 'greet' }] },
      { ...TOOLS, instructions: 'Be brief.' },
    ];
    expect(new Set([plain, ...(await Promise.all(others.map((one) => ofJson(one))))]).size).toBe(7);
  });

  it('covers one server of a settings file, with its secrets', async () => {
    const { notes, search } = SETTINGS.mcpServers;
    const withKey = (key: string) =>
      ofJson({ mcpServers: { search: { ...search, headers: { 'X-Api-Key': key } } } });
    expect(await ofJson({ mcpServers: { notes, search } })).toBe(
      await ofJson({ mcpServers: { search } }),
    );
    expect(await withKey('k7Qp2mZx91LbT4vA')).not.toBe(await withKey('k7Qp2mZx91LbT4vB'));
  });
});
