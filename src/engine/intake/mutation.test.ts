import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { tarOf, zipOf, type Content } from '../../../tests/support/archives';
import { FORMAT_SAMPLES, sampleText, textOf } from '../../../tests/support/format-samples';
import { fileInput, manifestOf, take } from '../../../tests/support/inputs';
import { resultJson } from '../output/exports/result-json';
import { addIntake } from '../workspace/into-session';
import { Session } from '../workspace/session';
import { findJsonEnd } from '../io/text/json-extent';
import { resultsOf } from '../output/exports/results';

const RUNS = { numRuns: Number(process.env.RISKDECK_MUTATIONS ?? 100) };
const PIECES = [
  '"',
  '\\',
  '{',
  '}',
  '[',
  ']',
  ',',
  ':',
  ';',
  '\n',
  '\0',
  '-',
  '*a',
  '&a ',
  '```',
  '1e999',
  '%',
  '\xff',
];
const ODD_VALUES = [
  null,
  true,
  0,
  -1,
  0.5,
  1e308,
  '',
  ' ',
  '%',
  '__proto__',
  'constructor',
  'pkg:',
  [],
  [null],
  [[]],
  {},
  undefined,
];

/** Gives feeds, contexts and VEX something to apply to. */
const ALERTS = await take(fileInput('alerts', sampleText('trivy')));

const byteEdits = fc.array(
  fc.record({
    place: fc.noBias(fc.nat()),
    removed: fc.constantFrom(0, 1, 1, 4, 40, Infinity),
    added: fc.oneof(
      fc.uint8Array({ maxLength: 4 }),
      fc.constantFrom(...PIECES).map((piece) => Buffer.from(piece, 'latin1')),
    ),
    /** Keeps every offset as it was, which gets further into an archive. */
    overwrites: fc.boolean(),
  }),
  { minLength: 1, maxLength: 3 },
);
const valueEdits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(...ODD_VALUES)), {
  minLength: 1,
  maxLength: 2,
});

function mutations(content: Content) {
  return byteEdits.map((edits) =>
    edits.reduce((bytes, { place, removed, added, overwrites }) => {
      const start = place % (bytes.length + 1);
      return Buffer.concat([
        bytes.subarray(0, start),
        added,
        bytes.subarray(start + (overwrites ? added.length : removed)),
      ]);
    }, Buffer.from(content)),
  );
}

/** Still valid JSON, with a value or two replaced or removed. */
function retypings(values: unknown[]) {
  let count = 0;
  JSON.stringify(values, (_, value: unknown) => (count++, value));
  return valueEdits.map((edits) => {
    const replacements = new Map(edits.map(([place, value]) => [1 + (place % (count - 1)), value]));
    let index = -1;
    const text = JSON.stringify(values, (_, value: unknown) =>
      replacements.has(++index) ? replacements.get(index) : value,
    );
    return textOf(JSON.parse(text) as unknown[]);
  });
}

async function expectResultOrRefusal(content: Content) {
  const { documents, problems } = await take(fileInput('mutant', content));
  expect(problems.filter(({ message }) => message.startsWith('Riskdeck failed'))).toEqual([]);
  expect(documents.length > 0 || problems.some(({ level }) => level === 'error')).toBe(true);

  // What a reader lets through must also be fit to score and to write.
  const session = new Session({ today: () => '2031-03-04' });
  addIntake(session, { documents: [...ALERTS.documents, ...documents], problems });
  const job = {
    results: resultsOf(session),
    excerpt: () => session.excerpt(),
    today: session.today(),
    readAppFile: vi.fn(),
  };
  let written = '';
  for await (const chunk of resultJson.write(job)) written += chunk;
  expect(JSON.parse(written)).toHaveProperty('subjects');
}

describe('a mutated file gives a result or a refusal', () => {
  it.each(Object.entries(FORMAT_SAMPLES))('%s', async (_, sample) => {
    await fc.assert(fc.asyncProperty(mutations(textOf(sample)), expectResultOrRefusal), RUNS);
    if (typeof sample === 'string') return;
    await fc.assert(fc.asyncProperty(retypings(sample), expectResultOrRefusal), RUNS);
  });

  const files = {
    'a/SKILL.md': manifestOf('a'),
    [`a/${'long'.repeat(30)}.txt`]: 'a',
    'kev.json': sampleText('kev'),
  };
  it.each<[string, () => Content | Promise<Content>]>([
    ['zip', () => zipOf({ ...files, 'a/inner.zip': zipOf({ b: 'b' }) })],
    ['tar', () => tarOf(files)],
    ['tar.gz', async () => gzipSync(await tarOf(files))],
    ['gzip', () => gzipSync(sampleText('trivy'))],
    ['SKILL.md', () => manifestOf('a')],
  ])('%s', async (_, make) => {
    await fc.assert(fc.asyncProperty(mutations(await make()), expectResultOrRefusal), RUNS);
  });
});

it('finds the end of JSON exactly where JSON.parse accepts it', () => {
  const texts = fc.json().chain((json) => fc.oneof(fc.constant(json), mutations(json).map(String)));
  fc.assert(
    fc.property(texts, (text) => {
      const end = findJsonEnd(text, 0);
      const parse = (): unknown => JSON.parse(text);
      if (typeof end === 'number' && /^[ \t\r\n]*$/.test(text.slice(end)))
        expect(parse).not.toThrow();
      else expect(parse).toThrow();
      if (typeof end !== 'number') expect(end.soundPart).not.toThrow();
    }),
    { numRuns: 2000 },
  );
});
