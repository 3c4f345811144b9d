// The tools that work on what the user gave the server.
import * as z from 'zod';
import { Refusal } from '../../engine/base/refusal';
import {
  openAlerts,
  summariseScan,
  verdictsOfRecords,
  withAgentRecords,
} from '../../engine/entries/agent';
import { addIntake, intake } from '../../engine/entries/inputs';
import { isAlerts } from '../../engine/entries/session';
import { BASES } from '../../engine/protocol/alerts';
import { toInputs } from '../score/inputs';
import { defineTool, type Tool, warningsOf } from './tool';

const listOpenAlerts = defineTool({
  name: 'list_open_alerts',
  description:
    'Lists the open alerts whose reachability is undetermined, those that most need evidence first, each with the chain of imports that leads to its package. Settle them with record_reachability.',
  input: z.object({
    limit: z.int().min(1).max(25).default(10),
    cursor: z.string().optional().describe('The next_cursor of the page before'),
  }),
  run({ limit, cursor }, { session }) {
    const { snapshot, problems } = session;
    const none =
      'No alerts are loaded, which is not a clean result. The user can give the server a scanner’s report.';
    const warnings = snapshot.workspace.subjects.some(isAlerts) ? problems : [none, ...problems];
    return { ...openAlerts(snapshot, limit, cursor), warnings: warningsOf(warnings) };
  },
});

const record = z.strictObject({
  finding_key: z.string().max(200),
  execution_context_id: z.string().optional().describe('As listed; leave it out if there is none'),
  subject: z.string().optional().describe('As listed; needed only if several have this key'),
  value: z.boolean().nullable(),
  basis: z.enum(BASES),
  note: z.string().trim().min(1).max(2000).describe('The files and lines that show it'),
});

const recordReachability = defineTool({
  name: 'record_reachability',
  description:
    'Records what you determined for listed alerts, as your evidence for a person to review, and returns their new verdicts. It cannot approve or dismiss anything.',
  input: z.strictObject({
    model: z.string().trim().min(1).max(80).describe('Your exact model id, or "unknown"'),
    basis_procedure_token: z.string().describe('From get_basis_procedure'),
    records: z.array(record).min(1).max(25),
  }),
  writes: true,
  async run({ model, basis_procedure_token: token, records }, { session, file, isMinted }) {
    if (!isMinted(token)) {
      const keys = records.map(({ finding_key: key }) => key).join(', ');
      throw new Refusal(
        'invalid',
        `Nothing was recorded.\n${keys}: this server did not mint the token. Call get_basis_procedure, and send the token that it gives.`,
      );
    }
    const before = session.snapshot;
    const { changed, message } = session.attempt(
      (snapshot) => withAgentRecords(snapshot, records, { model, token }),
      `${model} (agent)`,
    );
    if (!changed) throw new Refusal('invalid', message);
    await file?.save(session).catch((error: unknown) => {
      session.undo();
      throw error;
    });
    const [was, is] = [before, session.snapshot].map((one) => verdictsOfRecords(one, records));
    const unsaved = 'These records end with this server, which was given no --workspace.';
    return {
      recorded: records.map(({ finding_key, execution_context_id }, index) => ({
        finding_key,
        execution_context_id,
        previous_bucket: was?.[index]?.bucket,
        ...is?.[index],
      })),
      saved_to: file?.path,
      warnings: warningsOf(file ? [] : [unsaved]),
    };
  },
});

const scanPackage = defineTool({
  name: 'scan_package',
  description:
    'Scans a skill, a plugin or an MCP server in a folder or an archive, without running it, and gives the verdict with the first findings. A scan is not an approval.',
  input: z.object({ path: z.string().min(1).describe('Under a folder that the server was given') }),
  async run({ path }, desk) {
    const { documents, problems } = await intake(
      toInputs([desk.confine(path)], desk.host),
      desk.host,
    );
    // A baseline or a workspace that came with the package must not excuse its findings.
    const subjects = documents.filter((document) => 'facts' in document);
    if (subjects.length + problems.length === 0)
      throw new Refusal('invalid', 'It holds nothing that can be scanned.');
    const session = desk.scratch();
    addIntake(session, { documents: subjects, problems });
    return summariseScan(session);
  },
});

export const TRIAGE_TOOLS: readonly Tool[] = [listOpenAlerts, recordReachability, scanPackage];
