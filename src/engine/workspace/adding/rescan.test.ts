import { describe, expect, it } from 'vitest';
import { cveId, dependabotExport, RISK_CONTEXT_YAML } from '../../../../tests/support/alert-files';
import { binding, finding, request } from '../../../../tests/support/requests';
import {
  drop,
  everyRow,
  must,
  onlyId,
  rowsOf,
  sessionWith,
  TODAY,
  type Files,
} from '../../../../tests/support/session';
import type { Session } from '../session';

const decideAll = (session: Session, status: 'fix' | 'accepted' = 'fix') =>
  must(session, {
    type: 'decide',
    subjectId: onlyId(session),
    selection: everyRow(),
    ruling: { status, reason: 'Looked at.', date: TODAY, expires: null },
  });

describe('a decision', () => {
  it('does not pass to another flaw in the same bulletin', async () => {
    const image = (serial: number) => ({
      SchemaVersion: 2,
      ArtifactName: `shop:${serial}`,
      Results: [
        {
          Class: 'os-pkgs',
          Type: 'debian',
          Vulnerabilities: [
            { VulnerabilityID: cveId(serial), VendorIDs: ['DSA-9000-1'], PkgName: 'libkit' },
          ],
        },
      ],
    });
    const session = await sessionWith({ 'a.json': image(1) });
    decideAll(session);
    await drop(session, { 'b.json': image(2) });
    expect(rowsOf(session)).toMatchObject([
      { vulnId: cveId(2), decision: null, change: { kind: 'new' } },
    ]);
  });
});
