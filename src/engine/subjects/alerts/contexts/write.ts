import { stringify } from 'yaml';
import type { ExecutionContext, RiskContext } from './model';

function entryOf({ id, isDefault, include, exclude, scope, asset }: ExecutionContext): object {
  const paths = { include, exclude: exclude.length > 0 ? exclude : undefined };
  return {
    id,
    default: isDefault || undefined,
    paths: include.length + exclude.length > 0 ? paths : undefined,
    dependency_scope: scope,
    asset_context: asset,
  };
}

/** The text of a `risk-context.yaml` that reads back as the same contexts. */
export function riskContextToYaml({ version, contexts }: RiskContext): string {
  const [, date, commit] = /^([^+]+)(?:\+(.+))?$/.exec(version ?? '') ?? [];
  const file = {
    schema_version: '1.1',
    reviewed: date === undefined ? undefined : { date, commit },
    execution_contexts: contexts.map(entryOf),
  };
  // Quoting what YAML 1.1 would take for a date or a boolean keeps the file safe for other readers.
  return stringify(file, { aliasDuplicateObjects: false, compat: 'yaml-1.1' });
}
