import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { cveId, dependabotExport } from '../../../tests/support/alert-files';
import { tarOf, zipOf, type Content } from '../../../tests/support/archives';
import { FORMAT_SAMPLES, sampleText, textOf } from '../../../tests/support/format-samples';
import { fileInput, folderInput, manifestOf, take } from '../../../tests/support/inputs';
import { LIMITS } from '../base/limits';
import { FORMATS } from './formats';

const read = (content: Content) => take(fileInput('given', content));
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const fenced = (text: string) =>
  `Run this:\n\n\`\`\`sh\nscan --json\n\`\`\`\n\nIt gave:\n\n\`\`\`json\n${text}\`\`\`\nAny good?`;

const SAMPLES = Object.entries(FORMAT_SAMPLES);
const JSON_SAMPLES = SAMPLES.filter(
  (entry): entry is [string, unknown[]] => typeof entry[1] !== 'string',
);
const TRIVY = sampleText('trivy');
const POLICY = sampleText('policy');

const ANY_FORM: Record<string, (text: string) => Content> = {
  'a byte-order mark': (text) => `\uFEFF${text}`,
  'UTF-16 from PowerShell': (text) => utf16(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
  'big-endian UTF-16': (text) => utf16(`\uFEFF${text}`).swap16(),
  'UTF-16 with no mark': utf16,
  'big-endian UTF-16 with no mark': (text) => utf16(text).swap16(),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'hard spaces from a web page': (text) =>
    text.replace(/^ +|(?<=^ *"?\w+"?:) /gm, (spaces) => '\u00a0'.repeat(spaces.length)),
  'blank lines around it': (text) => `\n\n${text}\n\n`,
  gzip: (text) => gzipSync(text),
  'gzip of UTF-16': (text) => gzipSync(utf16(`\uFEFF${text}`)),
};

const JSON_FORM: Record<string, (values: unknown[]) => Content> = {
  'one value a line': (values) => textOf(values, 0),
  'values back to back': (values) => textOf(values, 0).replaceAll('\n', ''),
  'npm’s banner': (values) =>
    `\n> shop@1.0.0 scan\n> scan --json\n\n${textOf(values)}npm notice New version\n`,
  'log lines': (values) =>
    `[INFO] Starting\n[0000]  WARN no cache\nwarning: old\n2031-03-04\tINFO\tFound\t{"files": 2}\n${textOf(values)}[1/1] Done\n`,
  'structured log lines': (values) =>
    `{"level":"info","msg":"Starting"}\n${textOf(values)}{"level":"info","msg":"Done"}`,
  'a time on every line': (values) =>
    textOf(values).replace(/^(?=.)/gm, '2031-03-04T05:06:07.1234567Z '),
  colours: (values) => textOf(values).replace(/[{}]$/gm, '\u001b[1;39m$&\u001b[0m'),
  'a lead on its first line': (values) => `Result: ${textOf(values)}`,
  'an indent after prose': (values) => `Here it is:\n\n${textOf(values).replace(/^/gm, '    ')}`,
  'a second layer of quotes': (values) => JSON.stringify(textOf(values)),
};

it('has a sample of every format', () => {
  expect(Object.keys(FORMAT_SAMPLES).sort()).toEqual(FORMATS.map(({ id }) => id).sort());
});

describe('a file as people save it', () => {
  it.each(SAMPLES)('%s reads the same in every encoding and wrapping', async (id, sample) => {
    const text = textOf(sample);
    const clean = await read(text);
    expect(clean.documents).not.toEqual([]);
    expect(clean.problems.filter(({ level }) => level === 'error')).toEqual([]);
    for (const [form, save] of Object.entries(ANY_FORM))
      expect(await read(save(text)), form).toEqual(clean);
    if (id !== 'share-page') expect(await read(fenced(text)), 'fenced').toEqual(clean);
  });

  it.each(JSON_SAMPLES.filter(([id]) => id !== 'empty-report'))(
    '%s is found among noise',
    async (_, values) => {
      const clean = await read(textOf(values));
      for (const [form, save] of Object.entries(JSON_FORM))
        expect(await read(save(values)), form).toEqual(clean);
    },
  );

  it.each(['report.txt', 'report.zip', 'report.md', 'report'])(
    'is recognised under the name %s',
    async (name) => {
      expect((await take(fileInput(name, TRIVY))).documents).toMatchObject([
        { kind: 'alerts', source: name },
      ]);
    },
  );

  it('is the same inside a CI artifact', async () => {
    const clean = await read(TRIVY);
    expect(
      await read(zipOf({ 'out\\trivy.json': TRIVY, 'build.log': 'Step: 1\n a: b: c' })),
    ).toEqual(clean);
    expect(await read(gzipSync(await tarOf({ 'trivy.json.gz': gzipSync(TRIVY) })))).toEqual(clean);
  });

  it('may be in Windows-1252, unless it is marked as UTF-8', async () => {
    const [before = '', after = ''] = TRIVY.split('shop');
    const nameOf = async (...name: number[]) =>
      (await read(Buffer.concat([before, name, after].map((part) => Buffer.from(part)))))
        .documents[0];
    expect(await nameOf(0x80, 0xe9, 0x92)).toMatchObject({ facts: { name: '€é’' } });
    const marked = Buffer.concat(
      [`\uFEFF${before}é`, [0xff], after].map((part) => Buffer.from(part)),
    );
    expect((await read(marked)).documents[0]).toMatchObject({ facts: { name: 'é\uFFFD' } });
  });

  it('may have ids and values in another letter case', async () => {
    const request = sampleText('score-risk-request');
    const shouted = request.replace(/tier_1|production|undetermined/g, (word) =>
      word.toUpperCase(),
    );
    expect(await read(shouted)).toEqual(await read(request));
    expect(await read(TRIVY.replace('CVE', 'cve'))).toEqual(await read(TRIVY));
  });

  it.each(['epss-csv', 'kev-csv'])('%s may be re-saved by a spreadsheet', async (id) => {
    const text = sampleText(id);
    const semicolons = text.replaceAll(',', ';').replace(/;0\./g, ';0,');
    const resaved = `Exported data;;\n;;\n${semicolons.replace(/\n$/, '\n;;\n\n')}`;
    expect(await read(resaved)).toEqual(await read(text));
  });

  it('keeps an unquoted commit that looks like a number', async () => {
    for (const commit of ['0012345', '12345e7']) {
      const text = sampleText('risk-context').replace(/commit: .*/, `commit: ${commit}`);
      expect(JSON.stringify((await read(text)).documents)).toContain(commit);
    }
  });
});

describe('several values in one file', () => {
  const kinds = async (text: string) => (await read(text)).documents.map(({ kind }) => kind);

  it('each go to their own format', async () => {
    const text = ['govulncheck', 'mcts', 'kev', 'skillspector', 'skillspector']
      .map(sampleText)
      .join('\uFEFF');
    expect(await kinds(text)).toEqual(['alerts', 'mcp_server', 'threat', 'skill', 'skill']);
    expect(await kinds(fenced(TRIVY) + '\n' + fenced(POLICY))).toEqual(['alerts', 'policy']);
  });

  it('are joined when they are pages, empty ones included', async () => {
    const [first, second] = dependabotExport([{ cve: cveId(1) }, { cve: cveId(2) }]);
    expect(await read(textOf([[], [first], [], [second]]))).toEqual(
      await read(textOf([[first, second]])),
    );
  });

  it.each(JSON_SAMPLES)('are never dropped in silence beside %s', async (_, values) => {
    for (const text of [textOf([...values, { stray: 1 }]), textOf([{ stray: 1 }, ...values])]) {
      expect((await read(text)).problems, text.slice(0, 12)).not.toEqual([]);
    }
  });
});

describe('a broken or hostile file', () => {
  const aliasBomb = Array.from(
    { length: 12 },
    (_, level) =>
      `a${level}: &a${level} [${Array(9)
        .fill(level ? `*a${level - 1}` : 'x')
        .join()}]`,
  );

  it.each<[string, Content, RegExp]>([
    ['empty', '', /is empty/],
    ['only a mark and blanks', '\uFEFF \r\n', /is empty/],
    [
      'cut off',
      '{\n  "SchemaVersion": 2,\n  "Results": [{}, {"Tar',
      /Trivy report is cut off: it ends at line 3, column 24/,
    ],
    ['cut off after a banner', `> scan\n${TRIVY.slice(0, -9)}`, /cut off/],
    [
      'cut off on its last line',
      textOf(FORMAT_SAMPLES.govulncheck!, 0).slice(0, -9),
      /cut off: it ends at line 3/,
    ],
    ['cut off in a fence', `\`\`\`yaml\n${POLICY}`, /never closed/],
    ['missing its start', TRIVY.slice(30), /start of the file/],
    ['missing the start of its list', sampleText('dependabot').slice(1), /start of the file/],
    [
      'with a trailing comma',
      '{\n  "min_score": 5,\n}',
      /line 3, column 1: expected a name in double quotes, but found “}”/,
    ],
    ['with a damaged line', `${TRIVY}{oops}\n`, /damaged at line \d+, column 2/],
    ['unrelated JSON', '{"name":"shop","__proto__":1}', /valid JSON.*keys “name”, “__proto__”/],
    ['unrelated YAML', 'name: shop\ninclude:\n  []\n', /valid YAML.*keys “name”, “include”/],
    [
      'of the wrong types',
      '{"SchemaVersion":2,"Results":[{"Vulnerabilities":7}]}',
      /Vulnerabilities/,
    ],
    ['prose', `We should look at ${cveId(1)} soon.`, /no known format/],
    ['a fence without end', `${'~'.repeat(1_000_000)}\``, /never closed/],
    ['one endless string', `{"a":"${'x'.repeat(20_000_000)}`, /cut off/],
    ['a web page', `<!DOCTYPE html>\n<pre>\n${TRIVY}</pre>`, /web page/],
    ['binary', Uint8Array.from([1, 0, 0, 0, 2, 3, 4, 5]), /neither text nor an archive/],
    ['UTF-32', Uint8Array.from([0xff, 0xfe, 0, 0, 0x7b, 0, 0, 0]), /UTF-32/],
    [
      'nested past the limit',
      '['.repeat(LIMITS.nesting + 1) + ']'.repeat(LIMITS.nesting + 1),
      /200 levels/,
    ],
    ['nested without end', '{"a":'.repeat(1_000_000), /200 levels/],
    [
      'nested after padding',
      `["${'x'.repeat(20_000)}",${'['.repeat(100_000)}${']'.repeat(100_001)}`,
      /200 levels/,
    ],
    ['deeply nested YAML', `a: ${'['.repeat(20_000)}${']'.repeat(20_000)}`, /200 levels/],
    ['YAML that holds itself', 'a: &a\n  b: *a\n', /200 levels/],
    ['a YAML alias bomb', aliasBomb.join('\n'), /aliases/],
    ['huge YAML', `a: ${'x'.repeat(LIMITS.yamlBytes)}`, /8 MiB/],
    ['damaged YAML', 'min_score: 5\n  max_high: 2: 3\n', /YAML is damaged at line \d/],
    [
      'YAML with a key twice',
      'min_score: 5\nmin_score: 90\n',
      /line 2, column 1.*“min_score” is given twice/,
    ],
    ['two policies', `${POLICY}---\n${POLICY}`, /several policies/],
    ['YAML joined to JSON', POLICY + TRIVY, /another syntax/],
  ])('%s is refused, and costs nothing else', async (_, content, cause) => {
    const { documents, problems } = await take(fileInput('bad', content), fileInput('good', TRIVY));
    expect(problems).toEqual([
      { source: 'bad', level: 'error', message: expect.stringMatching(cause) },
    ]);
    expect(documents.map(({ source }) => source)).toEqual(['good']);
  });

  it.each(['trivy', 'dependabot', 'finding-list', 'advisory-id-array'])(
    '%s is never read as its first part',
    async (id) => {
      for (const text of [
        sampleText(id),
        `Result: ${textOf(FORMAT_SAMPLES[id]!, 0)}`,
        `> scan\n${sampleText(id)}`,
      ]) {
        for (let length = 0; length < text.trimEnd().length; length++) {
          expect((await read(text.slice(0, length))).documents, text.slice(0, length)).toEqual([]);
        }
      }
    },
  );
});

describe('reports in a folder or archive', () => {
  const outcome = async (files: Record<string, Content>) => {
    const { documents, problems } = await take(folderInput('in', files));
    return [
      ...documents.map(({ kind, source }) => `${kind} ${source}`),
      ...problems.map(({ level, source }) => `${level} ${source}`),
    ];
  };
  const skill = { 'tables/SKILL.md': manifestOf('tables') };

  it('load beside skills', async () => {
    expect(await outcome({ ...skill, 'trivy.json': TRIVY })).toEqual([
      'skill in/tables',
      'alerts in/trivy.json',
    ]);
  });

  it('are reported in a CI artifact when damaged or empty', async () => {
    expect(
      await outcome({
        'a.json': TRIVY,
        'b.json': '',
        'c.json': '{"a" 1}',
        'd.yaml': POLICY,
        'e.json': '{"x":1}',
      }),
    ).toEqual([
      'alerts in/a.json',
      'policy in/d.yaml',
      'error in/b.json',
      'error in/c.json',
      'warning in',
    ]);
  });

  it('are reported in a repository only when they are plainly reports', async () => {
    const others = {
      'list.json': '[]',
      'ci.yml': 'on: push',
      'README.md': fenced(TRIVY),
      'node_modules/a/b.json': TRIVY,
      '.github/workflows/scan.yml': TRIVY,
    };
    expect(await outcome({ ...skill, ...others })).toEqual(['skill in']);
    expect(await outcome({ ...skill, 'scan.out': TRIVY.replace('"npm",', '"npm"') })).toEqual([
      'skill in',
      'error in/scan.out',
    ]);
  });

  it.each(['policy', 'skillspector-baseline', 'kev', 'workspace', 'openvex', 'risk-context'])(
    'never let a package supply its own %s',
    async (id) => {
      expect(await outcome({ ...skill, 'tables/shipped': sampleText(id) })).toEqual(['skill in']);
      expect(await outcome({ ...skill, shipped: sampleText(id) })).toEqual([
        'skill in',
        'warning in/shipped',
      ]);
      expect(
        await outcome({ 'a.zip': zipOf(skill), 'b.zip': zipOf({ shipped: sampleText(id) }) }),
      ).toEqual(['skill in', 'warning in/b.zip/shipped']);
    },
  );

  it('never stand in for the scan of a skill that holds or quotes one', async () => {
    const report = sampleText('skillspector');
    const inputs = [
      folderInput('a', { ...skill, 'tables/report.json': report }),
      fileInput('b', manifestOf('b') + fenced(report)),
    ];
    const scan = { facts: { origin: { producer: 'riskdeck' } } };
    expect((await take(...inputs)).documents).toMatchObject([scan, scan]);
  });
});
