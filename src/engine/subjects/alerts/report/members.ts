import { getOrCreate, unique } from '../../../base/collections';
import { compactJson, streamedLines } from '../../../base/json-text';
import type { Members } from '../../kind/exports';
import type { Masker } from '../../masking/masker';
import { fixGroups, toFix } from '../bindings/fix-list';
import type { BindingsState } from '../bindings/state';
import { idsOf } from '../model/aliases';
import { packageOf } from '../model/package';
import { alertAt } from '../table/table';

/** `alerts` and `fixes` of the result JSON. */
export function alertMembers(state: BindingsState, mask: Masker): Members {
  const { layout } = state.table;
  const masked = new Map<string, string>();
  const common = (id: string): string => getOrCreate(masked, id, () => mask.id(id));

  function* alerts(): Generator<string> {
    for (const alert of layout.alerts) {
      const named = packageOf(alert);
      const { versions = [], fixVersions = [], manifests = [] } = alert.details ?? {};
      const paths = unique(manifests.map(({ path }) => path)).filter((path) => path !== '');
      yield `${compactJson(mask.id(alert.key))}: ${compactJson({
        package: named && common(named.name),
        ecosystem: named && common(named.ecosystem),
        versions: versions.map(common),
        fix_versions: fixVersions.map(common),
        manifests: paths.map((path) => mask.path(path)),
        ids: idsOf(alert, layout.threat.aliases).map((id) => mask.id(id)),
      })}`;
    }
  }

  function* fixes(): Generator<string> {
    for (const group of fixGroups(state)) {
      const fix = toFix(state, group);
      yield compactJson({
        key: mask.id(`${group.step}:${group.id}`),
        package: common(fix.packageName),
        ecosystem: common(fix.ecosystem),
        installed: fix.installed.map(common),
        upgrade: fix.upgrade && common(fix.upgrade),
        clears: fix.clears,
        finding_keys: unique(group.rows.map((row) => alertAt(layout, row).key)).map((key) =>
          mask.id(key),
        ),
        text: `${mask.text(fix.action)}: ${mask.text(fix.effect)}`,
      });
    }
  }
  return { alerts: streamedLines('{}', alerts()), fixes: streamedLines('[]', fixes()) };
}
