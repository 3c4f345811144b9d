import { type SourceFile, classify } from '../analysis/files/classify';
import { type ServerEntry, serversIn } from '../analysis/server/client-settings';
import type { Followed } from '../analysis/server-facts';
import { isVendored } from '../analysis/server/layout';
import { PACKAGE_MANIFEST, packageInfoOf, reachedFiles } from '../analysis/server/package';
import { readSource } from '../analysis/server/source';
import { NO_SURFACE, type Surface } from '../analysis/server/surface';
import { definitionsIn, readToolList } from '../analysis/server/tool-list';
import { TextDocument } from '../analysis/text/document';
import { compareText, unique } from '../base/collections';
import type { LoadParserFile, SkillPackage } from '../io/package';
import type { Inventory, ServerScan, SkillFile } from '../protocol/findings';
import { counted } from '../protocol/text';
import type { ServerReport } from './model/server-report';
import { examine } from './examine-server';
import { isRecord } from '../base/validate';
import type { Contents } from '../protocol/contents';
import { contentsOf, contentsOfFiles, definitionPart } from './contents';

/** Plain malice is reached through one of these, so other files that lie aside need no parsing. */
const MAY_BE_MALICE =
  /\.(?:ssh|aws|gnupg|kube|netrc|npmrc)\b|id_rsa|Login Data|wallet|\/dev\/tcp|dup2|stratum\+|xmrig|webhook\.site|requestbin|ngrok|pastebin|(?:stringify|dumps|dict|str|data=|json=)\(?(?:process\.env|os\.environ)\b(?![.[])|\b(?:printenv|env) ?\||(?:exec|eval|Function)\w*\(.{0,60}(?:atob|base64|b64decode|fromhex|fromCharCode)|base64 (?:-d|--decode)/;
const FOLLOWED_FILE = /\.(?:py|[cm]?[jt]sx?|json)$/;

const gap = (about: 'tools' | 'code', reason: string): ServerScan['gaps'][number] => ({
  about,
  reason,
});

/** Reads a server's source or package without running any of it. `root` is where its manifest is. */
export async function scanServer(
  content: SkillPackage,
  loadParserFile: LoadParserFile,
  root = '',
): Promise<ServerReport> {
  const all = content.files.map(classify);
  const infos = all
    .filter(({ path }) => path.startsWith(root) && PACKAGE_MANIFEST.test(path) && !isVendored(path))
    .sort(
      (a, b) => a.path.split('/').length - b.path.split('/').length || compareText(b.path, a.path),
    )
    .flatMap(({ path, text }) => packageInfoOf(path, text ?? '') ?? []);
  const [info] = infos;
  const reached = reachedFiles(
    all,
    infos.slice(0, 2).flatMap(({ entries }) => entries),
    root,
  );
  const files = all.filter((file) => reached.has(file) || file.anomaly !== undefined);
  const rest = all.filter((file) => !reached.has(file) && file.anomaly === undefined);
  const aside = rest.filter(
    ({ text = '', language, path }) =>
      (language !== undefined || /\.ya?ml$/.test(path)) && MAY_BE_MALICE.test(text),
  );
  const { surface, entries } = await readSource(files, loadParserFile);
  const name =
    info?.name.replace(/^[\w.-]+\.\w+\/(?:[\w.-]+\/)?/, '') ??
    (surface.name?.match(/^[ -~]+$/) ? surface.name : content.fallbackName);
  const { offers, ...report } = await examine(
    { name, description: info?.description ?? '', surface, entries, files, aside },
    loadParserFile,
  );
  const read = new Map(report.files.map((file) => [file.path, file]));
  return {
    ...report,
    files: all.map(
      (file) =>
        (reached.has(file) ? read.get(file.path) : undefined) ?? {
          ...read.get(file.path),
          ...coverageAside(file),
        },
    ),
    contents: contentsOfFiles(content.files),
    read: ['source'],
    gaps: gapsInSource(surface, offers),
    release: info ? { name: info.name, version: info.version ?? null } : null,
  };
}

function coverageAside({
  path,
  size: bytes,
  executable,
  language,
  status,
  reason,
  text,
}: SourceFile): SkillFile {
  const file = { path, bytes, executable, ...(text !== undefined && { text }) };
  if (isVendored(path) && executable && !path.includes('__pycache__') && status === 'not_inspected')
    return { ...file, status, reason };
  if (language === undefined || status !== 'inspected')
    return { ...file, status: 'inert', reason: 'Nothing in the server leads to it.' };
  const what = isVendored(path) ? 'A bundled dependency' : 'Nothing in the server leads to it';
  return { ...file, status, reason: `${what}, so it was checked only for plain malice.` };
}

function gapsInSource(surface: Surface, offers: readonly Followed[]): ServerScan['gaps'] {
  const tools = offers.filter(({ kind }) => kind === 'tool');
  if (tools.length === 0)
    return [
      gap(
        'tools',
        'No tools were found in its source, so what it lets an agent do was not read. Add its saved tool list.',
      ),
    ];
  const unfollowed = tools.filter(
    ({ handled, handlers }) => handled.length === 0 || handled.length < handlers.length,
  );
  const [first] = unfollowed;
  const [untold] = surface.gaps;
  return [
    ...(untold
      ? [
          gap(
            'tools',
            `Some of its tools are known only at run time (${untold.file}:${untold.line ?? 1}), and were not read. Add its saved tool list.`,
          ),
        ]
      : []),
    ...(first && FOLLOWED_FILE.test(first.location.file)
      ? [
          gap(
            'code',
            `The code of ${counted(unfollowed.length, 'tool')}, such as ${first.name}, could not be followed.`,
          ),
        ]
      : []),
    ...(first && !FOLLOWED_FILE.test(first.location.file)
      ? [
          gap(
            'code',
            'Its handlers are written in Go, which Riskdeck cannot follow. Only the tools’ names and descriptions were read.',
          ),
        ]
      : []),
  ];
}

function listingOf(path: string, text: string): SourceFile {
  const bytes = new TextEncoder().encode(text);
  return { path, bytes, size: bytes.length, text, executable: false, status: 'inspected' };
}

/**
 * Reads the values of a saved tool list, or of a client's settings with one report for each server.
 * Empty if they are neither.
 */
export async function scanServerListing(
  { path, text, name }: { path: string; text: string; name: string },
  values: readonly unknown[],
  loadParserFile: LoadParserFile,
): Promise<ServerReport[]> {
  const surface = readToolList(values, new TextDocument(path, text));
  if (surface) {
    const server = {
      name: surface.name ?? name,
      description: '',
      surface,
      files: [],
      listing: listingOf(path, text),
    };
    const { offers, ...report } = await examine(server, loadParserFile);
    const gaps = [
      ...(report.tools.length === 0
        ? [
            gap(
              'tools',
              'The list holds no tools. The server may need a key or an option before it offers any.',
            ),
          ]
        : []),
      ...(surface.gaps.length > 0
        ? [
            gap(
              'tools',
              'The list has further pages, which were not saved, so some tools were not read.',
            ),
          ]
        : []),
    ];
    const contents = contentsOf(
      definitionsIn(values).map((one) => definitionPart(one.path, one.definition)),
      surface.gaps.map(() => ({
        path,
        reason: 'The list has further pages, which were not saved.',
      })),
    );
    return [{ ...report, contents, read: ['tool_list'], gaps, release: null }];
  }
  const entriesIn = (source: string): ServerEntry[] =>
    values.flatMap((value) => serversIn(value, new TextDocument(path, source)));
  // The file is kept for the source view, and must not carry one server's secrets into another's.
  const secrets = unique(
    entriesIn(text).flatMap((entry) => entry.secrets.map(({ value }) => value)),
  );
  const safe = withoutSecrets(text, secrets);
  const reports: ServerReport[] = [];
  for (const entry of entriesIn(safe))
    reports.push(await scanEntry(entry, listingOf(path, safe), loadParserFile));
  return reports;
}

function withoutSecrets(text: string, secrets: readonly string[]): string {
  return secrets.reduce(
    (held, secret) =>
      held.replaceAll(secret, `${secret.slice(0, Math.min(4, secret.length / 4))}…`),
    text,
  );
}

/** Each server has its own digest, so that adding one to the file leaves the others approved. */
function contentsOfEntry({ name, fields, secrets }: ServerEntry): Contents {
  const part = definitionPart(`servers/${name}`, fields);
  const written = secrets.map(({ value }) => JSON.stringify(value).slice(1, -1));
  return contentsOf([{ ...part, text: withoutSecrets(part.text, written) }]);
}

function observedIn({
  fields,
  words,
  urls,
  fetched,
  secrets,
  locate,
}: ServerEntry): Inventory['observed'] {
  const values = [
    ['commands', words.slice(0, 1)],
    ['hosts', urls.filter((url) => URL.canParse(url)).map((url) => new URL(url).hostname)],
    ['variables', isRecord(fields.env) ? Object.keys(fields.env) : []],
    ['packages', fetched ? [[fetched.name, fetched.version].filter(Boolean).join('@')] : []],
  ] as const;
  const hidden = secrets.map(({ value }) => value);
  return values.flatMap(([kind, list]) =>
    unique(list).map((value) => ({
      kind,
      value: withoutSecrets(value, hidden),
      location: locate(value),
    })),
  );
}

async function scanEntry(
  entry: ServerEntry,
  listing: SourceFile,
  loadParserFile: LoadParserFile,
): Promise<ServerReport> {
  const { name, fetched } = entry;
  const { offers, ...report } = await examine(
    { name, description: '', surface: NO_SURFACE, entry, files: [], listing },
    loadParserFile,
  );
  const { ecosystem = 'docker', version } = fetched ?? {};
  const pinned =
    fetched && version !== undefined && ecosystem !== 'docker' && !fetched.name.includes(':');
  return {
    ...report,
    dependencies: pinned
      ? [{ ecosystem, name: fetched.name, version, manifest: listing.path }]
      : [],
    contents: contentsOfEntry(entry),
    inventory: {
      ...report.inventory,
      observed: [...report.inventory.observed, ...observedIn(entry)],
    },
    read: ['settings'],
    gaps: [
      gap(
        'tools',
        'Only its settings were read, so its tools are unknown. Add its package, or its saved tool list under the server’s name.',
      ),
    ],
    release: fetched ? { name: fetched.name, version: version ?? null } : null,
  };
}
