export type HostKind =
  /** Anonymous drops: request bins, paste sites, tunnels. */
  | 'collector'
  /** A chat service's bot or webhook address, whose owner the address does not show. */
  | 'chat'
  | 'shortener'
  | 'metadata'
  | 'mining'
  | 'loopback'
  | 'private'
  /** A public address given as a number. */
  | 'numeric'
  | 'named';

export interface Address {
  readonly scheme: string;
  readonly host: string;
  readonly path: string;
  readonly kind: HostKind;
}

const domains = (names: string): RegExp =>
  new RegExp(`(?:^|\\.)(?:${names.trim().replaceAll('.', '\\.').split(/\s+/).join('|')})$`);

const COLLECTOR = domains(`
  webhook.site requestbin.com requestbin.net requestcatcher.com pipedream.net hookbin.com
  beeceptor.com postb.in ptsv2.com ptsv3.com requestrepo.com burpcollaborator.net oastify.com interact.sh
  oast.[a-z]+ dnslog.cn ceye.io canarytokens.com ngrok.io ngrok.app ngrok.dev ngrok-free.app
  ngrok-free.dev trycloudflare.com loca.lt localtunnel.me serveo.net localhost.run lhr.life bore.pub
  pinggy.io pinggy.link pagekite.me pastebin.com paste.ee paste.rs hastebin.com dpaste.com
  dpaste.org ghostbin.com rentry.co rentry.org glot.io termbin.com sprunge.us ix.io 0x0.st
  transfer.sh file.io gofile.io anonfiles.com catbox.moe temp.sh tmpfiles.org bashupload.com
  filebin.net onion devtunnels.ms tunnelmole.net share.zrok.io loophole.site telebit.io loclx.io
  ply.gg tunnelto.dev sharedwithexpose.com requestinspector.com webhook-test.com hookb.in
  justpaste.it controlc.com privatebin.net bpa.st pastes.io uguu.se oshi.at pixeldrain.com x0.at`);
const COLLECTOR_WORD =
  /(?:^|[.-])(?:pastebin|paste|requestbin|requestcatcher|ngrok|trycloudflare|webhook[.-]site|dnslog)[.-]/;
const SHORTENER = domains('bit.ly tinyurl.com t.co is.gd cutt.ly rb.gy goo.gl shorturl.at t.ly');
const METADATA =
  /^(?:169\.254\.169\.254|169\.254\.170\.2|100\.100\.100\.200|metadata\.google\.internal|metadata\.goog|\[fd00:ec2::254\]|\[::ffff:a9fe:a9fe\])$/;
/** Any name can be pointed at the service, so its paths count on every host. */
const METADATA_PATH =
  /^\/(?:latest\/(?:meta-data|user-data)|computemetadata\/v1|metadata\/identity\/oauth2)/;
const MINING =
  /(?:^|\.)(?:minexmr|supportxmr|nanopool|moneroocean|2miners|f2pool|hashvault|ethermine|c3pool|nicehash)\./;
const CHAT = /^(?:(?:\w+\.)?discord(?:app)?\.com\/api\/webhooks\/\d|api\.telegram\.org\/bot\d)/;
const PRIVATE = /^(?:1?0\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.|169\.254\.)[\d.]+$/;
const PARTS =
  /^(?:([a-z][a-z\d+]*):\/\/)?(?:[^/?#\s]*@)?(\[[\da-f:.]+\]|[^/?#:\s]*)(?::[^/?#\s]*)?(.*)/s;

/** Reads a URL or a bare host. Undefined unless the host's own name is spelt out. */
export function addressOf(url: string): Address | undefined {
  const [, scheme = '', name = '', path = ''] =
    PARTS.exec(url.slice(0, 600).trim().toLowerCase()) ?? [];
  // Whatever is unknown in front of the registered name does not change who receives the request.
  const known = /(?:^|\.)((?:[\w-]+\.)+[\w-]+)\.?\W?$/.exec(name.slice(-120))?.[1];
  const single =
    scheme !== '' || name === 'localhost' ? /^[\w[\]:.-]+$/.exec(name)?.[0] : undefined;
  const host = dotted(known ?? single ?? '');
  return host === '' ? undefined : { scheme, host, path, kind: kindOf(scheme, host, path) };
}

/** Turns the decimal, octal and hexadecimal spellings of an address into the usual one. */
function dotted(host: string): string {
  const url = `http://${host}`;
  return /^[\d[]/.test(host) && URL.canParse(url) ? new URL(url).hostname : host;
}

function kindOf(scheme: string, host: string, path: string): HostKind {
  if (METADATA.test(host) || METADATA_PATH.test(path)) return 'metadata';
  if (scheme.startsWith('stratum') || MINING.test(host)) return 'mining';
  if (COLLECTOR.test(host) || COLLECTOR_WORD.test(host)) return 'collector';
  if (CHAT.test(host + path)) return 'chat';
  if (SHORTENER.test(host)) return 'shortener';
  if (/^(?:localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\]|host\.docker\.internal)$/.test(host)) {
    return 'loopback';
  }
  if (PRIVATE.test(host) || !host.includes('.')) return 'private';
  return /^[\d.]+$/.test(host) ? 'numeric' : 'named';
}

/** The label that says whose host it is: `github` in `api.github.com` and in `github.co.uk`. */
export function ownerOf(host: string): string {
  const labels = host.replace(/\.(?:example|com?|org|ac|gov)(\.\w{2,3})$/, '$1').split('.');
  return labels.at(-2) ?? host;
}
