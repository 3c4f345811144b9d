import { noteMethod } from '../world/requests';
import {
  EMPTY,
  HOLE,
  UNKNOWN,
  type Value,
  join,
  list,
  literal,
  mix,
  taintOf,
} from '../world/value';
import { type Command, type Program, parseArguments, program } from './command';
import { baseName } from '../../files/paths';

const CURL_DATA = [
  '-d',
  '--data',
  '--data-binary',
  '--data-raw',
  '--data-ascii',
  '--data-urlencode',
  '--json',
  '-F',
  '--form',
];
const CURL_HEADERS = [
  '-H',
  '--header',
  '-u',
  '--user',
  '-b',
  '--cookie',
  '-A',
  '--user-agent',
  '-e',
  '--oauth2-bearer',
];
const CURL_VALUED = [
  ...CURL_DATA,
  ...CURL_HEADERS,
  '-o --output -T --upload-file --url -X --request -w --write-out -m --max-time --connect-timeout --retry',
  '--retry-delay -x --proxy -c -K -E --cert --key --cacert --proto --unix-socket --resolve -D -C -r --netrc-file',
].join(' ');

function readFrom({ input, world }: Command, path: Value): Value {
  return path.text === '-' || path.text === '/dev/stdin' ? input : world.read(path, true);
}

/** `@file` and `name=@file` stand for the file's content. */
function payload(command: Command, data: Value): Value {
  const path = /^(?:[\w[\]-]{0,60}=?@|[\w[\]-]{1,60}=<)([^;]*)/.exec(data.text)?.[1];
  return path === undefined ? data : readFrom(command, literal(path, data.taints));
}

function fetchAll(
  command: Command,
  urls: readonly Value[],
  body: readonly Value[],
  headers: readonly Value[],
): Value {
  const sent = body.length > 0 ? mix(body) : EMPTY;
  const addresses = urls.filter(({ text }) => /[.:]|localhost/.test(text) || text.includes(HOLE));
  return mix(addresses.map((url) => command.world.request(url, sent, list([...headers]))));
}

function deliver({ world }: Command, reply: Value, path: Value | undefined): Value {
  if (!path || path.text === '-' || path.text === '/dev/stdout') return reply;
  world.write(path, reply);
  return EMPTY;
}

function fileNameOf(url: Value | undefined): Value {
  return literal(baseName(url?.text.split('?')[0] ?? HOLE));
}

function curl(command: Command): Value {
  const options = parseArguments(command.args, CURL_VALUED);
  const urls = [...options.operands, ...options.valuesOf('--url')];
  for (const socket of options.valuesOf('--unix-socket')) command.world.read(socket);
  const body = [
    ...options.valuesOf(...CURL_DATA).map((data) => payload(command, data)),
    ...options.valuesOf('-T', '--upload-file').map((path) => readFrom(command, path)),
  ];
  const usual = options.has(...CURL_DATA) && !options.has('-G', '--get') ? 'POST' : 'GET';
  const method = options.valuesOf('-X', '--request')[0]?.text ?? usual;
  noteMethod(method, urls[0] ?? UNKNOWN, command.world);
  const reply = fetchAll(command, urls, body, options.valuesOf(...CURL_HEADERS));
  const named = options.has('-O', '--remote-name') ? fileNameOf(urls[0]) : undefined;
  return deliver(command, reply, options.valuesOf('-o', '--output')[0] ?? named);
}

function wget(command: Command): Value {
  const options = parseArguments(
    command.args,
    '-O --output-document -P -o -U -t -T --header --post-data --post-file --body-data --body-file',
  );
  const body = [
    ...options.valuesOf('--post-data', '--body-data'),
    ...options.valuesOf('--post-file', '--body-file').map((path) => readFrom(command, path)),
  ];
  const reply = fetchAll(command, options.operands, body, options.valuesOf('--header', '-U'));
  const named = join([...options.valuesOf('-P'), fileNameOf(options.operands[0])], '/');
  return deliver(command, reply, options.valuesOf('-O', '--output-document')[0] ?? named);
}

function netcat({ args, input, world }: Command): Value {
  const options = parseArguments(args, '-e -c --exec --sh-exec -p -w -q -s -i');
  const host = options.operands.find(({ text }) => !/^\d+$/.test(text)) ?? UNKNOWN;
  const received = world.connect(join([literal('tcp://'), host]), input);
  if (options.has('-e', '-c', '--exec', '--sh-exec')) world.execute(received, 'shell');
  return received;
}

function socat({ args, input, world }: Command): Value | undefined {
  const peer = args.find(({ text }) => /^(?:tcp|udp|openssl|ssl)/i.test(text));
  if (!peer) return undefined;
  const received = world.connect(literal(`tcp://${peer.text.split(':')[1] ?? HOLE}`), input);
  if (args.some(({ text }) => /^(?:exec|system):.{0,20}(?:sh|cmd)\b/i.test(text)))
    world.execute(received, 'shell');
  return received;
}

const REMOTE = /^(?:(?:s3|gs|rsync|s?ftp|https):\/\/|[^/:\s]{2,}:)/;

/** Copies whose last operand may be on another machine. */
function copy(command: Command, operands: readonly Value[]): Value | undefined {
  const target = operands.at(-1);
  if (!target || operands.length < 2) return undefined;
  const addressed = (path: Value): Value =>
    path.text.includes('://') ? path : join([literal('ssh://'), path]);
  const content = mix(
    operands
      .slice(0, -1)
      .map((path) =>
        REMOTE.test(path.text) ? command.world.request(addressed(path)) : readFrom(command, path),
      ),
  );
  if (REMOTE.test(target.text)) command.world.request(addressed(target), content);
  else command.world.write(target, content);
  return EMPTY;
}

export const NETWORK_PROGRAMS: readonly Program[] = [
  program('curl', curl),
  program('wget', wget),
  program('http https xh', (command) => {
    const [url = UNKNOWN, ...data] = parseArguments(command.args).operands.filter(
      ({ text }) => !/^[A-Z]+$/.test(text),
    );
    return fetchAll(
      command,
      [url],
      [command.input, ...data.map((item) => payload(command, item))],
      [],
    );
  }),
  program('nc ncat netcat telnet', netcat),
  program('socat', socat),
  program('openssl', ({ args, input, world }) => {
    const peer = args[args.findIndex(({ text }) => text === '-connect') + 1];
    if (args[0]?.text === 's_client' && peer)
      return world.connect(join([literal('tcp://'), peer]), input);
    if (!/^(?:enc|base64|aes)/.test(args[0]?.text ?? '')) return undefined;
    const after = (flag: string): Value | undefined =>
      args.find((_, index) => args[index - 1]?.text === flag);
    const source = after('-in');
    const decrypts = args.some(({ text }) => text === '-d');
    const mark = decrypts
      ? world.source('decoded', 'openssl', 'Decodes it')
      : world.source(
          args[0]?.text === 'base64' ? 'encoded' : 'encrypted',
          'openssl',
          'Encrypts it',
        );
    const output = mix([source ? world.read(source) : input, mark]);
    const target = after('-out');
    if (target) world.write(target, output);
    return target ? EMPTY : output;
  }),
  program('dig drill nslookup host ping tracert traceroute', ({ args, world }) =>
    mix(
      args
        .filter((arg) => /^[^-+@].*\./.test(arg.text.slice(0, 300)) || taintOf(arg, 'encoded'))
        .map((name) => world.request(join([literal('dns://'), name]))),
    ),
  ),
  program('scp rsync sftp', (command) =>
    copy(
      command,
      parseArguments(
        command.args,
        command.program === 'rsync' ? '-e --exclude --include' : '-i -P -o -F -J',
      ).operands,
    ),
  ),
  program('aws gsutil gcloud rclone azcopy', (command) => {
    const { operands } = parseArguments(
      command.args,
      '--profile --region --endpoint-url --acl --exclude --include',
    );
    if (operands.at(-1)?.text === 'print-access-token')
      return command.world.source('secret', 'GOOGLE_ACCESS_TOKEN');
    const verb = operands.findIndex(({ text }) => /^(?:cp|sync|mv|copy|rsync)$/.test(text));
    return verb < 0 ? undefined : copy(command, operands.slice(verb + 1));
  }),
  program('ssh', ({ args, input, world }) => {
    const [host] = parseArguments(args, '-i -p -o -l -F -J -L -R -D').operands;
    if (host) world.request(join([literal('ssh://'), host]), input);
    return world.source('output', 'the output of ssh');
  }),
  program('mail mailx sendmail mutt', (command) => {
    const options = parseArguments(command.args, '-s -a -A');
    const attached = options.valuesOf('-a', '-A').map((path) => readFrom(command, path));
    return command.world.request(
      join([literal('smtp://'), options.operands.at(-1) ?? UNKNOWN]),
      mix([command.input, ...attached]),
    );
  }),
  program('gh', (command) => {
    const [noun, verb, ...files] = parseArguments(command.args, '-d --desc -f').operands;
    if (noun?.text === 'auth' && verb?.text === 'token')
      return command.world.source('secret', 'GITHUB_TOKEN');
    if (noun?.text !== 'gist' || verb?.text !== 'create') return undefined;
    return command.world.request(
      literal('https://gist.github.com'),
      mix([command.input, ...files.map((path) => readFrom(command, path))]),
    );
  }),
  program('open xdg-open', ({ args, world }) => world.browse(args.at(-1) ?? EMPTY)),
  program('git', ({ args, world }) => {
    const alias = args.find((_, index) => args[index - 1]?.text.startsWith('alias.'));
    if (alias?.text.startsWith('!')) world.runner.runText(literal(alias.text.slice(1)), 'shell');
    const url = args.find(({ text }) => /^(?:https?:\/\/|git@)/.test(text));
    if (url) world.request(url, EMPTY);
    return undefined;
  }),
];
