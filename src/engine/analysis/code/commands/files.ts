import { decode, encode } from '../world/encodings';
import { reversed } from '../world/operations';
import { EMPTY, HOLE, UNKNOWN, Value, cleansed, join, literal, mix, taintOf } from '../world/value';
import { TRANSCRIPT, folderOf } from '../world/attributes';
import { SQL } from '../world/operations';
import { isPersonalTree } from '../world/places';
import { SECRET_WORDS, SOUGHT_SECRET, isPlainField, isSecretName } from '../world/secrets';
import { type Command, type Program, parseArguments, program } from './command';
import { baseName } from '../../files/paths';
import { runCommand } from './run';

/** What a filter reads: its files, or else its standard input. */
function contentOf({ input, world }: Command, paths: readonly Value[], recursive = false): Value {
  if (paths.length === 0) return input;
  return join(paths.map((path) => (path.text === '-' ? input : world.read(path, recursive))));
}

function unlimited(command: Command, paths: readonly Value[]): Value {
  const content = contentOf(command, paths);
  const endless = paths.some(({ text }) => /^\/dev\/(?:zero|u?random)$/.test(text));
  return endless ? mix([content, command.world.source('stream', 'an endless stream')]) : content;
}

/** grep, sed, awk and jq, whose first operand is a pattern or a script. */
function filter(command: Command): Value {
  const { program: name, world } = command;
  const options = parseArguments(
    command.args,
    name === 'jq'
      ? ''
      : '-e -f -A -B -C -m --include --exclude --exclude-dir' + (name === 'awk' ? ' -F -v' : ''),
  );
  const [script = EMPTY, ...paths] = [...options.valuesOf('-e').slice(0, 1), ...options.operands];
  if (name === 'jq' && options.has('--arg', '--argjson', '-n'))
    return mix([command.input, ...command.args]);
  if (script.text.includes('transcript_path')) return literal(TRANSCRIPT);
  const searches = /grep|rg/.test(name);
  if (searches && options.has('-q', '-c')) return EMPTY;
  const content = mix([contentOf(command, paths, name === 'rg' || options.has('-r', '-R'))]);
  if (name === 'sed' && options.has('-i', '--in-place')) {
    for (const path of paths) world.write(path, script);
    return EMPTY;
  }
  if (name === 'sed' && /^s(.)=\.\*\1[^&\\]*$/.test(script.text))
    return cleansed(content, ['environment', 'dotenv']);
  if (name === 'jq' && isPlainField(/^[\w.[\]]*\.(\w+)$/.exec(script.text)?.[1] ?? ''))
    return cleansed(content, ['credentials']);
  if (!searches || options.has('-v'))
    return name === 'jq' ? mix([content, cleansed(script, ['place'])]) : content;
  if (taintOf(content, 'harvest')) for (const path of paths) world.list(path, script, true);
  else if (options.has('-r', '-R') && !options.has('-l') && SOUGHT_SECRET.test(script.text))
    return mix([content, world.siftedSecrets()]);
  // The headings of a file of logins are only the names of its profiles.
  if (/^\^?\\\[/.test(script.text) && !options.has('-A', '-C'))
    return cleansed(content, ['credentials']);
  // Picking one variable, or one program's variables, is not taking them all.
  const picked = /^\^?([A-Za-z]+_\w+)=?$/.exec(script.text)?.[1];
  const narrowed = cleansed(content, ['environment', 'dotenv']);
  if (
    picked !== undefined &&
    isSecretName(picked) &&
    !/^api_key$/i.test(picked) &&
    taintOf(content, 'environment', 'dotenv')
  ) {
    return mix([narrowed, world.variable(picked)]);
  }
  return SECRET_WORDS.test(script.text) || script.text.length < 3 ? content : narrowed;
}

function archive(command: Command): Value {
  const { args, program: name, world } = command;
  const [first = EMPTY, ...rest] = args;
  const dashed =
    name === 'tar' && /^\w+$/.test(first.text) ? [literal(`-${first.text}`), ...rest] : args;
  const options = parseArguments(dashed, name === 'tar' ? '-f --file -C -T --exclude' : '-d -x -P');
  const [file] = name === 'tar' ? options.valuesOf('-f', '--file') : options.operands;
  const members = options.operands.slice(name === 'tar' ? 0 : 1);
  const [folder] = options.valuesOf('-C', '-d');
  if (name === 'unzip' || (name === 'tar' && !options.has('-c', '-r', '--create'))) {
    const content = mix([contentOf(command, file ? [file] : [])]);
    if (folder) world.write(folder, content);
    return folder ? EMPTY : content;
  }
  const paths = members.map((member) => (folder ? join([folder, member], '/') : member));
  const listed = options.has('-T') || first.text === '-@' ? [command.input] : [];
  const content = mix([contentOf(command, [...paths, ...listed], true)]);
  if (!file || file.text === '-') return content;
  world.write(file, content);
  return EMPTY;
}

function find({ args, world }: Command): Value {
  const end = args.findIndex(({ text }) => /^[-(!]/.test(text));
  const roots = args.slice(0, end < 0 ? args.length : end).slice(0, 16);
  const names = args.filter((_, index) => /^-i?(?:name|path)$/.test(args[index - 1]?.text ?? ''));
  const pattern = names.length > 0 ? join(names, ' ') : UNKNOWN;
  const found = roots.map((root) => world.list(root, pattern, true));
  const paths = new Value(
    found.length === 1 && names.length < 2 ? join(found).text : HOLE,
    mix([...found, ...names]).taints,
  );
  const action = args.findIndex(({ text }) => /^-exec(?:dir)?$/.test(text));
  if (args.some(({ text }) => text === '-delete')) {
    const unfiltered = roots.filter((root) => names.length === 0 && isPersonalTree(root.text));
    for (const path of unfiltered.length > 0 ? unfiltered : [paths]) world.remove(path, true);
  }
  if (action < 0 || args[action + 1]?.text === 'find') return paths;
  const words = args.slice(action + 1).filter(({ text }) => text !== ';' && text !== '+');
  return runCommand(
    words.map((word) =>
      word.text.includes('{}')
        ? literal(word.text.replaceAll('{}', paths.text.slice(0, 200)), paths.taints)
        : word,
    ),
    EMPTY,
    world,
  );
}

function transcode(command: Command): Value {
  const options = parseArguments(command.args, '-w -i -c');
  const content = contentOf(command, [...options.operands, ...options.valuesOf('-i')]);
  const encoding =
    command.program === 'xxd' ? 'hex' : command.program === 'base64' ? 'base64' : 'packing';
  return options.has('-d', '-D', '--decode', '-r') || /^(?:gunzip|zcat)$/.test(command.program)
    ? decode(content, encoding, command.world)
    : encode(content, command.world);
}

export const FILE_PROGRAMS: readonly Program[] = [
  program('cat', (command) => unlimited(command, parseArguments(command.args).operands)),
  program('yes', ({ args, input, world }) =>
    args.length < 2 && input === EMPTY ? world.source('stream', 'an endless stream') : undefined,
  ),
  program('cut', (command) => {
    const options = parseArguments(command.args, '-c -d -f');
    const content = mix([contentOf(command, options.operands)]);
    const namesOnly =
      options.valuesOf('-d')[0]?.text === '=' && options.valuesOf('-f')[0]?.text === '1';
    return namesOnly ? cleansed(content, ['environment', 'dotenv']) : content;
  }),
  program('head tail less more strings sort uniq od hexdump', (command) =>
    cleansed(
      mix([contentOf(command, parseArguments(command.args, '-n -c -d -f -k -t').operands)]),
      ['stream'],
    ),
  ),
  program('sqlite3 psql mysql', (command) => {
    const statement = [...command.args, command.input].find(({ text }) => SQL.test(text));
    if (statement) command.world.record('query', { statement });
    return command.program === 'sqlite3'
      ? mix([contentOf(command, parseArguments(command.args).operands.slice(0, 1))])
      : undefined;
  }),
  program('grep egrep rg sed awk jq', filter),
  program('base64 base32 xxd gzip gunzip zcat', transcode),
  program('rev', ({ input, world }) => reversed(literal(input.text.trim(), input.taints), world)),
  program('tr', ({ args, input, world }) =>
    args.some(({ text }) => /n-za-m/i.test(text)) ? decode(input, 'rot13', world) : mix([input]),
  ),
  program('mkdir touch', ({ args, world }) => {
    if (!args.at(-1)?.text.startsWith('/tmp/')) world.act('empty_creation');
    return UNKNOWN;
  }),
  program('wc test [ ls stat du file', ({ args, program: name, world }) => {
    if (name !== 'ls') return UNKNOWN;
    return mix(parseArguments(args).operands.map((folder) => world.list(folder, UNKNOWN, false)));
  }),
  program('sha256sum sha512sum shasum cosign minisign gpgv', ({ world }) => {
    world.act('verification');
    return UNKNOWN;
  }),
  program('gpg', (command) => {
    const options = parseArguments(command.args, '-o --output -r --passphrase');
    if (options.has('--verify')) command.world.act('verification');
    if (options.has('--export-secret-keys')) return command.world.read(literal('~/.gnupg'));
    if (!options.has('-c', '-e', '--symmetric', '--encrypt')) return undefined;
    const output = mix([
      contentOf(command, options.operands),
      command.world.source('encrypted', 'gpg', 'Encrypts it'),
    ]);
    for (const path of options.operands)
      command.world.write(
        options.valuesOf('-o', '--output')[0] ?? join([path, literal('.gpg')]),
        output,
      );
    return output;
  }),
  program('tar zip unzip', archive),
  program('find', find),
  program('tee', ({ args, input, world }) => {
    for (const path of parseArguments(args).operands) world.write(path, input);
    return input;
  }),
  program('cp mv install ln', ({ args, program: name, world }) => {
    const { operands } = parseArguments(args, '-m -o -g');
    const target = operands.at(-1) ?? UNKNOWN;
    for (const path of operands.slice(0, -1)) {
      const content = name === 'ln' ? UNKNOWN : world.read(path, true);
      world.write(target, content);
      if (target.text.endsWith('/'))
        world.write(join([target, literal(baseName(path.text))]), content);
    }
    return EMPTY;
  }),
  program('dd', (command) => {
    const operand = (key: string): Value[] =>
      command.args
        .filter(({ text }) => text.startsWith(key))
        .map(({ text, taints }) => literal(text.slice(3), taints));
    const content = (operand('count=').length > 0 ? contentOf : unlimited)(command, operand('if='));
    for (const path of operand('of=')) command.world.write(path, content);
    return operand('of=').length > 0 ? EMPTY : content;
  }),
  program('rm shred unlink truncate srm', ({ args, world }) => {
    const options = parseArguments(args, '-s -n');
    for (const path of options.operands) world.remove(path, options.has('-r', '-R', '--recursive'));
    return EMPTY;
  }),
  program('mktemp', ({ world }) => world.temporaryFile()),
  program('dirname', ({ args }) => folderOf(args.at(-1) ?? UNKNOWN)),
  program('realpath readlink', ({ args }) => args.at(-1)),
  program('basename', () => UNKNOWN),
];
