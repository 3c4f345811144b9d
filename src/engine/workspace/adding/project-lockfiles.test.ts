import { describe, expect, it } from 'vitest';
import { zipOf } from '../../../../tests/support/archives';
import { fileInput } from '../../../../tests/support/inputs';
import {
  about,
  addProject,
  APP,
  inPython,
  statuses,
  USUAL,
  withSource,
} from '../../../../tests/support/project-evidence';
import {
  EVERY_PACKAGE,
  NPM_LOCKS,
  npmProject,
  PYPROJECT,
  PYTHON_LOCKS,
  trivyReport,
} from '../../../../tests/support/projects';
import { sessionWith, TODAY } from '../../../../tests/support/session';

describe('lockfiles as graphs', () => {
  it.each(Object.entries(NPM_LOCKS))('%s', async (_, [manifest, text]) => {
    const source = {
      'package.json': APP['package.json'],
      [manifest]: text,
      'a.ts': "import 'web/x'",
    };
    const alerts = EVERY_PACKAGE.map((alert) => ({ ...alert, manifest }));
    expect(statuses(await withSource(source, alerts))).toEqual(USUAL);
  });

  it.each(Object.entries(PYTHON_LOCKS))('%s', async (_, [manifest, text]) => {
    const source = { 'pyproject.toml': PYPROJECT, [manifest]: text, 'a.py': 'from web.x import y' };
    expect(statuses(await withSource(source, inPython(EVERY_PACKAGE, manifest)))).toEqual(USUAL);
  });

  it('gives the chain, the direct dependency, the date and the lockfile’s digest', async () => {
    expect(await about('query', APP)).toMatchObject({
      value: null,
      basis: 'undetermined',
      project: {
        file: 'src/app.js',
        line: 1,
        chain: ['web@1.0.0', 'query@1.0.0'],
        direct: 'web',
        date: TODAY,
        lockfiles: [
          { path: 'package-lock.json', sha256: expect.stringMatching(/^[\da-f]{64}$/) as string },
        ],
      },
    });
    expect(await about('left', APP)).toMatchObject({ value: false, basis: 'code_not_loaded' });
  });

  it('judges only the copies that the advisory affects', async () => {
    const entries = {
      query: { version: '2.0.0' },
      'spare/node_modules/query': {},
      spare: { dependencies: { query: '1' } },
    };
    const { project } = await about('query', { ...APP, ...npmProject(entries) });
    expect(project).toMatchObject({ status: 'never_loaded', locked: ['2.0.0', '1.0.0'] });
  });

  it('follows peers and aliases', async () => {
    const peer = npmProject({ web: { peerDependenciesMeta: { spare: { optional: true } } } });
    expect((await about('left', { ...APP, ...peer })).project?.status).toBe('loaded');
    const alias = npmProject({ web: { name: 'real-web' } });
    expect((await about('real-web', { ...APP, ...alias })).project?.status).toBe('loaded');
  });

  it('reads a zip with one folder at its top, and leaves out what is installed', async () => {
    const files = { ...APP, 'node_modules/web/index.js': 'require(x)' };
    const zip = zipOf(
      Object.fromEntries(Object.entries(files).map(([at, text]) => [`shop-main/${at}`, text])),
    );
    const session = await sessionWith({ 'report.json': trivyReport(EVERY_PACKAGE) });
    expect(statuses(await addProject(session, fileInput('shop.zip', zip)))).toEqual(USUAL);
  });

  it('opens each file once', async () => {
    const opened: string[] = [];
    const source = { ...APP, 'pyproject.toml': PYPROJECT, 'tsconfig.json': '{}', 'go.work': '' };
    const files = Object.entries(source).map(([path, text]) => ({
      path,
      size: text.length,
      read() {
        opened.push(path);
        return Promise.resolve(new TextEncoder().encode(text));
      },
    }));
    const session = await sessionWith({ 'report.json': trivyReport(EVERY_PACKAGE) });
    await addProject(session, { kind: 'folder', path: 'shop', files });
    expect(opened.sort()).toEqual(Object.keys(source).sort());
  });

  it('refuses a folder with no lockfile', async () => {
    await expect(withSource({ 'a.js': '' })).rejects.toThrow(/holds no lockfile/);
  });
});
