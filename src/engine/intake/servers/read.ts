import { textOf } from '../../analysis/files/text';
import { evidenceIn, isAside } from '../../analysis/server/layout';
import { tryJson, tryToml } from '../../analysis/settings/values';
import { baseName } from '../../base/paths';
import { pause } from '../../base/pause';
import { Refusal } from '../../base/refusal';
import { fileOfBytes, type Member } from '../../io/archives/member';
import { rethrowIfFatal } from '../../io/archives/unpack';
import { nameFrom } from '../../io/formats/name-from';
import { findJson } from '../../io/text/json';
import { tidy } from '../../io/text/wrappers';
import type { ServerReport } from '../../scan/model/server-report';
import { serverFactsOf } from '../../subjects/server/scanned/facts';
import { isAgentSettings } from '../agent-settings';
import { type Collect, type Job, scanInOrder, sizeOf } from '../in-order';
import { nameOf, type Place, warnOfLostFiles, within, withoutBytes } from '../place';
import { loadSkillFiles } from '../skill-files';
import { serverFolders } from './roots';

/** Inside a folder, other files that name servers are mostly examples. */
const SETTINGS_FILE =
  /(?:^|[/.])(?:mcp|mcp_config|\w*mcp_settings|claude_desktop_config|claude|settings)\.json$|\/config\.toml$/;
/** A scanner's report may have been left at the top of the source, or one folder down. */
const MAY_BE_REPORT = /^(?:[^/]+\/)?[^/]+\.(?:json|jsonl|sarif|csv|ya?ml)(?:\.gz)?$/i;

function add(report: ServerReport, { source, harvest, allowance }: Place): void {
  harvest.add({
    source,
    kind: 'mcp_server',
    facts: serverFactsOf(allowance.apply(report), source),
  });
}

async function begin(members: readonly Member[], root: string, place: Place): Promise<Collect> {
  const { enclosure, harvest, options, pool } = place;
  harvest.noteServer();
  const files = await loadSkillFiles(members, enclosure, options);
  const { report } = await pool.submit(sizeOf(files), (scanner) =>
    scanner.server({ fallbackName: nameOf(place, 'server'), files }, root),
  );
  const listed = withoutBytes(files);
  return async () => {
    warnOfLostFiles(listed, place);
    add(await report, place);
  };
}

/**
 * Scans the servers among some files, and returns the paths that need no further reading. The files
 * that are not `free` are a plugin's, and a server further down in a plugin is only a part of it.
 */
export async function readServers(
  given: readonly Member[],
  free: ReadonlySet<Member>,
  place: Place,
): Promise<Set<string>> {
  const { enclosure, harvest, options } = place;
  // An archive's limit counts every inflation, so each member is read once.
  const members = given.map((member): Member => {
    let bytes: Promise<Uint8Array> | undefined;
    return { ...member, read: () => (bytes ??= member.read()) };
  });
  const found = await serverFolders(members, async (member) => {
    await pause(options);
    return member.read().then(textOf, (error: unknown) => {
      rethrowIfFatal(error, enclosure, options);
      return '';
    });
  });
  const unclaimed = [...free].map(({ path }) => path);
  const folders = found.filter(
    ({ root }) => root.split('/').length <= 2 || unclaimed.some((path) => path.startsWith(root)),
  );
  const jobs = folders.map(({ root, prefix, members: own }): Job => {
    const folder = within(place, root);
    const inside = own.map((member) =>
      member.path.startsWith(prefix)
        ? { ...member, path: member.path.slice(prefix.length) }
        : member,
    );
    return {
      name: nameOf(folder, 'server'),
      bytes: sizeOf(own),
      begin: () => begin(inside, root.slice(prefix.length), folder),
      fail: (error) => harvest.fail(folder.source, error),
    };
  });
  await scanInOrder(jobs, place);
  const done = new Set<string>();
  for (const { prefix, members: own } of folders) {
    for (const { path } of own) {
      const inner = path.slice(prefix.length);
      if (!MAY_BE_REPORT.test(inner) || isAside(inner) || isAgentSettings(inner)) done.add(path);
    }
  }
  return done;
}

function valuesIn(text: string): unknown[] {
  const whole = tryJson(text) ?? (/^\s*\[{1,2}[\w"]/m.test(text) ? tryToml(text) : undefined);
  if (whole !== undefined) return [whole];
  try {
    // A reply over HTTP is saved as events, and one from a terminal may stand among other lines.
    return [...findJson(tidy(text).replace(/^data: ?/gm, ''), () => undefined).values];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** Reads one file as a server's code, a tool list or a client's settings. False if it is none of them. */
export async function readServerText(text: string, place: Place): Promise<boolean> {
  const { source, harvest, options } = place;
  const file = baseName(source);
  const isAlone = source === harvest.source;
  const isCode = !/^\s*[{[]/.test(text) && evidenceIn(text) !== undefined;
  if (isCode && isAlone && !/\.(?:md|toml|ya?ml)$/i.test(file)) {
    const guessed = /^package \w+$/m.test(text)
      ? 'go'
      : /^\s*(?:async )?def \w+\(/m.test(text)
        ? 'py'
        : 'ts';
    const bytes = new TextEncoder().encode(text);
    const path = /\.(?!txt$)\w{1,4}$/.test(file) ? file : `server.${guessed}`;
    const member = fileOfBytes(path, bytes);
    const collect = await begin([member], '', place);
    await collect();
    return true;
  }
  const isListed =
    SETTINGS_FILE.test(source) ||
    (text.includes('"inputSchema"') && !isAside(source.slice(harvest.source.length)));
  // What comes with a server's source is its author's, and not the user's.
  if (!isAlone && (harvest.holdsServer || !isListed)) return false;
  const { scanServerListing } = await import('../../scan/scan-server');
  const name = nameFrom(source).replace(/[._-](?:tools?(?:[._-]list)?)$/i, '');
  const reports = await scanServerListing(
    { path: file, text, name },
    valuesIn(text),
    options.loadParserFile,
  );
  for (const report of reports) add(report, place);
  return reports.length > 0;
}
