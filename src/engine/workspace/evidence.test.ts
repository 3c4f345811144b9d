import { describe, expect, it } from 'vitest';
import { cveId, dependabotExport, ghsaId, osvRecord } from '../../../tests/support/alert-files';
import { binding, finding, PUBLIC_API, request } from '../../../tests/support/requests';
import {
  drop,
  everyRow,
  must,
  onlyId,
  rowsOf,
  sessionWith,
  TODAY,
  verdictsOf,
  viewOf,
} from '../../../tests/support/session';
import type { Session } from './session';

describe('a selection', () => {
  it('has one reachability value when only the bases differ', async () => {
    const session = await sessionWith({
      'r.json': request(
        finding('a', cveId(1), binding('web', false)),
        finding('b', cveId(2), binding('web', false, undefined, 'tool_confirmed')),
      ),
    });
    expect(session.queries.selection(onlyId(session), everyRow())).toMatchObject({
      reachable: null,
      reachableValue: false,
    });
  });
});
