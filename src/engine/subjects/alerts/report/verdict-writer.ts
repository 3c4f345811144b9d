import type { Evidence, Verdict } from '../model/contract';
import { getOrCreate } from '../../../base/collections';
import { compactJson } from '../../../base/json-text';

/** A verdict's text, cut where the parts that differ from one alert to the next go in. */
type Template = readonly [beforeThreat: string, beforeKev: string, afterEvidence: string];

/**
 * Gives the same text as `compactJson`, several times faster: verdicts share nearly all their
 * objects, so each of those is written once.
 */
export class VerdictWriter {
  /** By the exposure factor, an object that belongs to exactly one case of the rubric. */
  private readonly templates = new Map<object, Template>();
  private readonly shared = new Map<unknown, string>();
  private lastThreat = { rationale: '', json: '""' };
  private lastEpss: { epss: Evidence['epss']; json: string } = { epss: null, json: 'null' };

  write(verdict: Verdict): string {
    const { execution_context_id: context, threat_vuln_id: threatId, factors, evidence } = verdict;
    const [beforeThreat, beforeKev, afterEvidence] = getOrCreate(
      this.templates,
      factors.exposure,
      () => templateOf(verdict),
    );
    // An alert's bindings follow each other and have the same threat.
    const { rationale } = factors.threat;
    if (rationale !== this.lastThreat.rationale)
      this.lastThreat = { rationale, json: compactJson(rationale) };
    if (evidence.epss !== this.lastEpss.epss)
      this.lastEpss = { epss: evidence.epss, json: compactJson(evidence.epss) };
    return (
      (context === undefined ? '{' : `{"execution_context_id":${this.once(context)},`) +
      (threatId === undefined ? '' : `"threat_vuln_id":${compactJson(threatId)},`) +
      `${beforeThreat}${this.lastThreat.json}${beforeKev}${this.once(evidence.kev)},"epss":${this.lastEpss.json}` +
      `,"reachable":${this.once(evidence.reachable)},"asset_context":${this.once(evidence.asset_context)}${afterEvidence}`
    );
  }

  private once(value: unknown): string {
    return getOrCreate(this.shared, value, () => compactJson(value));
  }
}

function templateOf({
  bucket,
  rationale,
  factors,
  activated_floors,
  evidence,
  risk_assessment,
}: Verdict): Template {
  const { threat, exposure, impact } = factors;
  const members = (value: object): string => compactJson(value).slice(1, -1);
  // Joined rather than added, which would leave each a tree of pieces to be walked on every use.
  return [
    [
      members({ bucket, rationale }),
      `"factors":{"threat":{${members({ value: threat.value, confidence: threat.confidence })}`,
      '"rationale":',
    ].join(),
    [
      '}',
      `${members({ exposure, impact })}}`,
      members({ activated_floors }),
      '"evidence":{"kev":',
    ].join(),
    [
      '',
      `${members({ default_context_applied: evidence.default_context_applied })}}`,
      `${members({ risk_assessment })}}`,
    ].join(),
  ];
}
