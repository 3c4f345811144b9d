import { describe, expect, it } from 'vitest';
import { folderInput } from '../../../../tests/support/inputs';
import {
  about,
  addProject,
  APP,
  inPython,
  PYTHON_APP,
  type Source,
  statuses,
} from '../../../../tests/support/project-evidence';
import {
  NPM_LOCKS,
  npmProject,
  PYPROJECT,
  type Reported,
} from '../../../../tests/support/projects';
import { sessionWith } from '../../../../tests/support/session';

describe('no longer there', () => {
  const GO =
    'module a\ngo 1.22\nrequire (\n\tx.org/net v0.30.0 // indirect\n\tx.org/old v0.30.0\n)\n';
  const go = (name: string) => ({
    name,
    version: 'v0.1.0',
    fix: '0.23.0',
    manifest: 'go.mod',
    type: 'gomod',
  });
  const crate = { name: 'time', fix: '1.1.0', manifest: 'Cargo.lock', type: 'cargo' };
  const flat = { 'requirements.txt': 'Web==2.0.0\n', 'a.py': 'import web' };

  it.each<[string, Source, Reported, string]>([
    [
      'a fixed version',
      { ...APP, ...npmProject({ web: { version: '2.0.0' } }) },
      { name: 'web' },
      'gone',
    ],
    [
      'a later version that is still affected',
      { ...APP, ...npmProject({ web: { version: '1.5.0' } }) },
      { name: 'web' },
      'loaded',
    ],
    [
      'a version from git',
      { ...APP, ...npmProject({ web: { version: 'github:a/b' } }) },
      { name: 'web' },
      'loaded',
    ],
    ['a removed package', APP, { name: 'old' }, 'gone'],
    ['an absolute path', APP, { name: 'old', manifest: '/work/shop/package-lock.json' }, 'gone'],
    ['the manifest for its lockfile', APP, { name: 'old', manifest: 'package.json' }, 'gone'],
    [
      'a manifest that is not in the drop',
      APP,
      { name: 'old', manifest: 'api/package-lock.json' },
      'blocked',
    ],
    [
      'another folder’s lockfile',
      APP,
      { name: 'old', manifest: '/work/api/package-lock.json' },
      'blocked',
    ],
    [
      'declared and not locked',
      npmProject({}, { dependencies: { old: '1' } }),
      { name: 'old' },
      'blocked',
    ],
    [
      'a damaged lockfile',
      { ...APP, 'package-lock.json': '{"packages": {' },
      { name: 'old' },
      'blocked',
    ],
    [
      'a lockfile that is not read',
      { ...APP, 'bun.lock': '' },
      { name: 'old', manifest: 'package.json' },
      'blocked',
    ],
    ['a Go module', { 'go.mod': GO }, go('x.org/net/http2'), 'gone'],
    [
      'a replaced Go module',
      { 'go.mod': `${GO}replace x.org/old => x.org/old v0.2.0` },
      go('x.org/old'),
      'blocked',
    ],
    ['Go’s own library', { 'go.mod': GO }, go('stdlib'), 'blocked'],
    ['an old go.mod', { 'go.mod': GO.replace('1.22', '1.16') }, go('x.org/text'), 'blocked'],
    ['a crate', { 'Cargo.lock': '[[package]]\nname = "time"\nversion = "1.1.0"' }, crate, 'gone'],
    ['a pin', flat, inPython([{ name: 'web' }], 'requirements.txt')[0]!, 'gone'],
    [
      'what a plain list leaves out',
      flat,
      inPython([{ name: 'old' }], 'requirements.txt')[0]!,
      'blocked',
    ],
  ])('%s', async (_, source, alert, status) => {
    expect((await about(alert.name, source, [alert])).project?.status).toBe(status);
  });

  it.each([
    ['1.3.0', 'gone'],
    ['2.0.0', 'blocked'],
  ])('takes npm audit’s one range as far as its own line: %s', async (version, status) => {
    const url = 'https://github.com/advisories/GHSA-test-0000-0001';
    const via = [{ source: 1, name: 'web', title: 'A flaw', url, range: '<1.2.0' }];
    const audit = {
      auditReportVersion: 2,
      vulnerabilities: { web: { name: 'web', via, fixAvailable: true } },
    };
    const source = folderInput('shop', { ...APP, ...npmProject({ web: { version } }) });
    expect(statuses(await addProject(await sessionWith({ 'audit.json': audit }), source))).toEqual({
      web: status,
    });
  });

  it.each([
    [
      'package-lock.json',
      npmProject({ web: { dependencies: { inner: '1' } } })['package-lock.json'],
    ],
    ['yarn.lock', NPM_LOCKS['Yarn 1']![1].replace('query "^1.0.0"', 'inner "^1.0.0"')],
    [
      'pnpm-lock.yaml',
      NPM_LOCKS['pnpm 9']![1].replace('web@1.0.0: {}', 'web@1.0.0: {bundledDependencies: [inner]}'),
    ],
  ])('keeps a package that %s needs or bundles, and has no entry for', async (manifest, text) => {
    const alerts = [{ name: 'inner', manifest }];
    const { project } = await about('inner', { ...APP, [manifest]: text }, alerts);
    expect(project?.status).toBe('loaded');
  });

  const FIXED = npmProject({ web: { version: '2.0.0' } });
  const CARGO = { 'Cargo.lock': '[[package]]\nname = "other"\nversion = "1.0.0"' };
  const [oldInPython] = inPython([{ name: 'old' }]) as [Reported];
  const requiring = (dependencies: object) => JSON.stringify({ dependencies });

  it.each<[Source, Reported, RegExp]>([
    [{ 'go.mod': GO, 'go.work': 'use (\n\t.\n\t../api\n)' }, go('x.org/text'), /^go.work joins/],
    [
      { 'go.mod': GO, 'go.work': 'use .\nreplace x.org/net => x.org/net v0.1.0' },
      go('x.org/net'),
      /^go.work joins/,
    ],
    [
      { ...FIXED, 'npm-shrinkwrap.json': APP['package-lock.json'] },
      { name: 'web' },
      /^npm-shrinkwrap.json, beside package-lock.json, still holds web/,
    ],
    [{ ...FIXED, 'yarn.lock': NPM_LOCKS['Yarn 1']![1] }, { name: 'web' }, /^yarn.lock, beside/],
    [{ ...FIXED, 'npm-shrinkwrap.json': '{' }, { name: 'web' }, /could not be read/],
    [{ ...FIXED, 'bun.lock': '' }, { name: 'web' }, /bun.lock, which is not read/],
    [
      { ...FIXED, 'package.json': requiring({ web: '1.0.0' }) },
      { name: 'web' },
      /requires web at 1.0.0/,
    ],
    [{ ...APP, 'package.json': requiring({ a: 'npm:old@1' }) }, { name: 'old' }, /requires old/],
    [{ ...APP, 'package.json': requiring({ parent: '1' }) }, { name: 'old' }, /out of date/],
    [
      { ...APP, 'new/package.json': requiring({ old: '1' }) },
      { name: 'old' },
      /^new.package.json requires old/,
    ],
    [{ ...APP, 'b.js': '\nrequire("old/x")' }, { name: 'old' }, /^b.js:2 imports old.x, and/],
    [{ ...PYTHON_APP, 'b.py': 'from old import a' }, oldInPython, /^b.py:1 imports old/],
    [
      { ...PYTHON_APP, 'pyproject.toml': PYPROJECT.replace('"checker"', '"Old>=1"') },
      oldInPython,
      /^pyproject.toml requires old/,
    ],
    [{ ...PYTHON_APP, 'requirements.in': 'old[fast]' }, oldInPython, /requires old/],
    [{ ...PYTHON_APP, 'setup.py': 'setup(install_requires=["old"])' }, oldInPython, /requires old/],
    [
      { ...CARGO, 'Cargo.toml': '[target.a.dependencies]\nclock = { package = "time" }' },
      crate,
      /^Cargo.toml requires time/,
    ],
  ])('is blocked by the rest of the project (%#)', async (source, alert, reason) => {
    const { project } = await about(alert.name, source, [alert]);
    expect([project?.status, project?.reason]).toEqual(['blocked', expect.stringMatching(reason)]);
  });

  it.each<[Source, Reported]>([
    [{ 'go.mod': GO, 'go.work': 'go 1.22\nuse ./' }, go('x.org/text')],
    [{ ...FIXED, 'npm-shrinkwrap.json': FIXED['package-lock.json'] }, { name: 'web' }],
    [{ ...APP, 'b.js': 'require("punycode")' }, { name: 'punycode' }],
    [PYTHON_APP, oldInPython],
    [{ ...CARGO, 'Cargo.toml': '[dependencies]\nother = "1"' }, crate],
  ])('holds where the rest agrees (%#)', async (source, alert) => {
    expect((await about(alert.name, source, [alert])).project?.status).toBe('gone');
  });

  const scripts = (build: string) => npmProject({}, { scripts: { build } });
  const WORKFLOW = '.github/workflows/a.yml';
  const old = { name: 'old' };

  it.each<[Source, Reported, RegExp]>([
    [scripts('old --fix'), old, /^package.json:\d+ may run old, and package-lock.json does not/],
    [scripts('npx -y old@1 .'), old, /may run old/],
    [scripts('node -r old/register .'), old, /may run old/],
    [scripts('tsc'), { name: 'typescript' }, /may run tsc/],
    [scripts('old build'), { name: '@old/cli' }, /may run old,/],
    [scripts('pnpm dlx @old/tool'), { name: '@old/tool' }, /may run @old.tool/],
    [{ ...APP, Dockerfile: 'RUN npm i -g \\\n  old' }, old, /^Dockerfile:2 may run old/],
    [{ ...APP, Makefile: 'a:\n\told .' }, old, /^Makefile:2 may run/],
    [{ ...APP, 'bin/go': '#!/bin/sh\nold .' }, old, /^bin.go:2 may run/],
    [{ ...APP, [WORKFLOW]: 'steps:\n  - run: old .' }, old, /a.yml:2 may run/],
    [{ ...APP, '.mcp.json': '{"command": "npx",\n"args": ["old"]}' }, old, /^.mcp.json:2 may run/],
    [{ ...APP, 'b.js': 'require("child_process").spawn("old")' }, old, /^b.js:1 may run/],
    [{ ...FIXED, 'a.sh': 'npx web@1.0.0' }, { name: 'web' }, /^a.sh:1 may run web at 1.0.0, which/],
    [{ ...PYTHON_APP, 'a.sh': 'uvx Old==1.0' }, oldInPython, /^a.sh:1 may run Old/],
    [{ ...PYTHON_APP, 'tox.ini': 'deps = old' }, oldInPython, /^tox.ini:1 may run/],
    [{ ...PYTHON_APP, 'b.py': 'import os\nos.system("old .")' }, oldInPython, /^b.py:2 may run/],
    [
      { 'go.mod': GO, Makefile: 'a:\n\tgo run x.org/text/cmd/a@v0.1.0' },
      go('x.org/text'),
      /may run/,
    ],
    [{ ...CARGO, 'a.sh': 'cargo install time' }, crate, /^a.sh:1 may run time/],
  ])('is blocked by a script that runs what is not locked (%#)', async (source, alert, reason) => {
    const { value, project } = await about(alert.name, source, [alert]);
    expect([value, project?.status]).toEqual([null, 'blocked']);
    expect(project?.reason).toMatch(reason);
  });

  it.each<[Source, Reported]>([
    [{ ...APP, 'README.md': 'Run `npx old`.' }, old],
    [{ ...APP, 'a.sh': '# No more old.\nnpx older' }, old],
    [{ ...APP, 'words.json': '{"age": "old"}', 'b.js': 'log("old")' }, old],
    [scripts('node .'), { name: '@old/node' }],
    [{ ...FIXED, 'a.sh': 'npx web && npx web@2.0.0' }, { name: 'web' }],
  ])('holds where no script runs it (%#)', async (source, alert) => {
    expect((await about(alert.name, source, [alert])).project?.status).toBe('gone');
  });

  it('follows an import into each of two lockfiles', async () => {
    const source = { ...APP, 'npm-shrinkwrap.json': FIXED['package-lock.json'] };
    expect((await about('web', source)).project?.status).toBe('loaded');
  });

  it('concludes nothing from an empty lockfile', async () => {
    const source = { ...APP, 'yarn.lock': '# yarn lockfile v1\n' };
    const { project } = await about('inner', source, [{ name: 'inner', manifest: 'yarn.lock' }]);
    expect(project?.reason).toBe('yarn.lock locks none of what is declared.');
  });

  it('concludes nothing from another project’s lockfile', async () => {
    const alerts = ['a', 'b', 'c', 'web'].map((name) => ({ name }));
    expect((await about('a', APP, alerts)).project?.reason).toMatch(/only 1 of the 4/);
  });
});
