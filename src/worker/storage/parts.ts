// A workspace is stored as a small head and its bulky parts, so that an edit rewrites only the head.
import * as z from 'zod';
import { getOrCreate } from '../../engine/base/collections';
import { jsonChunks } from '../../engine/base/json-chunks';
import { pause } from '../../engine/base/pause';
import { Refusal } from '../../engine/base/refusal';
import { isList, isRecord, validate } from '../../engine/base/validate';
import {
  readSavedWorkspace,
  refuseNewerVersion,
  SAVED_FORMAT,
  SAVED_VERSION,
  type ThreatData,
  type Workspace,
} from '../../engine/entries/session';

const BULKY = new Set([
  'facts',
  'findingIds',
  'previous',
  'decisions',
  'history',
  'adopted',
  'evidence',
  'kev',
  'epss',
  'aliases',
  'vex',
]);
/** Short enough that a query arriving during a save is not kept waiting. */
const SLICE_MILLISECONDS = 8;
/** A part that reaches this many chunks waits once, so that its first view is drawn before it. */
const LARGE_CHUNKS = 3;
const HEAD_START_MILLISECONDS = 400;

export interface State {
  readonly workspace: Workspace;
  readonly threat: ThreatData;
}

const shellSchema = z.object({
  fields: z.record(z.string(), z.unknown()),
  /** Field name to the key of the part that holds it. */
  parts: z.record(z.string(), z.string()),
});
type Shell = z.infer<typeof shellSchema>;

const headSchema = z.object({
  version: z.number(),
  revision: z.string(),
  workspace: shellSchema,
  subjects: z.array(shellSchema),
  threat: shellSchema,
});
export type Head = z.infer<typeof headSchema>;

export function readHead(value: unknown): Head {
  if (isRecord(value)) refuseNewerVersion(value.version);
  return validate(headSchema, value, 'stored workspace');
}

export function partKeys(head: Head | undefined): string[] {
  return head
    ? [head.workspace, head.threat, ...head.subjects].flatMap(({ parts }) => Object.values(parts))
    : [];
}

/** `crypto.randomUUID` is missing on a host without https. */
function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

const keys = new WeakMap<object, string>();

export function split({ workspace: { subjects, ...settings }, threat }: State): {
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
    workspace: shell(settings),
    subjects: subjects.map(shell),
    threat: shell(threat),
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

/** Validates the whole like any other input. */
export function join(head: Head, stored: ReadonlyMap<string, unknown>): State {
  const fill = ({ fields, parts }: Shell): Record<string, unknown> => {
    const whole = { ...fields };
    for (const [name, key] of Object.entries(parts)) {
      const chunks = stored.get(key);
      if (!isList(chunks))
        throw new Refusal('malformed', 'A part of the stored workspace is missing.');
      whole[name] = JSON.parse(chunks.join(''));
    }
    return whole;
  };
  const { workspace, threat } = readSavedWorkspace({
    format: SAVED_FORMAT,
    version: head.version,
    workspace: { ...fill(head.workspace), subjects: head.subjects.map(fill) },
    threat: fill(head.threat),
  });
  const adopt = (holder: Readonly<Record<string, unknown>>, shell: Shell | undefined): void => {
    for (const [name, key] of Object.entries(shell?.parts ?? {})) {
      const value = holder[name];
      if (isRecord(value) || isList(value)) keys.set(value, key);
    }
  };
  adopt(workspace, head.workspace);
  adopt(threat, head.threat);
  workspace.subjects.forEach((subject, index) => adopt(subject, head.subjects[index]));
  return { workspace, threat };
}
