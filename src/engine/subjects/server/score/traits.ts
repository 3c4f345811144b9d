import { getOrCreate } from '../../../base/collections';
import { isList, isRecord } from '../../../base/validate';
import type { ServerFinding, Traits } from '../model/facts';
import {
  ANALYZER_DEFAULTS,
  EXPLOITABILITY,
  EXPOSURE,
  IMPACT,
  IMPACT_HINTS,
  MATURITY,
  PRECONDITIONS,
  REACHABILITY,
  type Table,
  valueOf,
} from '../v2/weights';

type Plain = Omit<ServerFinding, 'traits'>;

export interface Scan {
  readonly scope: string;
  readonly toolCount: number;
  readonly paths: readonly { readonly tools: readonly string[]; readonly hops: number }[];
}

const UNPINNED_TAGS = new Set(['unpinned', 'unpinned_version', 'missing_pin']);

/** Derives the traits of one report's findings, which must be given in order. */
export function traitReader(scan: Scan): (finding: Plain) => Traits {
  const hopsByTool = new Map<unknown, number>();
  for (const { tools, hops } of scan.paths) {
    for (const tool of tools) hopsByTool.set(tool, Math.max(hopsByTool.get(tool) ?? 0, hops));
  }
  const ids = new Map<string, number>();
  const tools = new Map<unknown, number>();

  return (finding) => {
    const { evidence } = finding;
    const title = finding.title.toLowerCase();
    const tags = listOf(present(evidence.tags) ?? evidence.tag);
    const riskTags = listOf(evidence.risk_tags);
    const onPath = listOf(evidence.tools_on_path);
    const own = present(finding.tool);
    const [affected] = listOf(evidence.affected_tools);
    const named = own ?? affected;
    const keys = factorKeys(finding, title, scan.scope);
    return {
      unpinned:
        title.includes('unpinned') ||
        tags.some((tag) => typeof tag === 'string' && UNPINNED_TAGS.has(tag.toLowerCase())),
      exploitability: keys.exploitability,
      reachability: keys.reachability,
      exposure: keys.exposure,
      preconditions: keys.preconditions,
      maturity: keys.maturity,
      impact: keys.impact,
      impactHints: listOf(evidence.ciafc_hints).map((hint) =>
        valueOf(IMPACT_HINTS, keyIn(IMPACT_HINTS, hint) ?? 'default'),
      ),
      overlapping: riskTags.includes('reachability_tag') && riskTags.includes('exposure_tag'),
      reach: onPath.length > 0 ? new Set(onPath).size : own === undefined ? scan.toolCount : 1,
      hops: hopsByTool.get(own ?? present(evidence.tool) ?? affected) ?? 0,
      idGroup: getOrCreate(ids, finding.id, () => ids.size),
      toolGroup: named === undefined ? null : getOrCreate(tools, named, () => tools.size),
      liveProbe: riskTags.includes('live_probe'),
      handlerTraced: riskTags.includes('handler_traced'),
      runtimeValidated: isRuntimeValidated(finding),
    };
  };
}

function factorKeys(
  { analyzer, evidence }: Plain,
  title: string,
  scope: string,
): Pick<
  Traits,
  'exploitability' | 'reachability' | 'exposure' | 'preconditions' | 'maturity' | 'impact'
> {
  const usual = ANALYZER_DEFAULTS.get(analyzer) ?? {};
  const reachability =
    keyIn(REACHABILITY, evidence.reachability_tag) ?? usual.reachability ?? 'default';
  const destructive = present(evidence.destructive) !== undefined || title.includes('destructive');
  return {
    exploitability:
      keyIn(EXPLOITABILITY, evidence.exploitability_class) ?? usual.exploitability ?? 'default',
    reachability: scope === 'live' && reachability === 'default' ? 'network_exposed' : reachability,
    exposure: keyIn(EXPOSURE, evidence.exposure_tag) ?? usual.exposure ?? 'default',
    preconditions:
      keyIn(PRECONDITIONS, evidence.precondition_level) ??
      usual.preconditions ??
      (destructive ? 'some' : scope === 'config-static' ? 'multiple' : 'default'),
    maturity: keyIn(MATURITY, evidence.threat_maturity) ?? usual.maturity ?? 'default',
    impact: keyIn(IMPACT, evidence.business_impact) ?? null,
  };
}

function isRuntimeValidated({ finding_type: type, evidence }: Plain): boolean {
  if (type !== 'validated') return false;
  const validation = evidence.runtime_validation;
  if (validation === 'live_probe' || validation === 'live_proxy') return true;
  return (
    validation === 'taint_param_sink' &&
    listOf(evidence.facts).some((fact) => isRecord(fact) && present(fact.snippet) !== undefined)
  );
}

/** Undefined for what Python takes as false. */
function present(value: unknown): unknown {
  return !value || (isList(value) && value.length === 0) ? undefined : value;
}

const NONE: readonly unknown[] = [];

function listOf(value: unknown): readonly unknown[] {
  return isList(value) ? value : value ? [value] : NONE;
}

/** The table key that a piece of evidence gives. Unknown words become `other`, so no text is kept. */
function keyIn(table: Table, value: unknown): string | undefined {
  if (present(value) === undefined) return undefined;
  return typeof value === 'string' && table.has(value) ? value : 'other';
}
