import { describe, expect, it } from 'vitest';
import {
  about,
  APP,
  inPython,
  PYTHON_APP,
  type Source,
} from '../../../../tests/support/project-evidence';
import {
  EVERY_PACKAGE,
  npmProject,
  PYPROJECT,
  trivyReport,
} from '../../../../tests/support/projects';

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
    [
      { 'a.md': '- ```js\n  a\n  ```\n<script>\nimport(a)\n</script>\n```\n```' },
      /^a.md:5 has a comp/,
    ],
    [{ 'a.md': '```a``` b\n<script>\nimport(a)\n</script>\n```\n```' }, /^a.md:3 has a computed/],
    [{ 'a.md': '```\n<script>\nimport(name)\n</script>' }, /^a.md:3 has a computed/],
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
    { 'a.md': '1. Do:\n\n    ```html\n    <script>import(name)</script>\n    ```\n' },
    { 'a.md': '```js\nimport a from "web"\n```\nOne spare room.' },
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
