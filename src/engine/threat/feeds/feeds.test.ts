import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cveId, epssCsv, firstReply, kevCatalogue } from '../../../../tests/support/alert-files';
import { drop, fixture } from '../../../../tests/support/read-alerts';
import { readDays } from '../../io/csv/dates';
import { readEpssCsv } from './epss-csv';

const ORIGIN = { source: 'dropped', date: '2031-01-14', complete: true };

describe('KEV', () => {
  const csv = fixture('feeds/kev.csv');
  const entries = [
    { cve: cveId(1), dateAdded: '2031-01-05', ransomware: true },
    { cve: cveId(4), dateAdded: '2031-01-14', ransomware: false },
  ];
  const dated = (form: string) => csv.replace(/2031-01-(\d\d)/g, form);

  test.each([
    ['JSON', fixture('feeds/kev.json')],
    ['CSV', csv],
    [
      'semicolons, a title and empty rows',
      `Catalogue;;\n;;\n${csv.replace(/,(?! )/g, ';')};;;;\n\n`,
    ],
    ['tabs', csv.replace(/,(?! )/g, '\t')],
    ['lower case', csv.toLowerCase()],
    ['month first', dated('1/$1/2031')],
    ['day first', dated('$1.01.31')],
    ['month names', dated('$1-Jan-31')],
    [
      'other headings and order',
      `Known Ransomware Campaign Use,Date Added,CVE ID\nKNOWN,47853,${cveId(1)}\n,47862,${cveId(4)}`,
    ],
  ])('reads %s', async (_, text) => {
    const { threat, error, warning } = await drop(text);
    expect([error, warning, threat]).toEqual(['', '', { kev: { ...ORIGIN, entries } }]);
  });

  test('a filtered catalogue is an excerpt', async () => {
    const catalogue = kevCatalogue([{ cve: cveId(1) }]);
    const { threat, warning } = await drop({ ...catalogue, count: 1500 });
    expect([threat?.kev?.complete, warning]).toEqual([
      false,
      expect.stringMatching(/1 of the 1,500/),
    ]);
    expect((await drop(catalogue.vulnerabilities)).threat?.kev?.complete).toBe(false);
  });

  test.each([
    [kevCatalogue([]), /lists no vulnerability/],
    [csv.slice(0, -4), /Row 3 .* unclosed quotation/],
    [csv.slice(0, csv.lastIndexOf(',Unknown')), /Row 3 .* stops short/],
    [csv.replace('Known,', 'Perhaps,'), /Row 2 .*"Perhaps"/],
    [csv.replace(cveId(4), 'total'), /Row 3 .*"total"/],
  ])('refuses a damaged file (%#)', async (content, why) => {
    expect((await drop(content)).error).toMatch(why);
  });
});

test('a date that could be either way round is not guessed', () => {
  expect(readDays(['03/04/2031', '05/05/2031', '31 Feb 2031', '0001-01-01'])).toEqual([
    null,
    '2031-05-05',
    null,
    null,
  ]);
  expect(readDays(['03/04/2031', '13/04/2031', 'April 3, 2031'])).toEqual([
    '2031-04-03',
    '2031-04-13',
    '2031-04-03',
  ]);
});

test.each([
  [`cve,epss,percentile,date\n${cveId(1)},0.1,0.2,03/04/2031`],
  [`#model_version:v1,score_date:03/04/2031\ncve,epss,percentile\n${cveId(1)},0.1,0.2`],
  [[{ cve: cveId(1), epss: 0.1, percentile: 0.2, date: '03/04/2031' }]],
  [{ dateReleased: '03/04/2031', vulnerabilities: [{ cveID: cveId(1), dateAdded: null }] }],
])('a feed whose own date could be either way round says so (%#)', async (content) => {
  const { threat, warning } = await drop(content);
  expect((threat?.epss ?? threat?.kev)?.date).toBeNull();
  expect(warning).toMatch(/"03\/04\/2031" could not be read for certain/);
});

describe('EPSS', () => {
  const csv = fixture('feeds/epss.csv');
  const [comment = '', ...table] = csv.trimEnd().split('\n');
  const eachRow = (change: (cells: string[]) => string) =>
    [comment, ...table.map((row) => change(row.split(',')))].join('\n');
  const columns = {
    cves: [cveId(1), cveId(2), cveId(3)],
    probabilities: [0.94321, 0.00004, 0.031],
    percentiles: [0.99, 0.07, 0.9],
  };

  test.each([
    ['the daily file', csv],
    ['semicolons and decimal commas', csv.replaceAll(',', ';').replaceAll('.', ',')],
    [
      'quoted decimal commas',
      eachRow((cells) => cells.map((cell) => `"${cell.replace('.', ',')}"`).join()),
    ],
    ['tabs', csv.replaceAll(',', '\t')],
    ['a title and empty rows', `Scores,,\n,,\n${csv.replace('0.99\n', '0.99\n,,\n\n')}`],
    ['a separator hint', `sep=;\n${csv.replaceAll(',', ';')}`],
    ['reordered columns', eachRow((cells) => cells.reverse().join())],
    ['an empty last column', eachRow((cells) => `${cells.join()},`)],
    ['an added column', eachRow((cells) => `${cells.join()},Remarks`)],
    ['each row in one cell', eachRow((cells) => `"${cells.join()}"`)],
    ['other letter case', csv.replaceAll('CVE', 'cve').replace('cve,epss', 'CVE,EPSS')],
    [
      'percent signs',
      `${comment}\ncve;epss;percentile\n${cveId(1)};94,321%;99%\n${cveId(2)};0,004 %;7%\n${cveId(3)};3,1%;90,0%`,
    ],
  ])('reads %s', async (_, text) => {
    const { threat, error } = await drop(text);
    expect([error, threat]).toEqual(['', { epss: { ...ORIGIN, ...columns } }]);
  });

  test.each([
    [csv.replaceAll('0.', '0,'), /Row 3 .* decimal commas/],
    [csv.replace('0.94321', '94321'), /Row 3 .* dropped the decimal point/],
    [csv.replace('0.07', 'n/a'), /Row 4 .*"n\/a"/],
    [csv.replace('0.07', '-0.07'), /Row 4/],
    [csv.replace('0.07', ''), /Row 4 .* no percentile/],
    [csv.slice(0, -5), /Row 5 .* cut off/],
    [eachRow((cells) => cells.slice(0, 2).join()), /needs both/],
    [epssCsv([]), /no scores/],
  ])('refuses a damaged file (%#)', async (text, why) => {
    expect((await drop(text)).error).toMatch(why);
  });

  test('a few rows with no comment above them are an excerpt', async () => {
    expect((await drop(table.join('\n'))).threat?.epss).toMatchObject({
      complete: false,
      date: null,
    });
  });

  test('it gives exactly the numbers written', () => {
    const written = fc
      .tuple(fc.double({ min: 0, max: 1, noNaN: true }), fc.integer({ min: -1, max: 20 }))
      .map(([value, places]) => (places < 0 ? String(value) : value.toFixed(places)));
    fc.assert(
      fc.property(written, written, (a, b) => {
        const file = `cve,epss,percentile\n${cveId(1)},${a},${b}\n`;
        expect(readEpssCsv(file, { source: '', warn: () => undefined })).toMatchObject({
          cves: [cveId(1)],
          probabilities: [Number(a)],
          percentiles: [Number(b)],
        });
      }),
    );
  });

  test("FIRST's reply is an excerpt, and a cut-off page is pointed out", async () => {
    expect((await drop(fixture('feeds/first-reply.json'))).threat).toEqual({
      epss: {
        ...ORIGIN,
        complete: false,
        cves: [cveId(1)],
        probabilities: [0.94321],
        percentiles: [0.99],
      },
    });
    const page = firstReply([{ cve: cveId(1), percentile: 0.5 }], '2031-01-14', 140);
    expect((await drop(page)).warning).toMatch(/1 of 140/);
    expect((await drop({ ...page, status: 'error' })).error).toMatch(/error instead of scores/);
  });
});

test.each([
  ['CVE ID,Date added,Owner', '2031-01-05,platform', 'alerts'],
  ['cveID,vendorProject,knownRansomwareCampaignUse', 'Example,Known', 'threat'],
  ['cve,epss,percentile,package', '0.1,0.5,kit', 'alerts'],
  ['cve,epss,percentile,remarks', '0.1,0.5,none', 'threat'],
])('a table headed %s is not taken for the other kind', async (header, cells, kind) => {
  expect((await drop(`${header}\n${cveId(1)},${cells}\n`)).documents).toMatchObject([{ kind }]);
});

test('an OSV record gives its aliases and upstream ids, and not the related ones', async () => {
  expect((await drop(fixture('feeds/osv-record.json'))).threat).toEqual({
    aliases: [{ id: 'GHSA-test-0000-0002', aliases: [cveId(2), cveId(4)] }],
  });
});
