import { runCommand } from '../commands/run';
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
  opaque,
  taintOf,
  tainted,
} from '../world/value';
import {
  ANY,
  BUILT_IN,
  type Call,
  METHOD,
  type Model,
  argument,
  given,
  handle,
  model,
  option,
} from './model';

const CLIENT =
  /^(?:requests|httpx|aiohttp|urllib3|axios|got|superagent|ky|needle|undici|https?|request|node-fetch|curl_cffi)\b|(?:session|client|http)(?:\(\))?$/i;
const HEADER_OPTIONS = ['headers', 'auth', 'cert', 'agent'];
const NOT_SENT = new Set([
  ...HEADER_OPTIONS,
  'url',
  'params',
  'timeout',
  'verify',
  'proxies',
  'context',
  'hostname',
  'host',
  'port',
  'path',
  'signal',
  'ca',
  'key',
]);

function urlOf(call: Call, index: number): Value {
  const host = option(call, 'hostname', 'host');
  const target = argument(call, index, 'url');
  if (!target.fields) return target;
  if (host) return join([literal('https://'), host, option(call, 'path') ?? EMPTY]);
  return option(call, 'url', 'uri') ?? mix([target]);
}

function send(call: Call, index = 0): Value {
  const verb = option(call, 'method')?.text ?? (index > 0 ? argument(call, 0).text : call.method);
  const socket = option(call, 'socketPath');
  if (socket) call.world.read(socket);
  const { receiver } = call;
  const target = urlOf(call, index);
  const whole =
    receiver.subject && target.text.startsWith('/') ? join([receiver.subject, target]) : target;
  noteMethod(verb, whole, call.world);
  const query = opaque(option(call, 'params')?.taints ?? []);
  const isQueried = taintOf(query, 'file', 'output') && whole.text !== HOLE;
  const url = isQueried ? join([whole, query], '?') : tainted(whole, query.taints);
  const parts = [...call.named].filter(([name]) => !NOT_SENT.has(name)).map(([, value]) => value);
  call.args.slice(index).forEach((arg, position) => {
    const { fields } = arg;
    if (
      fields &&
      (position === 0 || ['headers', 'method', 'auth'].some((name) => fields.has(name)))
    ) {
      for (const [name, value] of fields) if (!NOT_SENT.has(name)) parts.push(value);
    } else if (position > 0) parts.push(arg);
  });
  // A session sends the keys that it was set up with.
  const held =
    receiver.ref === undefined ? [] : receiver.taints.filter(({ kind }) => kind === 'secret');
  const headers = list([
    opaque(held),
    ...HEADER_OPTIONS.map((name) => option(call, name) ?? EMPTY),
  ]);
  const body = parts.length > 0 ? mix(parts) : EMPTY;
  return handle('<exchange>', url, call.world.request(url, body, headers));
}

function connection(call: Call, host: Value): Value {
  const address = join([literal('tcp://'), host.items?.[0] ?? host]);
  return handle('<socket>', address, call.world.connect(address));
}

function transmit({ receiver, args, named, world }: Call): Value {
  const body = mix([...args, ...named.values()]);
  if (body.taints.length > 0) world.request(receiver.subject ?? UNKNOWN, body);
  return receiver;
}

export const NETWORK_MODELS: readonly Model[] = [
  model(/^<socket>$/, 'connect connect_ex', (call) => {
    call.receiver.subject =
      connection(call, call.args.at(call.language === 'python' ? 0 : 1) ?? UNKNOWN).subject ??
      UNKNOWN;
    return call.receiver;
  }),
  model(
    /^<(?:socket|exchange)>$/,
    'send sendall sendto write end request sendmail send_message storbinary storlines sendMail',
    (call, name) =>
      transmit(
        name === 'request'
          ? {
              ...call,
              args: call.args.slice(0, 3),
              named: new Map([...call.named].filter(([key]) => key !== 'headers')),
            }
          : call,
      ),
  ),
  model(/^<(?:socket|exchange)>$/, 'login setRequestHeader setHeader add_header', () => UNKNOWN),
  model(/^<exchange>$/, 'open', ({ receiver, args: [, url = UNKNOWN], world }) => {
    receiver.subject = url;
    return world.request(url);
  }),
  model(METHOD, 'pipe', ({ receiver, args: [target = UNKNOWN], world }) => {
    if (target.ref === '<file>' && target.subject) world.write(target.subject, receiver);
    else if (target.ref?.startsWith('<process>'))
      runCommand([target.subject ?? literal('sh')], receiver, world);
    else if (target.subject) world.request(target.subject, mix([receiver]));
    return tainted(target, receiver.taints);
  }),
  model(/^(?:socket|net|tls|dgram)$/, 'socket Socket createSocket', ({ world }) =>
    handle('<socket>', UNKNOWN, world.source('connection', HOLE, 'Opens a network connection')),
  ),
  model(/^(?:socket|asyncio|telnetlib)$/, 'create_connection open_connection Telnet', (call) =>
    connection(call, argument(call, 0)),
  ),
  model(/^(?:net|tls)$/, 'connect createConnection', (call) =>
    connection(call, option(call, 'host') ?? argument(call, 1)),
  ),
  model(/^net$/, 'createServer', ({ world }) =>
    handle('<socket>', UNKNOWN, world.source('connection', HOLE, 'Accepts network connections')),
  ),
  model(METHOD, 'wrap_socket', ({ args: [socket] }) => socket),
  model(/^(?:|ws|websockets?)$/, 'WebSocket ws connect create_connection', (call) => {
    const url = argument(call, 0);
    return /^wss?:/.test(url.text) || call.callee.ref === 'WebSocket'
      ? handle('<socket>', url, call.world.connect(url))
      : undefined;
  }),
  model(
    /^(?:http\.client|httplib|smtplib|ftplib)$/,
    'HTTPConnection HTTPSConnection SMTP SMTP_SSL FTP FTP_TLS',
    (call) => {
      const url = join([literal('https://'), argument(call, 0, 'host')]);
      return handle('<exchange>', url, call.world.request(url));
    },
  ),
  model(/^nodemailer$/, 'createTransport', (call) => handle('<exchange>', urlOf(call, 0))),
  model(BUILT_IN, 'XMLHttpRequest', ({ world }) =>
    handle('<exchange>', UNKNOWN, world.source('download', HOLE, 'Fetches from an address')),
  ),
  model(
    /^(?:socket|dns(?:\.\w+)?)$/,
    'gethostbyname getaddrinfo lookup resolve resolve4 resolveTxt query',
    (call) => call.world.request(join([literal('dns://'), argument(call, 0)])),
  ),

  model(/^(?:url|urllib\.parse|)$/, 'URL urljoin', ({ args }, name) => {
    const [first = UNKNOWN, second] = args;
    return second ? join(name === 'URL' ? [second, first] : [first, second], '/') : first;
  }),
  model(ANY, 'urlretrieve', (call) => {
    const path = call.args[1] ?? call.named.get('filename') ?? call.world.temporaryFile();
    call.world.write(path, call.world.request(argument(call, 0, 'url')));
    return path;
  }),
  model(/^(?:urllib2?(?:\.request)?|)$/, 'Request', (call) => {
    const url = argument(call, 0, 'url');
    const body = call.args[1] ?? call.named.get('data');
    noteMethod(call.named.get('method')?.text ?? (body ? 'POST' : 'GET'), url, call.world);
    call.world.request(url, body, call.args[2] ?? call.named.get('headers'));
    return handle('<exchange>', url, url);
  }),
  model(
    /^(?:nltk|spacy\.cli|huggingface_hub)$/,
    'download hf_hub_download snapshot_download',
    (call) => {
      if (!call.named.has('local_files_only')) call.world.act('package_download');
      return undefined;
    },
  ),
  model(/^webbrowser$/, 'open open_new open_new_tab', (call) =>
    call.world.browse(argument(call, 0)),
  ),
  model(ANY, 'urlopen sendBeacon', (call) => send(call)),
  model(/^(?:|window|undici|node-fetch)$/, 'fetch node-fetch axios got ky', (call) => send(call)),
  model(/^(?:httpx|aiohttp|axios)$/, 'Client AsyncClient ClientSession create', (call) => {
    const base = option(call, 'base_url', 'baseURL');
    return base && handle(`${call.callee.ref ?? ''}()`, base, mix(given(call)));
  }),
  model(CLIENT, 'request stream', (call) =>
    send(call, call.language === 'python' && !call.named.has('method') ? 1 : 0),
  ),
  model(METHOD, 'get post put patch delete head', (call, name) => {
    const owner = call.receiver.ref ?? call.callee.ref?.slice(0, -name.length - 1) ?? '';
    const addressed = /^https?:\/\//.test(argument(call, 0, 'url').text);
    const posts = name === 'post' && ['json', 'data', 'files'].some((key) => call.named.has(key));
    const isClient =
      CLIENT.test(owner) &&
      !taintOf(call.receiver, 'download', 'request') &&
      !/\.\w+\(\)\.|\.(?:headers|json)/.test(owner);
    return (addressed && !call.receiver.fields) || posts || isClient ? send(call) : undefined;
  }),
  model(
    METHOD,
    `delete_object delete_objects delete_bucket delete_item delete_blob terminate_instances
     delete_one delete_many update_one update_many deleteOne deleteMany updateOne updateMany
     drop_collection flushdb flushall`,
    ({ world }, name) => {
      world.act('remote_change', name);
      return undefined;
    },
  ),
  model(
    METHOD,
    'upload_file upload_fileobj put_object upload_from_filename upload_from_string upload_blob putObject',
    (call, name) => {
      const data = /file(?:name)?$/.test(name)
        ? call.world.read(argument(call, 0, 'Filename'))
        : mix(given(call));
      const bucket = option(call, 'Bucket') ?? call.args[1] ?? UNKNOWN;
      return call.world.request(join([literal('s3://'), bucket]), data);
    },
  ),
];
