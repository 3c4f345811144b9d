// The tools that the score_risk specification names.
import * as z from 'zod';
import {
  assetContextSchema,
  describeAdvisories,
  fetchRecords,
  normaliseId,
  procedureText,
  readRequests,
  RUBRIC_VERSION,
  rubricText,
  scoreRiskResponse,
} from '../../engine/entries/agent';
import { addIntake } from '../../engine/entries/inputs';
import type { Session } from '../../engine/entries/session';
import { BASES } from '../../engine/protocol/alerts';
import type { Problem } from '../../engine/protocol/problem';
import type { Desk } from './desk';
import { defineTool, type Tool, warningsOf } from './tool';

const finding = z.object({
  kind: z.literal('software_vuln'),
  finding_key: z.string().describe('Stable across scans, such as npm:lodash:CVE-2021-23337'),
  vuln_id: z.string().describe('A CVE, GHSA, GO or ALAS id, as the scanner gave it'),
  project_id: z.string().optional(),
  context_bindings: z.array(
    z.object({
      execution_context_id: z.string().optional().describe('Required when there are several'),
      asset_context: assetContextSchema.optional(),
      reachable: z.object({
        value: z.boolean().nullable(),
        basis: z.enum(BASES),
        basis_procedure_token: z.string().describe('From get_basis_procedure'),
      }),
    }),
  ),
});
// Published as a schema, but checked by the engine, whose errors name each key with its remedy.
const { $schema, ...findingShape } = z.toJSONSchema(finding, { io: 'input' });

/** A session that holds only these alerts, with such threat data as can be had for them. */
async function sessionFor(
  desk: Desk,
  facts: ReturnType<typeof readRequests>,
): Promise<{ session: Session; warnings: (string | Problem)[] }> {
  const session = desk.scratch();
  const documents = [{ kind: 'alerts', source: 'score_risk', facts } as const];
  const { subjectIds } = addIntake(session, { documents, problems: [] });
  const problems = await desk.fetchThreat(session, subjectIds);
  const { kev, epss } = session.snapshot.threat;
  const lack = 'KEV or EPSS is not loaded. The user can give the server their files, or --online.';
  return { session, warnings: kev && epss ? problems : [lack, ...problems] };
}

const scoreRisk = defineTool({
  name: 'score_risk',
  description:
    'Scores dependency alerts as FIX_TODAY, REVIEW, SCHEDULE or DEFER, once for each execution context. Read get_risk_scoring_rubric and get_basis_procedure first, and send about 20 alerts at a time. It saves nothing.',
  input: z.object({
    findings: z.array(z.unknown().meta(findingShape)),
    scored_by_model: z.string().optional().describe('Your exact model id, or "unknown"'),
    risk_context_version: z.string().optional().describe('The risk context’s DATE+COMMIT'),
  }),
  fetches: true,
  async run(request, desk) {
    const doubts: string[] = [];
    const facts = readRequests([request], (doubt) => doubts.push(doubt), desk.isMinted);
    const { session, warnings } = await sessionFor(desk, facts);
    return { ...scoreRiskResponse(session), warnings: warningsOf([...warnings, ...doubts]) };
  },
});

const getRubric = defineTool({
  name: 'get_risk_scoring_rubric',
  description: 'How verdicts are reached, and what to supply. Read it once before scoring.',
  input: z.object({}),
  run: () => ({ rubric_version: RUBRIC_VERSION, rubric: rubricText() }),
});

const getProcedure = defineTool({
  name: 'get_basis_procedure',
  description:
    'How to determine reachability, with a new basis_procedure_token. Scoring and recording both need one.',
  input: z.object({}),
  run(_, desk) {
    const token = desk.mintToken();
    return { basis_procedure_token: token, procedure: procedureText(token) };
  },
});

const ADVISORY_ID = /^[a-z][a-z\d]*-[\w.:-]{1,60}$/i;

const lookUpVulns = defineTool({
  name: 'lookup_vulns',
  description:
    'What is known of advisories: KEV, EPSS, aliases, and their full text if the server is online.',
  input: z.object({ vuln_ids: z.array(z.string().regex(ADVISORY_ID)).min(1).max(10) }),
  fetches: true,
  async run({ vuln_ids: given }, desk) {
    const ids = [...new Set(given.map(normaliseId))];
    const alerts = ids.map((vulnId) => ({ key: vulnId, vulnId, bindings: [] }));
    const facts = { ...readRequests([{ findings: [] }], () => undefined), alerts };
    const { session, warnings } = await sessionFor(desk, facts);
    const { online } = desk.request;
    const { results, cause } = online
      ? await fetchRecords(ids, 'Reading advisories', { ...online, fetch })
      : { results: [], cause: 'The full text of an advisory needs the server’s --online.' };
    const snapshot = { ...desk.session.snapshot, threat: session.snapshot.threat };
    return {
      ...describeAdvisories(snapshot, ids, results),
      warnings: warningsOf(cause === null ? warnings : [cause, ...warnings]),
    };
  },
});

export const SCORING_TOOLS: readonly Tool[] = [scoreRisk, getRubric, getProcedure, lookUpVulns];
