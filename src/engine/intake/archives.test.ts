import { gzipSync } from 'node:zlib';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { tarOf, zipOf, type ZipEntry } from '../../../tests/support/archives';
import { fileInput, folderInput, manifestOf, take } from '../../../tests/support/inputs';
import { loadParserFile } from '../../../scripts/build/parser-files';
import { LIMITS } from '../base/limits';
import { scanSkill } from '../scan/scan';
import { intake } from './intake';
import type { Input } from './model';

vi.mock('../scan/scan', { spy: true });
beforeEach(() => void vi.mocked(scanSkill).mockClear());

const MANIFEST = manifestOf('tables');
const SCRIPT = 'print("aligned")\n';
const SKILL = { 'SKILL.md': MANIFEST, 'scripts/align.py': SCRIPT };
const MEGABYTE_OF_ZEROS = Buffer.alloc(1 << 20);

const under = (prefix: string, files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [prefix + path, text]));
const skillZip = (...entries: ZipEntry[]) =>
  zipOf([{ name: 'SKILL.md', content: MANIFEST }, ...entries]);

/** What the scanner was given, beside what intake returned. */
async function scanned(input: Input) {
  const result = await take(input);
  const packages = vi.mocked(scanSkill).mock.calls.map(([skill]) => skill.files);
  const files = packages[0] ?? [];
  return { ...result, packages, files, paths: files.map(({ path }) => path) };
}

describe('a packaged skill', () => {
  const finder = Buffer.from([0, 5, 0x16, 7, 0, 2]);
  it.each<[string, () => Input | Promise<Input>]>([
    ['a zip', () => fileInput('given', zipOf(SKILL))],
    ['a folder', () => folderInput('given', SKILL)],
    ['a wrapping folder', () => fileInput('given', zipOf(under('repo-main/tables/', SKILL)))],
    ['a tar', async () => fileInput('given', await tarOf(under('./', SKILL)))],
    ['a tar.gz', async () => fileInput('given', gzipSync(await tarOf(under('package/', SKILL))))],
    [
      'a tar.gz padded to a block',
      async () =>
        fileInput(
          'given',
          Buffer.concat([gzipSync(await tarOf(SKILL)), Buffer.alloc(10_240)], 10_240),
        ),
    ],
    ['a gzipped zip', () => fileInput('given', gzipSync(zipOf(SKILL)))],
    ['a .skill in a CI artifact', () => fileInput('given', zipOf({ 'out/t.skill': zipOf(SKILL) }))],
    [
      'backslashes',
      () =>
        fileInput(
          'given',
          zipOf({ 't\\scripts\\': '', 't\\SKILL.md': MANIFEST, 't\\scripts\\align.py': SCRIPT }),
        ),
    ],
    [
      'macOS litter',
      () =>
        fileInput(
          'given',
          zipOf({ ...SKILL, '__MACOSX/._SKILL.md': finder, 'scripts/.DS_Store': finder }),
        ),
    ],
    [
      'a clone',
      () => folderInput('given', { ...SKILL, [`.git/objects/ab/${'c'.repeat(38)}`]: finder }),
    ],
  ])('is the same skill as %s', async (_, input) => {
    const { documents, problems, files } = await scanned(await input());
    expect(problems).toEqual([]);
    expect(documents).toMatchObject([
      { kind: 'skill', source: 'given', facts: { name: 'tables' } },
    ]);
    expect(files.map(({ path, bytes }) => [path, Buffer.from(bytes).toString()])).toEqual(
      Object.entries(SKILL),
    );
  });

  it.each([
    ['by its name', 'notes/skill.MD', 'No front matter.'],
    ['pasted', 'Pasted text', MANIFEST],
    [
      'pasted in a fence',
      'Pasted text',
      `\`\`\`markdown\n${MANIFEST}\`\`\`sh\nls\n\`\`\`\nLast words.\n\`\`\`\n`,
    ],
    ['saved as UTF-16', 'saved.txt', Buffer.from(`\uFEFF${MANIFEST}`, 'utf16le')],
  ])('may be a lone SKILL.md, %s', async (form, path, content) => {
    const { documents, files } = await scanned(fileInput(path, content));
    expect(documents).toMatchObject([{ kind: 'skill', source: path }]);
    expect(files).toHaveLength(1);
    if (form.includes('fence'))
      expect(Buffer.from(files[0]!.bytes).toString()).toContain('Last words.');
  });

  it('keeps names that are not ASCII, in UTF-8 and in code page 437', async () => {
    const legacy = Buffer.from([...Buffer.from('caf'), 0x82, ...Buffer.from('.txt')]);
    const { paths } = await scanned(
      fileInput('a.zip', skillZip({ name: '表/説明.md' }, { name: legacy })),
    );
    expect(paths).toEqual(['SKILL.md', 'café.txt', '表/説明.md']);
  });

  it('scans a script that only has the name of litter', async () => {
    const { paths } = await scanned(
      fileInput('a.zip', skillZip({ name: '__MACOSX/._run', content: 'ls' })),
    );
    expect(paths).toContain('__MACOSX/._run');
  });

  it('reads entries too large for the short cut, and stored ones', async () => {
    const figures = Array.from({ length: 60_000 }, (_, index) => Math.imul(index, 2654435761)).join(
      '\n',
    );
    const zip = skillZip(
      { name: 'a.txt', content: figures },
      { name: 'b.txt', content: 'b', stored: true },
    );
    const { files } = await scanned(fileInput('a.zip', zip));
    expect(files.slice(1).map(({ bytes }) => Buffer.from(bytes).toString())).toEqual([
      figures,
      'b',
    ]);
  });

  it('opens nested archives down to the limit, and marks what lies deeper', async () => {
    const third = zipOf({ 'run.sh': 'ls', 'd.zip': zipOf({ 'hidden.sh': 'ls' }) });
    const zip = skillZip(
      { name: 'b.tgz', content: gzipSync(await tarOf({ 'c.dat': third })) },
      { name: 'n.txt.gz', content: gzipSync('n') },
    );
    const { files, problems } = await scanned(fileInput('a.zip', zip));
    expect(files.slice(1)).toMatchObject([
      { path: 'b.tgz', expanded: true },
      { path: 'b.tgz!/c.dat', expanded: true },
      { path: 'b.tgz!/c.dat!/run.sh' },
      { path: 'b.tgz!/c.dat!/d.zip', unreadable: expect.stringContaining('inside 3 archives') },
      { path: 'n.txt.gz', expanded: true },
      { path: 'n.txt.gz!/n.txt', size: 1 },
    ]);
    expect(problems).toMatchObject([{ level: 'warning' }]);
  });

  it('lists links and executable bits, and follows no link', async () => {
    const zip = skillZip(
      { name: 'key', content: '../../.ssh/id', mode: 0o120777 },
      { name: 'run', content: 'ls', mode: 0o100755 },
    );
    const tar = await tarOf({ 'SKILL.md': MANIFEST }, [
      { name: 'key', type: 'symlink', linkname: '/etc/example' },
      { name: 'pipe', type: 'fifo' },
    ]);
    await scanned(fileInput('a.zip', zip));
    const { packages } = await scanned(fileInput('a.tar', tar));
    expect(packages).toMatchObject([
      [
        { executableBit: false },
        { linkTarget: '../../.ssh/id', bytes: new Uint8Array() },
        { executableBit: true },
      ],
      [{}, { linkTarget: '/etc/example' }, { unreadable: expect.stringContaining('pipe') }],
    ]);
  });

  it.each(['../run.sh', '/tmp/run.sh', 'C:\\run.sh', 't/../../run.sh'])(
    'is given the escaping entry %s',
    async (name) => {
      const { files } = await scanned(
        fileInput('a.zip', zipOf({ 't/SKILL.md': MANIFEST, [name]: 'ls' })),
      );
      expect(files.filter(({ anomaly }) => anomaly === 'escaping_path')).toMatchObject([
        { size: 2 },
      ]);
    },
  );

  it.each(['SKILL.md', './SKILL.md', 'skill.md'])(
    'is given both of two entries, the second named %s',
    async (name) => {
      const { packages, files } = await scanned(
        fileInput('a.zip', skillZip({ name, content: 'Other.' })),
      );
      expect(packages).toHaveLength(1);
      expect(files.map(({ anomaly }) => anomaly)).toEqual([undefined, 'duplicate_path']);
    },
  );

  it.each<[string, Partial<ZipEntry>, RegExp]>([
    ['encrypted', { encrypted: true }, /encrypted/],
    ['larger than stated', { content: MEGABYTE_OF_ZEROS, statedSize: 100 }, /real size/],
    ['smaller than stated', { statedSize: 5000 }, /size that the zip states/],
    ['damaged', { statedChecksum: 1 }, /checksum/],
    ['named in two ways', { localName: 'fun.py' }, /two different names/],
    ['over the size limit', { content: Buffer.alloc(LIMITS.skillFileBytes + 1) }, /16 MiB/],
  ])('is never safe with an entry that is %s', async (_, entry, cause) => {
    const zip = skillZip({ name: 'run.py', content: SCRIPT, ...entry });
    const { documents, problems } = await take(fileInput('a.zip', zip));
    expect(problems).toEqual([
      { source: 'a.zip', level: 'warning', message: expect.stringMatching(cause) },
    ]);
    expect(documents).toMatchObject([
      { facts: { files: [{}, { path: 'run.py', status: 'not_inspected' }] } },
    ]);
  });
});

describe('several skills', () => {
  const repository = {
    'r/README.md': '# Skills',
    'r/package.json': '{"name":"skills"}',
    'r/rules/style.mdc': manifestOf('not a skill'),
    'r/logo.bin': '\0\x01',
    'r/skills/b/skill.md': manifestOf('b'),
    'r/skills/a/SKILL.md': manifestOf('a'),
    'r/skills/a/extra/SKILL.md': manifestOf('inner'),
    'r/skills/a-2/SKILL.md': manifestOf('a-2'),
  };

  it('become one subject each, with a nested one inside its parent', async () => {
    const { documents, problems, packages } = await scanned(fileInput('r.zip', zipOf(repository)));
    expect(problems).toEqual([]);
    expect(documents.map(({ source }) => source)).toEqual(
      ['a', 'a-2', 'b'].map((name) => `r.zip/r/skills/${name}`),
    );
    expect(packages[0]!.map(({ path }) => path)).toEqual(['SKILL.md', 'extra/SKILL.md']);
  });

  it('come with a warning about code that belongs to none', async () => {
    const { problems } = await take(folderInput('r', { ...repository, 'r/install.sh': 'ls' }));
    expect(problems).toEqual([
      { source: 'r', level: 'warning', message: expect.stringContaining('r/install.sh') },
    ]);
  });

  it('lose only the one whose scan throws', async () => {
    vi.mocked(scanSkill).mockRejectedValueOnce(new RangeError('Out of range'));
    const { documents, problems } = await take(folderInput('x', repository));
    expect(documents).toHaveLength(2);
    expect(problems).toEqual([
      {
        source: 'x/r/skills/a',
        level: 'error',
        message: expect.stringContaining('Out of range'),
      },
    ]);
  });

  it('report progress, and stop when cancelled', async () => {
    const controller = new AbortController();
    const labels: string[] = [];
    const run = intake([folderInput('x', repository)], {
      loadParserFile,
      signal: controller.signal,
      onProgress: ({ label, done, total }) => {
        labels.push(`${label} ${done}/${total}`);
        if (done === 1) controller.abort();
      },
    });
    await expect(run).rejects.toMatchObject({ name: 'AbortError' });
    expect(labels).toEqual(['Reading x 0/1', 'Scanning a 0/3', 'Scanning a-2 1/3']);
    expect(scanSkill).toHaveBeenCalledOnce();
  });
});

describe('a refused archive costs only itself', () => {
  const many = <T>(count: number, make: (index: number) => T) =>
    Array.from({ length: count }, (_, index) => make(index));
  const bomb = () => zipOf([{ name: 'zeros', content: 'x', statedSize: LIMITS.archiveBytes + 1 }]);
  const zeros = (mebibytes: number) =>
    Buffer.concat(Array<Buffer>(mebibytes).fill(gzipSync(MEGABYTE_OF_ZEROS)));
  const liar = { content: Buffer.alloc(1 << 24), statedSize: 10 };

  it.each<[string, () => Uint8Array | Promise<Uint8Array>, RegExp]>([
    ['a zip bomb', bomb, /more than 512 MiB/],
    [
      'a bomb inside a skill',
      () => skillZip({ name: 'inner.zip', content: bomb() }),
      /more than 512 MiB/,
    ],
    [
      'many false sizes',
      () => skillZip(...many(40, (index) => ({ name: `${index}`, ...liar }))),
      /more than 512 MiB/,
    ],
    ['a gzip bomb', () => zeros(257), /more than 256 MiB/],
    [
      'too many entries',
      () => zipOf(many(LIMITS.archiveEntries + 1, (index) => ({ name: `${index}` }))),
      /50,000 entries/,
    ],
    ['gzip upon gzip', () => gzipSync(gzipSync(gzipSync(gzipSync(MANIFEST)))), /inside 3 archives/],
    ['a cut-off zip', () => zipOf(SKILL).subarray(0, -30), /cut off/],
    ['a cut-off gzip', () => gzipSync(MANIFEST).subarray(0, -4), /cut off/],
    ['a tar cut between entries', async () => (await tarOf(SKILL)).subarray(0, 1024), /cut off/],
    ['two zips joined', () => Buffer.concat([zipOf({ 'run.sh': 'ls' }), zipOf(SKILL)]), /disagree/],
    [
      'an entry missing from the listing',
      () => skillZip({ name: 'run.sh', content: 'ls', unlisted: true }),
      /disagree/,
    ],
    [
      'a password',
      () => zipOf([{ name: 'SKILL.md', content: MANIFEST, encrypted: true }]),
      /encrypted/,
    ],
    ['an empty zip', () => zipOf({}), /no SKILL\.md and no report/],
    [
      'code with no SKILL.md',
      () => zipOf({ 'run.py': SCRIPT }),
      /code \(run\.py\) but no SKILL\.md/,
    ],
    ['a spreadsheet', () => zipOf({ '[Content_Types].xml': '<Types/>' }), /Save the sheet as CSV/],
    ['only pictures', () => zipOf({ 'a.png': 'x' }), /no SKILL\.md and no report/],
    ['7-Zip', () => Buffer.from('7z\xbc\xaf\x27\x1c', 'latin1'), /7-Zip/],
  ])('%s', async (_, make, cause) => {
    const { documents, problems } = await take(
      fileInput('bad', await make()),
      fileInput('good', zipOf(SKILL)),
    );
    expect(problems).toEqual([
      { source: 'bad', level: 'error', message: expect.stringMatching(cause) },
    ]);
    expect(documents.map(({ source }) => source)).toEqual(['good']);
  });

  it('is not read at all when its size is past every limit', async () => {
    const read = vi.fn();
    const { problems } = await take({
      kind: 'file',
      file: { path: 'huge', size: LIMITS.archiveBytes + 1, read },
    });
    expect(problems[0]?.message).toMatch(/too large/);
    expect(read).not.toHaveBeenCalled();
  });
});
