import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cveId, dependabotExport } from '../../../../../tests/support/alert-files';
import { anyAlertFiles } from '../../../../../tests/support/arbitraries';
import { sessionWith } from '../../../../../tests/support/session';
import { compactJson } from '../../../base/json-text';
import { resultsOf } from '../../../output/exports/results';
import { alertsAmong } from './result';
import { VerdictWriter } from './verdict-writer';

it('writes exactly what compactJson does', async () => {
  const scan = dependabotExport([
    { cve: cveId(0) },
    { cve: cveId(50), percentile: 0.4 },
    { cve: null },
  ]);
  await fc.assert(
    fc.asyncProperty(anyAlertFiles, async (files) => {
      const writer = new VerdictWriter();
      const verdicts = alertsAmong(
        resultsOf(await sessionWith({ ...files, 'scan.json': scan })).subjects,
      )
        .flatMap((subject) => [...subject.alerts('input')])
        .flatMap(({ bindings }) => bindings.map(({ verdict }) => verdict));
      expect(verdicts.length).toBeGreaterThan(10);
      expect(verdicts.map((verdict) => writer.write(verdict))).toEqual(verdicts.map(compactJson));
    }),
    { numRuns: 25 },
  );
});
