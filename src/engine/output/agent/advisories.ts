import { at, unique } from '../../base/collections';
import { idsOf } from '../../subjects/alerts/model/aliases';
import { readThreats } from '../../subjects/alerts/model/reading';
import { Masker } from '../../subjects/masking/masker';
import type { OsvRecord } from '../../threat/osv-record';
import type { Snapshot } from '../../workspace/state/snapshot';
import { editableAlerts } from './open-alerts';
import { quoting, UNTRUSTED_NOTICE } from './untrusted';

const DETAILS_LENGTH = 4000;
const LISTED = 8;

/** What the feeds, the open reports and any records from OSV say of these advisories. */
export function describeAdvisories(
  snapshot: Snapshot,
  ids: readonly string[],
  records: readonly OsvRecord[],
): object {
  const { threat } = snapshot;
  const alerts = editableAlerts(snapshot).flatMap(({ table }) => table.layout.alerts);
  const quote = quoting(new Masker(records));
  const some = (texts: readonly string[]): string[] =>
    unique(texts)
      .slice(0, LISTED)
      .map((text) => quote(text));

  const vulns = ids.map((vulnId) => {
    const reported = alerts.filter((alert) => idsOf(alert, threat.aliases).includes(vulnId));
    const details = reported.flatMap((alert) => alert.details ?? []);
    const asked = { ...reported[0], key: vulnId, vulnId: reported[0]?.vulnId ?? vulnId };
    const { signal, kev, epss } = at(readThreats([asked], threat), 0);
    const record = records.find(({ id }) => id === vulnId);
    const summary = record?.summary ?? details.find(({ title }) => title)?.title;
    return {
      vuln_id: vulnId,
      threat: signal,
      kev,
      epss,
      has_full_text: Boolean(record?.details),
      untrusted: {
        aliases: some(idsOf(asked, threat.aliases).filter((id) => id !== vulnId)),
        summary: summary && quote(summary),
        details: record?.details ? quote(record.details, DETAILS_LENGTH) : undefined,
        packages: some([
          ...details.map(({ packageName }) => packageName),
          ...(record?.affected ?? []).flatMap((one) => one.package?.name ?? []),
        ]),
        affected: some(details.flatMap(({ affected = [] }) => affected)),
        fix_versions: some(details.flatMap(({ fixVersions }) => fixVersions)),
        urls: some(details.flatMap(({ url }) => url ?? [])),
      },
    };
  });
  return { notice: UNTRUSTED_NOTICE, vulns };
}
