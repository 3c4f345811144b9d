import { describe, expect, it } from 'vitest';
import { loadParserFile } from '../../../../scripts/build/parser-files';
import { dependabotExport } from '../../../../tests/support/alert-files';
import { zipOf } from '../../../../tests/support/archives';
import { fileInput, folderInput } from '../../../../tests/support/inputs';
import {
  EVERY_PACKAGE,
  NPM_LOCKS,
  npmProject,
  PYPROJECT,
  PYTHON_LOCKS,
  type Reported,
  trivyReport,
} from '../../../../tests/support/projects';
import {
  drop,
  everyRow,
  type Files,
  must,
  onlyId,
  rowsOf,
  sessionWith,
  TODAY,
  verdictsOf,
  viewOf,
} from '../../../../tests/support/session';
import type { Input } from '../../intake/model';
import { intakeProject } from '../../intake/project';
import { ALL_ROWS } from '../../protocol/query';
import type { Session } from '../session';
import { withProject } from './project';

type Source = Record<string, string>;

const APP = { ...npmProject(), 'src/app.js': "const web = require('web');\n" };
const PYTHON_APP = {
  'pyproject.toml': PYPROJECT,
  'uv.lock': PYTHON_LOCKS.uv![1],
  'app.py': 'import web\n',
};
const inPython = (alerts: Reported[], manifest = 'uv.lock') =>
  alerts.map((alert) => ({ ...alert, manifest, type: 'pip' }));

async function add(session: Session, input: Input) {
  const project = await intakeProject(input, { loadParserFile });
  session.attempt((snapshot) => withProject(snapshot, onlyId(session), project));
  return session;
}

async function read(source: Source, alerts: Reported[] = EVERY_PACKAGE, beside: Files = {}) {
  const session = await sessionWith({ 'report.json': trivyReport(alerts), ...beside });
  return add(session, folderInput('shop', source));
}

const statuses = (session: Session) =>
  Object.fromEntries(
    rowsOf(session).map((row) => [`${row.packageName} ${row.context}`.trim(), row.project?.status]),
  );

async function about(name: string, source: Source, alerts: Reported[] = [{ name }]) {
  const verdicts = verdictsOf(await read(source, alerts));
  return Object.entries(verdicts).find(([key]) => key.includes(`:${name}:`))![1][0]!.evidence
    .reachable;
}

const USUAL = {
  web: 'loaded',
  query: 'loaded',
  spare: 'never_loaded',
  left: 'never_loaded',
  checker: 'never_loaded',
};

describe('lockfiles as graphs', () => {
  it.each(Object.entries(NPM_LOCKS))('%s', async (_, [manifest, text]) => {
    const source = {
      'package.json': APP['package.json'],
      [manifest]: text,
      'a.ts': "import 'web/x'",
    };
    const alerts = EVERY_PACKAGE.map((alert) => ({ ...alert, manifest }));
    expect(statuses(await read(source, alerts))).toEqual(USUAL);
  });

  it.each(Object.entries(PYTHON_LOCKS))('%s', async (_, [manifest, text]) => {
    const source = { 'pyproject.toml': PYPROJECT, [manifest]: text, 'a.py': 'from web.x import y' };
    expect(statuses(await read(source, inPython(EVERY_PACKAGE, manifest)))).toEqual(USUAL);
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
    expect(statuses(await add(session, fileInput('shop.zip', zip)))).toEqual(USUAL);
  });

  it('refuses a folder with no lockfile', async () => {
    await expect(read({ 'a.js': '' })).rejects.toThrow(/holds no lockfile/);
  });
});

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
    expect(statuses(await add(await sessionWith({ 'audit.json': audit }), source))).toEqual({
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

describe('what blocks “never loaded”', () => {
  const withScript = (start: string, entries = {}) => npmProject(entries, { scripts: { start } });

  it.each<[Source, RegExp]>([
    [{ 'b.js': '\nrequire(name)' }, /^b.js:2 has a computed import/],
    [{ 'b.mjs': 'await import(`plugin-${name}`)' }, /computed/],
    [{ 'b.js': 'const load = require; load("x")' }, /computed/],
    [{ 'b.js': 'names.map(require)' }, /computed/],
    [{ 'b.js': 'module.require(name)' }, /computed/],
    [{ 'b.ts': 'const load = createRequire(import.meta.url); load(name)' }, /computed/],
    [{ 'b.js': 'eval(text)' }, /computed/],
    [{ 'b.js': 'import.meta.glob("./*")' }, /computed/],
    [{ 'b.vue': '<template/>\n<script setup>\nimport(name)</script>' }, /^b.vue:3 has a computed/],
    [{ 'b.js': 'use({ plugins: { // Ours.\n spare: {} } })' }, /^b.js:2 names spare/],
    [{ 'b.ts': 'const spare = {}; use({ spare })' }, /names spare/],
    [{ 'b.js': 'config.plugins.spare = {}' }, /names spare/],
    [{ 'a.md': '# A\n<script setup>\nimport a from\n"spare"\n</script>' }, /^a.md:4 names spare/],
    [{ 'a.md': 'import {\n  A,\n} from "spare"\n\n<A />' }, /^a.md:3 names spare/],
    [{ 'a.mdx': 'export const a = use({\n  spare: true,\n})' }, /^a.mdx:2 names spare/],
    [{ 'a.md': '<script>\nimport(name)\n</script>' }, /^a.md:2 has a computed/],
    [{ 'a.html': '<script>\nuse("spare")\n</script>' }, /^a.html:2 names spare/],
    [{ 'b.js': 'use(read(`${top}/on.txt`))', 'a/on.txt': 'web\nspare' }, /^a.on.txt:2 names spare/],
    [{ 'b.js': 'use(read(`${stage}.txt`))', 'live.txt': 'spare' }, /^live.txt:1 names spare/],
    [{ 'b.js': 'use(read("on.txt"))', 'on.txt': 's\0p\0' }, /^on.txt could not be read/],
    [{ 'b.js': 'useAll("plugins")', 'plugins/a.csv': 'spare,on' }, /^plugins.a.csv:1 names/],
    [{ 'b.js': '\napp.use(web.static("node_modules"))' }, /^b.js:2 may serve the whole/],
    [{ 'b.js': 'app.use("/lib", serveStatic(join(top, "../node_modules/")))' }, /may serve/],
    [
      { 'b.js': 'export const lib = `${top}/node_modules`', 'c.js': 'web.static(lib)' },
      /^b.js:1 may serve/,
    ],
    [{ 'b.js': 'app.use(web.static(__dirname))' }, /may serve/],
    [{ 'site.conf': 'location /lib/ {\n  alias /app/node_modules/;\n}' }, /^site.conf:2 may serve/],
    [{ 'b.js': 'function ( {' }, /^b.js:1 could not be parsed/],
    [{ 'b.js': 'import "mystery"' }, /imports mystery, which no locked package/],
    [{ 'b.js': 'import "./generated"' }, /not in the drop/],
    [{ 'b.js': 'app.set("view engine", "spare")' }, /^b.js:1 names spare/],
    [{ 'b.js': '\napp.set("view engine", process.env.VIEWS)' }, /^b.js:2 has a computed/],
    [{ 'b.js': 'reply.render("home.spare")' }, /^b.js:1 names spare/],
    [{ 'views/home.spare': 'Hello' }, /is a file for spare/],
    [{ 'b.js': 'start({ transport: "SPARE" })' }, /names spare/],
    [{ '.env.example': 'CACHE=SpareCache' }, /names spare/],
    [{ 'b.js': 'new Worker(file, { execArgv: ["--import spare"] })' }, /names spare/],
    [{ 'pm2.json': '{"why": "CVE-2031-1", "node_args": "-r spare"}' }, /names spare/],
    [{ 'a.html': '<script type="importmap">\n{"a": "/lib/spare/a.js"}' }, /names spare/],
    [{ 'a.css': '.a { composes: b from spare }' }, /names spare/],
    [{ 'b.js': 'require("child_process").exec("npx spare -w")' }, /names spare/],
    [{ 'b.ts': 'import type { A } from "spare"' }, /names spare/],
    [withScript('node -r spare/register .'), /^package.json:\d+ names spare/],
    [withScript('sp --watch', { spare: { bin: { sp: 'sp.js' } } }), /names spare/],
    [{ Dockerfile: 'FROM node\nCMD ["spare"]' }, /^Dockerfile:2 names spare/],
    [{ '.toolrc.yml': 'plugins: [spare]' }, /names spare/],
    [{ '.sparerc': '{}' }, /is a file for spare/],
    [{ 'a.scss': '@import "~spare/theme";' }, /names spare/],
    [npmProject({ spare: { hasInstallScript: true } }), /when it is installed/],
    [
      npmProject({ next: {} }, { dependencies: { web: '1', spare: '1', next: '1' } }),
      /next, which loads by convention/,
    ],
    [npmProject({}, { dependencies: { web: '1' } }), /No manifest in the drop leads to spare/],
  ])('%j', async (more, reason) => {
    const { value, project } = await about('spare', { ...APP, ...more });
    expect([value, project?.status]).toEqual([null, 'blocked']);
    expect(project?.reason).toMatch(reason);
  });

  it.each<[Source, RegExp]>([
    [{ 'b.py': 'importlib.import_module(name)' }, /computed/],
    [{ 'b.py': 'from importlib import import_module as load' }, /computed/],
    [{ 'b.py': 'exec(text)' }, /computed/],
    [{ 'b.py': 'import pickle\npickle.load(file)' }, /^b.py:2 has a computed/],
    [{ 'b.py': 'from pydoc import locate' }, /computed/],
    [{ 'b.py': 'CACHE_TYPE = "SpareCache"' }, /names spare/],
    [{ 'b.py': 'use(dict(spare=True))' }, /names spare/],
    [{ 'b.py': 'use(open("on.txt"))', 'on.txt': 'spare' }, /^on.txt:1 names spare/],
    [{ 'b.py': 'def (:' }, /could not be parsed/],
    [{ 'b.py': 'import mystery' }, /no locked package/],
    [{ 'b.py': 'from .local import *' }, /not in the drop/],
    [{ 'b.py': 'APPS = ["spare.apps.Config"]' }, /names spare/],
    [{ 'b.py': 'URL = "sql+spare://db"' }, /names spare/],
    [{ Procfile: 'web: serve-it app:main' }, /runs serve-it, which may be a command of spare/],
    [{ 'pyproject.toml': `${PYPROJECT}[tool.spare]\nfast = true` }, /names spare/],
  ])('in Python, %j', async (more, reason) => {
    const { project } = await about(
      'spare',
      { ...PYTHON_APP, ...more },
      inPython([{ name: 'spare' }]),
    );
    expect(project).toMatchObject({
      status: 'blocked',
      reason: expect.stringMatching(reason) as string,
    });
  });

  it('needs the manifest, the source, and a list that says what needs what', async () => {
    const { 'package.json': manifest, ...rest } = APP;
    expect((await about('spare', rest)).project?.reason).toBe('package.json is not in the drop.');
    expect((await about('spare', npmProject())).project?.reason).toMatch(/no source code/);
    const flat = { 'requirements.txt': 'web==1.0.0\nquery==1.0.0', 'a.py': 'import web' };
    const { project } = await about(
      'query',
      flat,
      inPython([{ name: 'query' }], 'requirements.txt'),
    );
    expect(project?.reason).toBe('requirements.txt does not say what web needs.');
  });

  it('counts a framework that is imported without being declared', async () => {
    const source = { ...APP, ...npmProject({ next: {} }), 'b.js': 'import "next/link"' };
    expect((await about('spare', source)).project?.reason).toMatch(/loads by convention/);
  });

  it('leaves out a virtual environment, whatever it is called', async () => {
    const source = { ...PYTHON_APP, 'env/pyvenv.cfg': '', 'env/bin/activate_this.py': 'exec(a)' };
    expect((await about('spare', source, inPython([{ name: 'spare' }]))).value).toBe(false);
  });

  it('takes what needs a Python tool for one of its plugins', async () => {
    const requirements =
      'flake8==1.0.0\n  # via\n  #   -r a.in\n  #   style\nstyle==1.0.0\n  # via -r a.in';
    const source = { 'requirements.txt': requirements, 'a.py': '', Makefile: 'lint:\n\tflake8 .' };
    const { project } = await about(
      'style',
      source,
      inPython([{ name: 'style' }], 'requirements.txt'),
    );
    expect(project?.reason).toBe('flake8 is in use, and may load style as a plugin.');
  });

  it('allows for the peers that Yarn 1 leaves out', async () => {
    const source = {
      'package.json': JSON.stringify({ dependencies: { 'web-view': '1', web: '1' } }),
      'yarn.lock':
        '# yarn lockfile v1\n\nweb-view@1:\n  version "1.0.0"\n\nweb@1:\n  version "1.0.0"\n',
      'a.js': 'import "web-view"',
    };
    const { project } = await about('web', source, [{ name: 'web', manifest: 'yarn.lock' }]);
    expect(project?.reason).toMatch(/records no peers/);
  });

  it.each<Source>([
    {
      'b.js':
        '// require("spare")\nif (require.main === module && typeof require) log("a spare one")',
    },
    { 'b.tsx': 'import fs from "node:fs"; import "./c.css"; export * from "./src/app.js"; <a />' },
    {
      'b.ts': 'import "@/app"; import "own/app"',
      'tsconfig.json': '{ // A comment.\n"compilerOptions": {"paths": {"own/*": ["src/*"]}}}',
    },
    { 'README.md': 'We use spare.', 'audit.json': JSON.stringify(trivyReport(EVERY_PACKAGE)) },
    withScript('node src/app.js'),
    { 'b.ts': 'export type * from "./src/app"; mock<typeof import("./src/app")>("a")' },
    { 'notes.txt': 'spare' },
    { 'b.js': 'mkdir(join(top, "node_modules")); serve(app)' },
    { 'a.md': '<script>\nuse(1)\n</script>\nA `<script>` tag.\nOne spare room.' },
    { 'a.md': '```js\nexport const a = () => import(name)\n```' },
    { 'b.js': 'web.static("public"); use({ exclude: ["dist", "node_modules"] })' },
    { 'b.js': 'web.static(join("node_modules", "web")); web.static("node_modules/web")' },
    { Dockerfile: 'COPY --from=build /app/node_modules ./node_modules' },
    { 'page.html': '<p>One spare room.</p>' },
    { 'b.js': 'app.set("view engine", "web"); app.get("view engine")' },
  ])('is not set off by %j', async (more) => {
    expect((await about('spare', { ...APP, ...more })).project?.status).toBe('never_loaded');
  });

  it.each<Source>([
    { 'b.ts': 'import x = require("spare")' },
    { 'b.js': 'export { a } from "spare"' },
    { 'b.jsx': '/** @jsxImportSource spare */\n<a />' },
    { 'b.js': 'const a = () => import(/* lazy */ `spare`)' },
    { 'b.mjs': 'const load = createRequire(import.meta.url); load("spare")' },
    { 'bin/run': '#!/usr/bin/env node\nrequire("spare")' },
  ])('finds the import in %j', async (more) => {
    expect((await about('left', { ...APP, ...more })).project?.status).toBe('loaded');
  });
});

describe('execution contexts', () => {
  const contexts = (...entries: object[]) => ({
    'risk-context.yaml': JSON.stringify({ schema_version: '1.1', execution_contexts: entries }),
  });
  const over = (id: string, ...include: string[]) => ({
    id,
    paths: { include },
    asset_context: { lifecycle: 'production' },
  });
  const TWO = contexts(
    over('api', 'src/**', 'package-lock.json'),
    over('jobs', 'jobs/**', 'package-lock.json'),
  );
  const SOURCE = { ...APP, 'jobs/run.js': 'require("spare")' };
  const ALERTS = [{ name: 'query' }, { name: 'left' }];

  it('judges each by its own paths', async () => {
    expect(statuses(await read(SOURCE, ALERTS, TWO))).toEqual({
      'query api': 'loaded',
      'query jobs': 'never_loaded',
      'left api': 'never_loaded',
      'left jobs': 'loaded',
    });
  });

  it.each(['require("../jobs/run")', 'fork("jobs/run.js")'])(
    'follows %s out of them',
    async (code) => {
      expect(statuses(await read({ ...SOURCE, 'src/b.js': code }, ALERTS, TWO))['left api']).toBe(
        'loaded',
      );
    },
  );

  it.each<[Source, string]>([
    [npmProject({}, { scripts: { lint: 'spare .' } }), 'never_loaded'],
    [{ '.eslintrc': 'plugins: [spare]' }, 'never_loaded'],
    [npmProject({}, { scripts: { start: 'spare .' } }), 'blocked'],
    [{ '.babelrc': '{"plugins": ["spare"]}' }, 'blocked'],
    [{ 'vite.config.js': 'import "spare"' }, 'loaded'],
  ])(
    'counts another context’s settings if they build or start this one: %j',
    async (more, status) => {
      const tools = { ...over('tools'), paths: { include: ['**'], exclude: ['src/**'] } };
      const split = contexts(over('api', 'src/**', 'package-lock.json'), tools);
      const found = statuses(await read({ ...APP, ...more }, ALERTS, split));
      expect(found['left api']).toBe(status);
      expect(found['left tools']).not.toBe('never_loaded');
    },
  );

  it('counts a list with the context that reads it', async () => {
    const source = {
      ...APP,
      'src/b.js': 'read("on.txt")',
      'jobs/a.js': '',
      'jobs/on.txt': 'spare',
    };
    expect(statuses(await read(source, ALERTS, TWO))).toMatchObject({
      'left api': 'blocked',
      'left jobs': 'never_loaded',
    });
  });

  it('counts the files of a context that the alert is not bound to', async () => {
    const one = contexts(over('api', 'src/**', 'package-lock.json'), over('jobs', 'jobs/**'));
    expect(statuses(await read(SOURCE, ALERTS, one))['left api']).toBe('loaded');
  });

  it('falls back on the whole project once the paths change', async () => {
    const session = await read(SOURCE, ALERTS, TWO);
    const { riskContext } = viewOf(session, 'alerts');
    const wider = riskContext!.contexts.map((context) => ({ ...context, include: ['**'] }));
    must(session, {
      type: 'setContexts',
      subjectId: onlyId(session),
      riskContext: { contexts: wider },
    });
    expect(new Set(Object.values(statuses(session)))).toEqual(new Set(['loaded']));
    expect(viewOf(session, 'alerts').project?.contextsChanged).toBe(true);
  });

  it.each([
    ['test/a.test.js', 'development'],
    ['src/b.js', 'unknown'],
  ])('gives a development dependency that %s imports the scope %s', async (file, scope) => {
    const session = await read({ ...APP, [file]: 'require("checker")' }, [{ name: 'checker' }]);
    const detail = session.queries.detail(onlyId(session), rowsOf(session)[0]!.id, ALL_ROWS);
    expect(detail).toMatchObject({ alert: { details: { manifests: [{ scope }] } } });
  });
});

describe('other evidence', () => {
  it('yields to a person’s record', async () => {
    const session = await read(APP, [{ name: 'spare' }]);
    const record = {
      value: true,
      basis: 'manual_call_graph',
      note: 'Loaded by the host.',
    } as const;
    must(session, {
      type: 'recordReachability',
      subjectId: onlyId(session),
      selection: everyRow(),
      ...record,
    });
    expect(rowsOf(session)).toMatchObject([{ reachable: true, project: null }]);
  });

  it('yields to a report of a call', async () => {
    const reachable = {
      value: true,
      basis: 'tool_confirmed',
      basis_procedure_token: '2026.08.01-v3-ab-cd',
    };
    const findings = [
      {
        kind: 'software_vuln',
        finding_key: 'npm:spare:CVE-2031-1000',
        vuln_id: 'CVE-2031-1000',
        context_bindings: [{ reachable }],
      },
    ];
    const session = await add(
      await sessionWith({ 'r.json': { findings } }),
      folderInput('shop', APP),
    );
    expect(rowsOf(session)).toMatchObject([{ reachable: true }]);
  });

  it('lasts through a re-scan only while the report shows the same lockfile', async () => {
    const session = await read(APP, [...EVERY_PACKAGE, { name: 'old' }]);
    await drop(session, {
      'report.json': trivyReport([...EVERY_PACKAGE, { name: 'old', fix: '3.0.0' }]),
    });
    expect(statuses(session)).toEqual({ ...USUAL, old: undefined });
    await drop(session, {
      'report.json': trivyReport([{ name: 'web', version: '1.1.0' }, ...EVERY_PACKAGE.slice(1)]),
    });
    expect(viewOf(session, 'alerts').project).toBeNull();
  });

  it('reads Dependabot’s range, which comes with no version', async () => {
    const alerts = dependabotExport([
      { name: 'web', fix: '1.0.0' },
      { name: 'query', fix: '1.0.1' },
    ]);
    const session = await add(await sessionWith({ 'r.json': alerts }), folderInput('shop', APP));
    expect(statuses(session)).toEqual({ web: 'gone', query: 'loaded' });
  });
});
