// A workspace is stored as a small head and its bulky parts, so that an edit rewrites only the head.
import * as z from 'zod';
import { getOrCreate } from '../../engine/base/collections';
import { jsonChunks } from '../../engine/base/json-chunks';
import { pause } from '../../engine/base/pause';
import { isList, isRecord, validate } from '../../engine/base/validate';
import {
  readSavedWorkspace,
  refuseNewerVersion,
  rescueState,
  SAVED_FORMAT,
  SAVED_VERSION,
  type SessionState,
} from '../../engine/entries/session';

const BULKY = new Set([
  'facts',
  'findingIds',
  'previous',
  'approvedScan',
  'locks',
  'decisions',
  'history',
  'adopted',
  'evidence',
  'kev',
  'epss',
  'aliases',
  'vex',
  'removed',
  'reports',
  'problems',
]);
/** Short enough that a query arriving during a save is not kept waiting. */
const SLICE_MILLISECONDS = 8;
/** A part that reaches this many chunks waits once, so that its first view is drawn before it. */
const LARGE_CHUNKS = 3;
const HEAD_START_MILLISECONDS = 400;

/** Stands for a part that cannot be read. No schema accepts it. */
export const DAMAGED = Symbol();

const shellSchema = z.object({
  fields: z.record(z.string(), z.unknown()),
  /** Field name to the key of the part that holds it. */
  parts: z.record(z.string(), z.string()),
});
type Shell = z.infer<typeof shellSchema>;

const headSchema = z.object({
  version: z.number(),
  revision: z.string(),
  /** Shared by all the revisions since storage was last empty. */
  lineage: z.string().default(''),
  workspace: shellSchema,
  subjects: z.array(shellSchema),
  threat: shellSchema,
  messages: shellSchema.default({ fields: { problems: [] }, parts: {} }),
});

const problemsSchema = z.array(
  z.object({
    source: z.string(),
    level: z.enum(['error', 'warning']),
    message: z.string(),
    namesakes: z.array(z.string()).optional(),
  }),
);

export type Head = z.infer<typeof headSchema>;

export function readHead(value: unknown): Head {
  if (isRecord(value)) refuseNewerVersion(value.version);
  return validate(headSchema, value, 'stored workspace');
}

export function partKeys({ workspace, threat, messages, subjects }: Head): string[] {
  return [workspace, threat, messages, ...subjects].flatMap(({ parts }) => Object.values(parts));
}

/** `crypto.randomUUID` is missing on a host without https. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

const keys = new WeakMap<object, string>();

export function split(
  { workspace: { subjects, ...settings }, threat, problems }: SessionState,
  lineage: string,
): {
  head: Head;
  parts: Map<string, object>;
} {
  const parts = new Map<string, object>();
  const shell = (holder: Readonly<Record<string, unknown>>): Shell => {
    const result: Shell = { fields: {}, parts: {} };
    for (const [name, value] of Object.entries(holder)) {
      if (BULKY.has(name) && (isRecord(value) || (isList(value) && value.length > 0))) {
        const key = getOrCreate(keys, value, randomKey);
        result.parts[name] = key;
        parts.set(key, value);
      } else result.fields[name] = value;
    }
    return result;
  };
  const head = {
    version: SAVED_VERSION,
    revision: randomKey(),
    lineage,
    workspace: shell(settings),
    subjects: subjects.map(shell),
    threat: shell(threat),
    messages: shell({ problems }),
  };
  return { head, parts };
}

export async function encodePart(part: object): Promise<string[]> {
  const chunks: string[] = [];
  let pending = '';
  for (const chunk of jsonChunks(part)) {
    pending += chunk;
    if (pending.length < 65_536) continue;
    chunks.push(pending);
    pending = '';
    if (chunks.length === LARGE_CHUNKS)
      await new Promise((resolve) => setTimeout(resolve, HEAD_START_MILLISECONDS));
    await pause({}, SLICE_MILLISECONDS);
  }
  return [...chunks, pending];
}

export function decodePart(chunks: unknown): unknown {
  try {
    return isList(chunks) ? JSON.parse(chunks.join('')) : DAMAGED;
  } catch {
    return DAMAGED;
  }
}

/** Validates the whole like any other input. `losses` says what had to be left out. */
export function join(
  head: Head,
  values: ReadonlyMap<string, unknown>,
): { state: SessionState; losses: SessionState['problems'] } {
  const fill = ({ fields, parts }: Shell): Record<string, unknown> => ({
    ...fields,
    ...Object.fromEntries(Object.entries(parts).map(([name, key]) => [name, values.get(key)])),
  });
  const [settings, subjects, feeds] = [
    fill(head.workspace),
    head.subjects.map(fill),
    fill(head.threat),
  ];
  const problems = problemsSchema.safeParse(fill(head.messages).problems).data ?? [];
  try {
    const { workspace, threat } = readSavedWorkspace({
      format: SAVED_FORMAT,
      version: head.version,
      workspace: { ...settings, subjects },
      threat: feeds,
    });
    adopt(workspace, head.workspace);
    adopt(threat, head.threat);
    workspace.subjects.forEach((subject, index) => adopt(subject, head.subjects[index]));
    return { state: { workspace, threat, problems }, losses: [] };
  } catch {
    const rescued = rescueState(settings, subjects, feeds);
    return { state: { ...rescued, problems }, losses: rescued.problems };
  }
}

/** Notes which parts are stored already, so that the next save leaves them alone. */
function adopt(holder: Readonly<Record<string, unknown>>, shell: Shell | undefined): void {
  for (const [name, key] of Object.entries(shell?.parts ?? {})) {
    const value = holder[name];
    if (isRecord(value) || isList(value)) keys.set(value, key);
  }
}
