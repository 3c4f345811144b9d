import { inMebibytes, LIMITS } from '../base/limits';
import { baseName } from '../base/paths';
import { pause } from '../base/pause';
import { Refusal } from '../base/refusal';
import { messageOf } from '../protocol/text';
import { reportTooLarge } from '../io/archives/gzip';
import { fileOfBytes, type Member } from '../io/archives/member';
import { explainUnsupported, OFFICE_DOCUMENT } from '../io/archives/signatures';
import { rethrowIfFatal, unpack } from '../io/archives/unpack';
import { isAgentSettings, warnOfUnreadSettings } from './agent-settings';
import { failure, Harvest } from './harvest';
import { isSkillManifest, mayHoldPlugins } from '../scan/targets/roots';
import { scanInOrder, sizeOf } from './in-order';
import { TextAllowance } from './kept-text';
import { divide } from './layout';
import { type Place, within } from './place';
import type { Input, InputFile, IntakeOptions } from './model';
import { ScanPool } from './pool';
import { planSkillScans, scanOneSkill } from './skills';
import { readText } from './read-text';
import { WHAT_IS_READ } from './values';
import type { IntakeResult } from '../workspace/adding/documents';

const CODE_NAME =
  /\.(?:py[cw]?|[cm]?[jt]s|[jt]sx|(?:ba|z|k)?sh|psm?1|bat|cmd|vbs|rb|php|pl|lua|go|rs|java|cs|c|cpp|exe|dll|so|dylib)$|(?:^|\/)hooks\.json$/i;
// Documents quote reports as examples, so inside a folder or archive they are not searched for one.
const PROSE_OR_MEDIA_NAME =
  /\.(?:mdx?|markdown|rst|html?|css|svg|png|jpe?g|gif|webp|ico|pdf|ttf|woff2?|docx|xlsx|pptx)$/i;
// Nor are a build service's workflows, which can be long and may embed any JSON.
const WORKFLOW = /(?:^|\/)\.github\/workflows\/[^/]+\.ya?ml$/;
const TOOL_FOLDER = /(?:^|\/)(?:\.git|node_modules)\/|(?:^|\/)\._[^/]*$/;
const HEAD_LENGTH = 4096;
const SMALL_INPUT_BYTES = 1_000_000;
const INPUTS_PER_HELPER = 6;
const PLUGIN_FILE = /^(?:plugin|gemini-extension|hooks|monitors)\.json$/;
const MAY_BE_SERVER =
  /mcp|modelcontextprotocol|tools\/call|"(?:tools|servers|command|url|input_?schema)"/i;
const TOP_PACKAGE = /^(?:[^/]+\/)?(?:package\.json|manifest\.json|pyproject\.toml|go\.mod)$/;
const BARE_VALUE = /^\s*(?:\[\s*\]|null)\s*$/;

/** Turns files, folders and archives into documents. Rejects only when cancelled. */
export async function intake(
  inputs: readonly Input[],
  options: IntakeOptions,
): Promise<IntakeResult> {
  const pool = new ScanPool(options);
  const close = (): void => pool.close();
  options.signal?.addEventListener('abort', close);
  const results = await readAll(inputs, options, pool).finally(() => {
    options.signal?.removeEventListener('abort', close);
    close();
  });
  // The engine keeps the subject of its last match alive, and that may be a whole file.
  /^/.test('');
  return {
    documents: results.flatMap((result) => result.documents),
    problems: results.flatMap((result) => result.problems),
  };
}

async function readAll(
  inputs: readonly Input[],
  options: IntakeOptions,
  pool: ScanPool,
): Promise<IntakeResult[]> {
  const shared = {
    allowance: new TextAllowance(options.keptText),
    pool,
    isOneOfMany: inputs.length > 1,
    options,
  };
  const results: Promise<IntakeResult>[] = [];
  for (const [done, input] of inputs.entries()) {
    const source = input.kind === 'file' ? input.file.path : input.path;
    options.onProgress?.({ label: `Reading ${baseName(source)}`, done, total: inputs.length });
    await pause(options);
    const place = { ...shared, source, enclosure: null, harvest: new Harvest(source) };
    const read =
      input.kind === 'file' ? readFile(input.file, place) : readBundle(input.files, place);
    results.push(
      read
        .then(() => place.harvest.finish())
        .catch((error: unknown) => ({ documents: [], problems: [failure(source, error)] })),
    );
    // Small inputs overlap, so that helpers have work when each holds a single skill.
    const size = sizeOf(input.kind === 'file' ? [input.file] : input.files);
    await results[size > SMALL_INPUT_BYTES ? done : done - pool.size * INPUTS_PER_HELPER];
  }
  const all = await Promise.all(results);
  options.signal?.throwIfAborted();
  return all;
}

async function readFile(file: InputFile, place: Place): Promise<void> {
  const { source, harvest } = place;
  const content = await unpack(await readBytes(file), place.enclosure, place.options);
  if (content.kind === 'archive') {
    return readBundle(content.members, { ...place, enclosure: content.enclosure });
  }
  const { bytes } = content;
  if (bytes.length > LIMITS.reportBytes) throw reportTooLarge();
  if (bytes.length > 0 && isSkillManifest(file.path)) return scanManifest(bytes, place);
  if (source === harvest.source && baseName(file.path) === 'marketplace.json') {
    return readBundle([fileOfBytes('marketplace.json', bytes)], place);
  }
  if (source === harvest.source && PLUGIN_FILE.test(baseName(file.path))) {
    throw new Refusal(
      'unsupported',
      'This is one file of a plugin, and says little of what it runs. Add the plugin’s whole folder, or a zip of it.',
    );
  }

  const unsupported = explainUnsupported(bytes);
  if (unsupported) throw new Refusal('unsupported', unsupported);
  const text = (await import('../io/text/decode')).decodeText(bytes);
  if (text.slice(0, HEAD_LENGTH).includes('\0')) {
    throw new Refusal(
      'unrecognised',
      `This is neither text nor an archive: it holds NUL bytes. ${WHAT_IS_READ}`,
    );
  }
  const asServer = async (): Promise<boolean> =>
    MAY_BE_SERVER.test(text) && (await import('./servers/read')).readServerText(text, place);
  if (CODE_NAME.test(file.path) && (await asServer())) return;
  const context = { source, warn: (message: string) => harvest.warn(source, message) };
  const read = await readText(text, context).catch(async (error: unknown) => {
    // These need the scanner, which is loaded only once no report's format has claimed the text.
    if (error instanceof Refusal && error.code !== 'limit' && (await asServer())) return [];
    throw error;
  });
  if (Array.isArray(read)) {
    for (const document of read) harvest.add(document, BARE_VALUE.test(text));
  } else if (source === harvest.source) {
    // Only when given by itself: in a repository, many other files have such front matter.
    await scanManifest(new TextEncoder().encode(read.skillManifest), place);
  }
}

async function readBytes(file: InputFile): Promise<Uint8Array> {
  if (file.size > LIMITS.archiveBytes) {
    throw new Refusal(
      'limit',
      `This file is too large: the limit is ${inMebibytes(LIMITS.reportBytes)} for a report and ${inMebibytes(LIMITS.archiveBytes)} for an archive. Split it.`,
    );
  }
  try {
    return await file.read();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('not_allowed', `This file could not be opened: ${messageOf(error)}`);
  }
}

async function readBundle(members: readonly Member[], place: Place): Promise<void> {
  const { enclosure, harvest, options } = place;
  const divided = divide(members);
  if (divided.skills.length === 0 && members.some(({ path }) => path === '[Content_Types].xml')) {
    throw new Refusal('unrecognised', OFFICE_DOCUMENT);
  }
  const scans = planSkillScans(divided.skills, place);
  let { loose } = divided;
  if (mayHoldPlugins(members.map(({ path }) => path))) {
    const { readPlugins } = await import('./plugins/read');
    const read = await readPlugins(members, divided, scans, place);
    for (const document of read.documents) harvest.add(document);
    loose = read.loose;
  } else {
    await scanInOrder(scans.jobs, place);
    for (const [prefix, facts] of scans.reports)
      harvest.add({ source: within(place, prefix).source, kind: 'skill', facts });
  }

  // A repository may be a plugin and also the package of the server that the plugin starts.
  const unclaimed = divided.loose.some(({ path }) => TOP_PACKAGE.test(path))
    ? divided.loose
    : loose;
  if (unclaimed.some(({ path }) => CODE_NAME.test(path) || TOP_PACKAGE.test(path))) {
    const done = await (
      await import('./servers/read')
    ).readServers(unclaimed, new Set(loose), place);
    loose = loose.filter(({ path }) => !done.has(path));
  }

  for (const [done, member] of loose.entries()) {
    const file = within(place, member.path);
    if (member.anomaly === 'escaping_path') {
      harvest.warn(file.source, 'This name points outside the archive. Do not unpack the archive.');
    }
    if (member.linkTarget !== undefined || TOOL_FOLDER.test(member.path)) continue;
    if (CODE_NAME.test(member.path)) harvest.noteUnscannedCode(file.source);
    else if (!PROSE_OR_MEDIA_NAME.test(member.path) && !WORKFLOW.test(member.path)) {
      options.onProgress?.({
        label: `Reading ${baseName(member.path)}`,
        done,
        total: loose.length,
      });
      await pause(options);
      try {
        await readFile(member, file);
      } catch (error) {
        rethrowIfFatal(error, enclosure, options);
        harvest.failMember(file.source, error);
      }
    }
  }
  for (const member of loose) {
    if (isAgentSettings(member.path) && !TOOL_FOLDER.test(member.path))
      await warnOfUnreadSettings(member, within(place, member.path));
  }
}

async function scanManifest(bytes: Uint8Array, place: Place): Promise<void> {
  const facts = await scanOneSkill([fileOfBytes('SKILL.md', bytes)], place);
  place.harvest.add({ source: place.source, kind: 'skill', facts });
}
