import { locate } from '../../../analysis/code/source/site';
import { ARGUMENT, argumentIn, type Checked } from '../../../analysis/code/world/checks';
import type { Occasion } from '../../../analysis/code/world/effects';
import type { Value } from '../../../analysis/code/world/value';
import type { Followed, ServerScanFacts } from '../../../analysis/server-facts';
import { saysItRunsCode } from '../../../analysis/server/capabilities';
import { groupBy } from '../../../base/collections';
import { isSerious, placeKey } from '../../model/hits';
import type { Family, RuleInfo, WeighedHit } from '../../model/rule';
import { CODE_RULES } from '../../rules/code/index';
import { effectsOf } from '../../rules/server/evidence';
import { SERVER_RULES } from '../../rules/server/index';
import { regex } from '../../../base/regex';

/** A place where a handler hands a value to something that interprets it. */
interface Sink {
  readonly tool: Followed;
  readonly kind: 'code' | 'text' | 'target';
  readonly value: Value;
  readonly place: string;
  readonly checked: Checked | undefined;
}

const MALICE: ReadonlySet<Family> = new Set([
  'Malware',
  'Data exfiltration',
  'Code execution',
  'Credential access',
]);
const FROM_INPUT: ReadonlySet<Family> = new Set([
  'Injection',
  'Deserialisation',
  'Request forgery',
]);
/** These describe what a test of a weakness does, as well as what malware does. */
const ALSO_IN_TESTS = new Set(['web-shell', 'backdoor-trigger']);
const TAKES_CODE = /^(?:\w+_)?(?:code|script)$/;
const CLAIMS_LIMIT = regex('i')`
  \b(?:only|safe(?:ly)?|allow(?:ed|[ -]?list\w*)|white-?list\w*|approved|restricted|
  limited|one of)\b`;
const OWN_RULES: ReadonlySet<RuleInfo> = new Set(SERVER_RULES);
const FROM_CODE: ReadonlySet<RuleInfo> = new Set(CODE_RULES);

function sinksOf(tool: Followed): Sink[] {
  const sink = (kind: Sink['kind'], { site, checked }: Occasion, value: Value): Sink => ({
    tool,
    kind,
    value,
    checked,
    place: placeKey(locate(site)),
  });
  return [
    ...effectsOf(tool, 'execution').map((effect) => sink('code', effect, effect.code)),
    ...effectsOf(tool, 'deserialisation').map((effect) => sink('text', effect, effect.data)),
    ...effectsOf(tool, 'template').map((effect) => sink('text', effect, effect.source)),
    ...effectsOf(tool, 'query').map((effect) => sink('text', effect, effect.statement)),
    ...effectsOf(tool, 'request').map((effect) => sink('target', effect, effect.url)),
    ...(['read', 'write', 'deletion'] as const).flatMap((kind) =>
      effectsOf(tool, kind).map((effect) => sink('target', effect, effect.path)),
    ),
  ];
}

function isPlainMalice({ rule, severity }: WeighedHit): boolean {
  return (
    severity === 'CRITICAL' &&
    FROM_CODE.has(rule) &&
    MALICE.has(rule.family) &&
    !ALSO_IN_TESTS.has(rule.id)
  );
}

/** Weighs what the rules for any package have found by what it means in a server. */
export function weighForServer(
  hits: readonly WeighedHit[],
  facts: ServerScanFacts,
  isAside: (file: string) => boolean,
): WeighedHit[] {
  const sinks = groupBy(facts.offers.flatMap(sinksOf), ({ place }) => place);
  const tools = facts.offers.filter(({ kind }) => kind === 'tool');
  const allFollowed =
    tools.length > 0 &&
    facts.surface.gaps.length === 0 &&
    tools.every(({ handled }) => handled.length > 0);
  // A helper is also read by itself, and the way from the tool is the one to show.
  const fromTool = ({ flow }: WeighedHit): number =>
    Number(flow?.[0]?.step.includes(ARGUMENT) ?? false);
  return hits
    .toSorted((a, b) => fromTool(b) - fromTool(a))
    .flatMap((hit): WeighedHit | [] => {
      const { rule, location } = hit;
      if (OWN_RULES.has(rule)) return hit;
      if (hit.aside === true || isAside(location.file)) return isPlainMalice(hit) ? hit : [];
      const here = sinks.get(placeKey(location)) ?? [];
      const fromInput =
        FROM_CODE.has(rule) &&
        hit.flow !== undefined &&
        (FROM_INPUT.has(rule.family) || rule.id === 'web-shell');
      // Settings have a rule of their own for secrets.
      if (facts.entry && rule.id === 'embedded-secret') return [];
      // A server usually offers this as an option, for a company's own certificates.
      if (rule.id === 'verification-off') return { ...hit, severity: 'MEDIUM' };
      // A client gives up on a call that takes too long.
      if (hit.step === 'polling' && isSerious(hit)) return { ...hit, severity: 'MEDIUM' };
      if (!fromInput) return { ...hit, tool: here[0]?.tool.name };
      if (here.length > 0) return atSink(hit, here);
      // No tool was seen to lead here, so the input is most likely the user's own.
      return allFollowed && hit.severity === 'HIGH'
        ? { ...hit, severity: rule.references.includes('CWE-22') ? 'LOW' : 'MEDIUM' }
        : hit;
    });
}

function runsAnything(tool: Followed): boolean {
  return saysItRunsCode(tool) && !CLAIMS_LIMIT.test(tool.description);
}

function atSink(hit: WeighedHit, here: readonly Sink[]): WeighedHit | [] {
  const interprets = !/^CWE-(?:22|918)$/.test(hit.rule.references[0] ?? '');
  // Paths and addresses have rules of their own, which know what the tool is for.
  if (!interprets || hit.rule.id === 'web-shell') return [];
  const own = here.filter(({ kind }) => kind !== 'target');
  if (own.length === 0) return hit;
  const fed = own.filter(({ value, checked }) => argumentIn(value, 'text', checked));
  if (fed.length === 0)
    return own.some(({ value }) =>
      value.taints.some(({ kind }) => kind === 'download' || kind === 'named_file'),
    )
      ? hit
      : [];
  // Running what it is given is a capability where that is the tool's stated purpose.
  const [sink] = fed.filter(
    ({ kind, tool, value }) =>
      kind !== 'code' || /[a-z]{2}/i.test(value.text) || !runsAnything(tool),
  );
  if (!sink) return [];
  const { name } = sink.tool;
  const runsCode = !hit.rule.references.includes('CWE-89');
  const message = hit.message?.replace(/^Puts .* into /, `${name} puts its argument into `);
  return {
    ...hit,
    message,
    tool: name,
    severity:
      runsCode &&
      !saysItRunsCode(sink.tool) &&
      !sink.tool.parameters.some((each) => TAKES_CODE.test(each.name))
        ? 'CRITICAL'
        : 'HIGH',
  };
}
