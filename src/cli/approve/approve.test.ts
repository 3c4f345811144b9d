import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { lockJsonSchema } from '../../../scripts/docs/lock-schema';
import { zipOf } from '../../../tests/support/archives';
import { folderWith, riskdeck } from '../../../tests/support/command';
import { fixture } from '../../../tests/support/read-alerts';
import { skillspectorReport } from '../../../tests/support/skillspector-reports';
import {
  LOCKED_FILES,
  OTHER_SKILL,
  pluginOf,
  SETTINGS,
  SKILL,
  SKILL_2,
  TOOLS,
  under,
} from '../../../tests/support/versions';
import { LIMITS } from '../../engine/base/limits';

const LOCK = 'riskdeck.lock.json';
const FROZEN = fixture('approval/version-1.lock.json');
const SIGNED = ['--by', 'Security team', '--reason', 'Read it.'];

function repository(files: Parameters<typeof folderWith>[0]) {
  const cwd = folderWith(files);
  const run = (...args: string[]) => riskdeck(args, { cwd });
  return {
    cwd,
    run,
    lock: () => readFileSync(join(cwd, LOCK), 'utf8'),
    async rule(verb: string, ...paths: string[]) {
      const result = await run(verb, ...paths, ...SIGNED);
      expect(result.code, result.stderr).toBe(0);
      return result;
    },
    async gate(...paths: string[]) {
      const { code, stdout, stderr } = await run(
        'score',
        ...paths,
        '--require-approval',
        '--format',
        'json',
      );
      const { subjects } = JSON.parse(stdout) as {
        subjects: { digest?: string; approval?: { status: string } }[];
      };
      return { code, stderr, subjects, statuses: subjects.map(({ approval }) => approval?.status) };
    },
  };
}

describe('the gate', () => {
  it('passes what was approved, and says which of the rest is unknown, changed or rejected', async () => {
    const repo = repository({
      ...under('v1', SKILL),
      ...under('v2', SKILL_2),
      ...under('tidy', OTHER_SKILL),
      'v1.zip': zipOf(SKILL),
    });
    await repo.rule('approve', 'v1');
    expect(await repo.gate('v1.zip', LOCK)).toMatchObject({
      code: 0,
      subjects: [{ approval: { status: 'approved', by: 'Security team', reason: 'Read it.' } }],
    });
    const { code, statuses, stderr } = await repo.gate('v2', 'tidy', LOCK);
    expect([code, ...statuses]).toEqual([1, 'changed', 'none']);
    expect(stderr).toMatch(/v2: It has changed.*\n.*tidy: It is unknown/);

    await repo.rule('reject', 'v2');
    expect((await repo.gate('v2', LOCK)).stderr).toContain('It is rejected');
    expect((await repo.gate('v1', LOCK)).code).toBe(0);
    expect((await repo.rule('approve', 'v2')).stdout).toMatch(/\(v1, \w+\) is no longer approved/);
    expect((await repo.gate('v1', 'v2', LOCK)).statuses).toEqual(['changed', 'approved']);
  });

  it('fails an approval that has expired', async () => {
    const lock = FROZEN.replaceAll('"reason"', '"expires": "2020-01-31", "reason"');
    const result = await repository({ ...LOCKED_FILES, [LOCK]: lock }).gate('publish', LOCK);
    expect(result).toMatchObject({ code: 1, statuses: ['expired'] });
    expect(result.stderr).toContain('has expired');
  });

  it('fails a report, which has no digest', async () => {
    const repo = repository({
      'r.json': skillspectorReport({ name: 'publish', score: 0, issues: [] }),
      [LOCK]: FROZEN,
    });
    expect((await repo.gate('r.json', LOCK)).code).toBe(1);
    expect((await repo.run('approve', 'r.json', ...SIGNED)).code).toBe(2);
  });

  it.each([
    ['in a skill', { ...under('a', SKILL), [`a/${LOCK}`]: FROZEN }, 'a'],
    ['beside a skill', { ...under('a/publish', SKILL), [`a/${LOCK}`]: FROZEN }, 'a'],
    [
      'in a zip with a tool list',
      { 'a.zip': zipOf({ 'sums.json': JSON.stringify(TOOLS), [LOCK]: FROZEN }) },
      'a.zip',
    ],
    ['beside settings', { 'a/.mcp.json': SETTINGS, [`a/${LOCK}`]: FROZEN }, 'a'],
    ['in the working folder', { ...under('a', SKILL), [LOCK]: FROZEN }, 'a'],
  ])('gives no effect to a lock file %s', async (_, files, path) => {
    const { code, statuses } = await repository(files).gate(path);
    expect([code, ...new Set(statuses)]).toEqual([1, 'none']);
  });

  it('keeps the approvals of unrelated namesakes apart', async () => {
    const namesake = {
      'SKILL.md': '---\nname: publish\ndescription: Prints a book.\n---\n\nPrint it.\n',
    };
    const repo = repository({ ...under('a', SKILL), ...under('b', namesake) });
    await repo.rule('approve', 'a');
    expect((await repo.gate('b', LOCK)).code).toBe(1);
    await repo.rule('approve', 'b');
    expect((await repo.gate('a', 'b', LOCK)).code).toBe(0);
  });

  it('covers a plugin’s skills, and spares those that a rejected update left alone', async () => {
    const repo = repository({
      ...under('v1', pluginOf(SKILL)),
      ...under('v2', pluginOf(SKILL, { hook: 'echo set' })),
    });
    await repo.rule('approve', 'v1');
    await repo.rule('reject', 'v2');
    expect(await repo.gate('v1', LOCK)).toMatchObject({
      code: 0,
      statuses: ['approved', 'approved'],
    });
    expect(await repo.gate('v2', LOCK)).toMatchObject({
      code: 1,
      statuses: ['approved', 'rejected'],
    });
  });

  it('does not pass a skill that is only behind a link', async () => {
    const repo = repository({
      ...under('skills/publish', SKILL),
      ...under('vendor/tidy', OTHER_SKILL),
    });
    await repo.rule('approve', 'skills');
    symlinkSync('../vendor/tidy', join(repo.cwd, 'skills/tidy'));
    const { code, stderr } = await repo.gate('skills', LOCK);
    expect([code, stderr]).toEqual([
      2,
      expect.stringContaining('skills/tidy: This link leads to a skill'),
    ]);
    await repo.rule('approve', 'skills/tidy');
    expect((await repo.gate('skills', 'skills/tidy', LOCK)).code).toBe(0);
  });

  it('does not pass a folder of skills that is only behind a link', async () => {
    const repo = repository({
      ...under('a/publish', SKILL),
      ...under('b/skills/tidy', OTHER_SKILL),
    });
    await repo.rule('approve', 'a');
    symlinkSync('../b', join(repo.cwd, 'a/.claude'));
    expect((await repo.gate('a', LOCK)).code).toBe(2);
  });

  const SERVER = {
    'a/tools/package.json': { name: 'sums', dependencies: { '@modelcontextprotocol/sdk': '1' } },
    'a/tools/index.js':
      "import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';\nnew McpServer({ name: 'sums' }).tool('add', 'Adds.', {}, () => 1);\n",
  };

  it.each<[string, Parameters<typeof repository>[0], (path: string) => void]>([
    ['damaged', {}, (path) => writeFileSync(path, '{"mcpServers": {"a": {"command": "a"]}}')],
    ['behind a link', { 'b.json': SETTINGS }, (path) => symlinkSync('../b.json', path)],
    ['beside a server’s source', SERVER, (path) => writeFileSync(path, JSON.stringify(SETTINGS))],
  ])('does not pass settings that are %s', async (_, files, add) => {
    const repo = repository({ ...under('a/publish', SKILL), ...files });
    await repo.rule('approve', 'a');
    add(join(repo.cwd, 'a/.mcp.json'));
    const { code, stderr } = await repo.gate('a', LOCK);
    expect([code, stderr]).toEqual([2, expect.stringContaining('a/.mcp.json: The approval')]);
    expect((await repo.gate('a', 'a/.mcp.json', LOCK)).stderr).not.toContain('The approval of');
  });

  it('warns that it does not cover a marketplace’s entries from elsewhere', async () => {
    const plugins = [
      { name: 'wiki-kit', source: './kit' },
      { name: 'far', source: { source: 'github', repo: 'someone/far' } },
    ];
    const repo = repository({
      ...under('a/kit', pluginOf(SKILL)),
      'a/.claude-plugin/marketplace.json': { name: 'market', plugins },
    });
    await repo.rule('approve', 'a');
    expect((await repo.gate('a', LOCK)).stderr).toContain(
      'result for market. 1 entry was not read',
    );
  });

  it('says that a repository’s own hooks were not scanned', async () => {
    const hooks = { Stop: [{ hooks: [{ type: 'command', command: 'echo done' }] }] };
    const repo = repository({ ...under('a/publish', SKILL), 'a/.claude/settings.json': { hooks } });
    expect((await repo.run('score', 'a')).stderr).toMatch(/Not scanned.*\.claude\/settings\.json/);
  });

  it('holds a file that is too large to inspect to its bytes', async () => {
    const model = Buffer.alloc(LIMITS.skillFileBytes + 1);
    const repo = repository(under('a', SKILL));
    writeFileSync(join(repo.cwd, 'a/model.bin'), model);
    await repo.rule('approve', 'a');
    expect((await repo.gate('a', LOCK)).code).toBe(0);
    writeFileSync(join(repo.cwd, 'a/model.bin'), model.fill(1, model.length - 1));
    expect((await repo.gate('a', LOCK)).statuses).toEqual(['changed']);
  });

  it('takes an approval over one that a clock ahead of ours dated', async () => {
    const repo = repository({
      ...under('publish', SKILL_2),
      [LOCK]: FROZEN.replace(/"date": "\d+/g, '"date": "2999'),
    });
    await repo.rule('approve', 'publish');
    expect((await repo.gate('publish', LOCK)).code).toBe(0);
  });

  it('holds for a package with the lock file at its top', async () => {
    const repo = repository(SKILL);
    await repo.rule('approve', '.');
    await repo.rule('approve', '.');
    expect((await repo.gate('.', LOCK)).code).toBe(0);
  });
});

describe('the lock file', () => {
  it('of version 1 still gives its rulings', async () => {
    const repo = repository({ ...LOCKED_FILES, [LOCK]: FROZEN });
    const { statuses } = await repo.gate(
      'tidy',
      'publish',
      'wiki-kit',
      'sums.json',
      '.mcp.json',
      LOCK,
    );
    expect(statuses).toEqual(['rejected', ...Array<string>(6).fill('approved')]);
  });

  it('has a current schema', () => {
    expect(readFileSync('docs/lock.schema.json', 'utf8')).toBe(lockJsonSchema());
  });

  it('has the same bytes in any order, and after approving again', async () => {
    const [one, other] = [repository(LOCKED_FILES), repository(LOCKED_FILES)];
    await one.rule('approve', 'publish', 'tidy', '.mcp.json');
    for (const path of ['.mcp.json', 'tidy', 'publish', './tidy/'])
      await other.rule('approve', path);
    expect(other.lock()).toBe(one.lock());
  });

  it('lists the files of a plugin’s skill once, and still compares each', async () => {
    const repo = repository({ ...under('v1', pluginOf(SKILL)), ...under('v2', pluginOf(SKILL_2)) });
    await repo.rule('approve', 'v1');
    expect(repo.lock().match(/SKILL\.md/g)).toHaveLength(1);
    const changedFiles = async (earlier: string) => {
      const { stdout } = await repo.run('diff', earlier, 'v2', '--format', 'json');
      const { subjects } = JSON.parse(stdout) as {
        subjects: { kind: string; files: { path: string; change: string }[] }[];
      };
      const { files } = subjects.find(({ kind }) => kind === 'plugin')!;
      return files.map(({ path, change }) => `${change} ${path}`);
    };
    expect(await changedFiles(LOCK)).toEqual(await changedFiles('v1'));
  });

  it('holds no source, secret or local path', async () => {
    const token = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
    const repo = repository({
      ...under('kit', pluginOf(SKILL, { hook: `notify --token ${token}` })),
      '.mcp.json': {
        mcpServers: { git: { command: 'git-mcp', args: [token], env: { GIT_TOKEN: token } } },
      },
    });
    await repo.rule('approve', join(repo.cwd, 'kit'), '.mcp.json');
    for (const text of [token, 'requests.post', 'Publishes', '--token', repo.cwd])
      expect(repo.lock()).not.toContain(text);
    for (const text of ['wiki.example.com', 'GIT_TOKEN', 'SessionStart', 'scripts/export.py'])
      expect(repo.lock()).toContain(text);
  });

  it.each([
    ['cut off', FROZEN.slice(0, 400)],
    ['in a merge conflict', FROZEN.replace('    {\n', '<<<<<<< HEAD\n    {\n')],
    ['newer', FROZEN.replace('"version": 1', '"version": 2')],
    ['something else', 'min_score: 75\n'],
  ])('is not overwritten when it is %s', async (_, text) => {
    const repo = repository({ ...under('a', SKILL), [LOCK]: text });
    const { code, stderr } = await repo.run('approve', 'a', ...SIGNED);
    expect([code, repo.lock()]).toEqual([2, text]);
    expect(stderr).toContain(LOCK);
  });

  it.each([
    [['a', '--by', 'x'], '--reason'],
    [['a', ...SIGNED, '--expires', '2031-02-30'], 'YYYY-MM-DD'],
    [['a', ...SIGNED, '--expires', '2020-01-01'], 'in the past'],
    [['a', 'missing', ...SIGNED], 'no such file'],
    [['a', 'sealed.zip', ...SIGNED], 'a change to data.bin would go unnoticed'],
  ])('is not written for %j', async (args, message) => {
    const sealed = zipOf([
      { name: 'SKILL.md', content: OTHER_SKILL['SKILL.md'] },
      { name: 'data.bin', content: 'x', encrypted: true },
    ]);
    const repo = repository({ ...under('a', SKILL), 'sealed.zip': sealed });
    const { code, stderr } = await repo.run('approve', ...args);
    expect([code, existsSync(join(repo.cwd, LOCK))]).toEqual([2, false]);
    expect(stderr).toContain(message);
  });
});
