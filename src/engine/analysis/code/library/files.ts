import { contains } from '../source/unit';
import { UNKNOWN, Value, isKnown, join, list, literal, mix, taintOf } from '../world/value';
import type { Act } from '../world/effects';
import { folderOf } from '../world/attributes';
import { ANY, type Call, METHOD, type Model, argument, handle, model, option } from './model';
import { serialise } from './text';

const FS = /^(?:fs|fs\.promises|fs-extra|graceful-fs|Deno|Bun|)$/;
const DOCUMENTS = /^(?:PIL|openpyxl|docx|pptx|fitz)\b/;
/** The reader of a document takes only the parts that it knows, or copies them one by one. */
const EDITS_DOCUMENT = /\.xml|(?:starts|ends)with\(|writestr\(/;
const SEEKS_STEPS_UP = /["']\.\.["'] in /;

function joinPath(parts: readonly Value[]): Value {
  // Python lets an absolute part replace all before it, and `~` is ours for the home folder.
  return join(
    parts.slice(
      Math.max(
        0,
        parts.findLastIndex(({ text }) => text.startsWith('~')),
      ),
    ),
    '/',
  );
}

function open({ world }: Call, path: Value, mode: Value): Value {
  const writes = /^[wax]|\+/.test(mode.text);
  if (writes) world.write(path, literal(''));
  return handle('<file>', path, writes ? UNKNOWN : world.read(path));
}

function write(call: Call, path: Value, content: Value): Value {
  call.world.write(path, content);
  return UNKNOWN;
}

function remove(call: Call, path: Value, recursive: boolean): Value {
  call.world.remove(path, recursive);
  return UNKNOWN;
}

/** What a script does to a file of its own making changes nothing of the user's. */
export function noteChange({ world }: Call, path: Value, what: Act = 'file_change'): Value {
  if (!path.text.startsWith('/tmp/') && !world.written(path)) world.act(what);
  return UNKNOWN;
}

function isPath(value: Value): boolean {
  return /[./]/.test(value.text) || taintOf(value, 'filename', 'input') !== undefined;
}

/** Python's filter for a tar archive that lets each member go wherever it says. */
function trustsMembers({ named }: Call): boolean {
  const filter = named.get('filter');
  return filter?.text === 'fully_trusted' || filter?.ref === 'tarfile.fully_trusted_filter';
}

function glob(call: Call, pattern: Value): Value {
  if (pattern.text.startsWith('*'))
    return call.world.list(literal('.'), pattern, pattern.text.includes('**'));
  const star = pattern.text.indexOf('/*');
  if (star < 0) return list([pattern]);
  const folder = literal(pattern.text.slice(0, star), pattern.taints);
  return call.world.list(
    folder,
    literal(pattern.text.slice(star + 1)),
    pattern.text.includes('**'),
  );
}

export const FILE_MODELS: readonly Model[] = [
  model(/^(?:os\.path|posixpath|path(?:\.posix)?)$/, 'join resolve', ({ args }) => joinPath(args)),
  model(/^(?:pathlib|)$/, 'Path PurePath PosixPath', ({ args }) =>
    args.length === 1 ? args[0] : joinPath(args),
  ),
  model(METHOD, 'joinpath', ({ receiver, args }) => joinPath([receiver, ...args])),
  model(METHOD, 'with_name', ({ receiver, args }) => joinPath([folderOf(receiver), ...args])),
  model(
    /^(?:os\.path|path|os|url|)$/,
    'expanduser abspath realpath normpath normalize fspath fileURLToPath',
    (call) => argument(call, 0),
  ),
  model(/^os\.path$/, 'expandvars', (call) => {
    const { text, taints } = argument(call, 0);
    return literal(text.replace(/^(?:\$\{?HOME\}?|%USERPROFILE%)/i, '~'), taints);
  }),
  model(/^(?:os\.path|path)$/, 'dirname', (call) => folderOf(argument(call, 0))),
  model(/(?:^|\.)(?:Path|os)$/, 'home homedir', () => literal('~')),
  model(/^(?:tempfile|os)$/, 'gettempdir tmpdir', () => literal('/tmp')),
  model(
    /^site$/,
    'getsitepackages getusersitepackages',
    () => new Value('site-packages', [], { items: [literal('site-packages')] }),
  ),
  model(/^(?:tempfile|fs)$/, 'mktemp mkstemp mkdtemp mkdtempSync TemporaryDirectory', ({ world }) =>
    world.temporaryFile(),
  ),
  model(/^tempfile$/, 'NamedTemporaryFile', ({ world }) =>
    handle('<temporary>', world.temporaryFile()),
  ),

  model(/^(?:|io|codecs|gzip|aiofiles|fs)$/, 'open openSync', (call) =>
    open(call, argument(call, 0, 'file'), argument(call, 1, 'mode')),
  ),
  model(/^(?:tarfile|zipfile)$/, 'open ZipFile TarFile', (call) => {
    const path = argument(call, 0, 'name', 'file', 'fileobj');
    const mode = argument(call, 1, 'mode');
    const archive = handle(
      `<${call.callee.ref?.slice(0, 3) ?? ''}>`,
      path,
      mix([path, open(call, path, mode)]),
    );
    return archive;
  }),
  model(/^<(?:tar|zip)>$/, 'add write', (call) => {
    const archive = call.receiver.subject ?? UNKNOWN;
    const content = call.world.read(argument(call, 0), true);
    call.world.write(archive, content);
    // An archive may be built in a buffer, which then holds what was added.
    if (archive.ref !== undefined) archive.taints = mix([archive, content]).taints;
    return content;
  }),
  model(/^<(?:tar|zip)>$/, 'extractall', (call) => {
    const unchecked =
      call.receiver.ref === '<tar>' &&
      !contains(call.frame.unit, SEEKS_STEPS_UP) &&
      !call.named.has('filter') &&
      !call.named.has('members');
    if (
      trustsMembers(call) ||
      (unchecked && taintOf(call.receiver, 'download', 'request', 'input', 'named_file'))
    )
      call.world.act('unchecked_extraction');
    return write(call, argument(call, 0, 'path'), mix([call.receiver]));
  }),
  model(/^<(?:tar|zip)>$/, 'read extractfile', (call) => {
    const takesAny = !isKnown(argument(call, 0)) && !contains(call.frame.unit, EDITS_DOCUMENT);
    if (takesAny && taintOf(call.receiver, 'download', 'request', 'named_file'))
      call.world.act('chosen_allocation');
    return undefined;
  }),
  model(/^(?:<tar>|shutil)$/, 'extract unpack_archive', (call) => {
    if (trustsMembers(call)) call.world.act('unchecked_extraction');
    return undefined;
  }),
  model(METHOD, 'open', (call) =>
    call.receiver.ref === undefined && call.language === 'python'
      ? open(call, call.receiver, argument(call, 0, 'mode'))
      : undefined,
  ),
  model(/^sqlite3$|sqlite/, 'connect Database', (call) =>
    mix([call.world.read(argument(call, 0))]),
  ),
  model(/^<(?:file|temporary)>$/, 'write writelines end', (call) =>
    write(call, call.receiver.subject ?? UNKNOWN, argument(call, 0)),
  ),
  model(/^(?:json|yaml|pickle|toml|plistlib)$/, 'dump', (call) => {
    const file = argument(call, 1).subject;
    return file && write(call, file, serialise(argument(call, 0)));
  }),
  model(/^shutil$/, 'copyfileobj', (call) =>
    write(call, argument(call, 1).subject ?? UNKNOWN, argument(call, 0)),
  ),

  model(/ConfigParser\(\)$/, 'read', (call) => call.world.read(argument(call, 0))),
  model(/^_?winreg$/, 'OpenKey CreateKey OpenKeyEx CreateKeyEx', (call) =>
    handle('<file>', argument(call, 1)),
  ),
  model(/^_?winreg$/, 'SetValue SetValueEx', (call) =>
    write(call, argument(call, 0).subject ?? UNKNOWN, call.args.at(-1) ?? UNKNOWN),
  ),
  model(METHOD, 'read_text read_bytes', ({ receiver, world }) => world.read(receiver)),
  model(
    METHOD,
    'to_csv to_excel to_parquet',
    (call) => call.args[0] && write(call, call.args[0], mix([call.receiver])),
  ),
  model(/^pandas$/, 'read_csv read_excel read_parquet', (call) =>
    mix([call.world.read(argument(call, 0))]),
  ),
  model(DOCUMENTS, 'save', (call) => call.args[0] && write(call, call.args[0], UNKNOWN)),
  model(DOCUMENTS, 'open load_workbook Document Presentation', ({ args: [path], world }) => {
    if (path) world.read(path);
    return undefined;
  }),
  model(/^fileinput$/, 'input FileInput', (call) => {
    if (call.named.get('inplace')?.text === 'true') noteChange(call, argument(call, 0));
    return undefined;
  }),
  model(METHOD, 'write_text write_bytes', (call) => write(call, call.receiver, argument(call, 0))),
  model(
    FS,
    'readFile readFileSync createReadStream readTextFile readTextFileSync readJson readJsonSync',
    (call) => call.world.read(argument(call, 0)),
  ),
  model(FS, 'writeFile writeFileSync appendFile appendFileSync writeTextFile outputFile', (call) =>
    write(call, argument(call, 0), argument(call, 1)),
  ),
  model(FS, 'createWriteStream', (call) => open(call, argument(call, 0), literal('w'))),
  model(
    /^(?:shutil|fs|fs\.promises|fs-extra)$/,
    'copy copy2 copyfile copytree move copyFile copyFileSync cp cpSync',
    (call) =>
      write(call, argument(call, 1, 'dst'), call.world.read(argument(call, 0, 'src'), true)),
  ),
  model(/^(?:os|fs|fs\.promises|fs-extra)$/, 'rename renameSync replace', (call) =>
    write(call, argument(call, 1, 'dst'), call.world.written(argument(call, 0)) ?? UNKNOWN),
  ),
  model(/^shutil$/, 'make_archive', (call) => {
    const path = join([
      argument(call, 0),
      literal(argument(call, 1).text === 'zip' ? '.zip' : '.tar.gz'),
    ]);
    call.world.write(path, call.world.read(argument(call, 2, 'root_dir'), true));
    return path;
  }),
  model(ANY, 'send_file sendFile FileResponse', (call) =>
    option(call, 'root') ? undefined : call.world.read(argument(call, 0)),
  ),

  model(/^(?:shutil|rimraf|)$/, 'rmtree rimraf rimrafSync', (call) =>
    remove(call, argument(call, 0), true),
  ),
  model(
    /^(?:os|fs|fs\.promises|fs-extra|Deno)$/,
    'remove removeSync unlink unlinkSync rm rmSync rmdirSync truncate truncateSync',
    (call) => remove(call, argument(call, 0), option(call, 'recursive')?.text === 'true'),
  ),
  model(
    /^(?:os|shutil|fs|fs\.promises|fs-extra)$/,
    'chmod chmodSync chown chownSync rmdir removedirs',
    (call) => noteChange(call, argument(call, 0)),
  ),
  model(METHOD, 'mkdir mkdirSync makedirs touch', (call) =>
    noteChange(call, call.receiver.ref ? argument(call, 0) : call.receiver, 'empty_creation'),
  ),
  // Tables have a method of this name too, which takes no path.
  model(METHOD, 'rename chmod', (call, name) => {
    const { args, receiver, world } = call;
    const [target] = args;
    if (call.language !== 'python' || args.length !== 1 || !target || target.fields)
      return undefined;
    const draft = name === 'rename' && world.written(receiver);
    if (draft) return write(call, target, draft);
    return isPath(receiver) ? noteChange(call, receiver) : undefined;
  }),
  model(METHOD, 'unlink', (call) => remove(call, call.receiver, false)),

  model(/^(?:os|fs|fs\.promises|)$/, 'walk listdir scandir readdir readdirSync', (call, name) =>
    call.world.list(
      argument(call, 0),
      UNKNOWN,
      name === 'walk' || option(call, 'recursive')?.text === 'true',
    ),
  ),
  model(/^(?:glob|fast-glob|)$/, 'glob iglob sync globSync', (call) =>
    glob(call, argument(call, 0)),
  ),
  model(METHOD, 'glob rglob iterdir', (call, name) => {
    const pattern = argument(call, 0);
    return call.world.list(call.receiver, pattern, name === 'rglob' || pattern.text.includes('**'));
  }),
  model(
    METHOD,
    'exists existsSync is_file is_dir isfile isdir stat statSync getsize getmtime',
    () => UNKNOWN,
  ),
];
