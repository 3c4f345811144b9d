import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import type { ThreatAddresses } from '../../src/engine/protocol/services';
import {
  epssCsv,
  firstReply,
  kevCatalogue,
  osvRecord,
  type EpssReading,
  type KevListing,
  type OsvAdvisory,
} from './alert-files';

export type Service = keyof ThreatAddresses;

/**
 * A number is that status, and 429 comes with `Retry-After: 1`. `cut-off` drops the connection
 * halfway through the body, `short-page` is a well-formed reply with rows missing, `malformed` is
 * a web page, `drop` answers nothing and closes, and `hang` answers nothing and stays open.
 */
export type Fault = number | 'ok' | 'cut-off' | 'short-page' | 'malformed' | 'drop' | 'hang';

export interface MockData {
  kev?: KevListing[];
  epss?: EpssReading[];
  osv?: OsvAdvisory[];
  /** The feeds' date; today unless given. */
  date?: string;
  /** How many advisories one OSV page holds for one query. */
  osvPageSize?: number;
}

interface OsvQuery {
  package: { ecosystem: string; name: string };
  version: string;
  page_token?: string;
}

type Reply = [status: number, body: unknown];

function answerFirst(data: MockData, { searchParams }: URL, isShort: boolean): Reply {
  const cves = searchParams.get('cve') ?? '';
  if (cves.length > 2000) return [400, { status: 'error', 'status-code': 400 }];
  const asked = new Set(cves.split(','));
  const rows = (data.epss ?? []).filter(({ cve }) => asked.has(cve));
  const offset = Number(searchParams.get('offset'));
  const size = isShort ? Math.floor((rows.length - offset) / 2) : 100;
  return [200, firstReply(rows.slice(offset, offset + size), data.date, rows.length)];
}

function answerOsv(data: MockData, { pathname }: URL, body: string, isShort: boolean): Reply {
  const { osv = [], osvPageSize = 1000 } = data;
  if (!pathname.endsWith('/querybatch')) {
    const advisory = osv.find(({ id }) => pathname.endsWith(`/vulns/${encodeURIComponent(id)}`));
    return advisory ? [200, osvRecord(advisory)] : [404, { code: 5, message: 'Not found.' }];
  }
  const { queries } = JSON.parse(body) as { queries: OsvQuery[] };
  if (queries.length > 1000) return [400, { code: 3, message: 'Too many queries.' }];
  const results = queries.map(({ package: { ecosystem, name }, version, page_token: token }) => {
    const found = osv.filter(
      ({ affects }) =>
        affects?.ecosystem === ecosystem &&
        affects.name === name &&
        affects.versions.includes(version),
    );
    const end = Number(token ?? 0) + osvPageSize;
    const vulns = found.slice(end - osvPageSize, end).map(({ id }) => ({ id }));
    return {
      ...(vulns.length > 0 && { vulns }),
      ...(end < found.length && { next_page_token: String(end) }),
    };
  });
  return [200, { results: isShort ? results.slice(1) : results }];
}

function answer(data: MockData, service: Service, url: URL, body: string, isShort: boolean): Reply {
  if (service === 'first') return answerFirst(data, url, isShort);
  if (service === 'osv') return answerOsv(data, url, body, isShort);
  if (service === 'epss') {
    // As in the real file, the first line is a gzip member of its own.
    const csv = epssCsv(data.epss ?? [], data.date);
    const cut = csv.indexOf('\n') + 1;
    const file = Buffer.concat([gzipSync(csv.slice(0, cut)), gzipSync(csv.slice(cut))]);
    return [200, isShort ? file.subarray(0, -12) : file];
  }
  const catalogue = kevCatalogue(data.kev ?? [], data.date);
  return [200, { ...catalogue, vulnerabilities: catalogue.vulnerabilities.slice(isShort ? 1 : 0) }];
}

function send(response: ServerResponse, fault: Fault, [status, body]: Reply) {
  const bytes = Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body));
  if (fault === 'hang') return;
  if (fault === 'drop') response.destroy();
  else if (fault === 'malformed') response.end('<html>Sign in to use this network</html>');
  else if (typeof fault === 'number') {
    response.writeHead(fault, fault === 429 ? { 'retry-after': '1' } : {}).end();
  } else {
    response.writeHead(status, { 'content-length': bytes.length });
    if (fault === 'cut-off')
      response.write(bytes.subarray(0, bytes.length >> 1), () => response.destroy());
    else response.end(bytes);
  }
}

/** KEV, the daily EPSS file, FIRST and OSV as they are documented, on a loopback port. */
export async function startMockServices(data: MockData = {}) {
  const requests: { service: Service; path: string; body: string }[] = [];
  const scripts = new Map<Service, Fault[]>();
  const standing = new Map<Service, Fault>();
  const server = createServer((request, response) => {
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-allow-headers', 'content-type');
    response.setHeader('access-control-expose-headers', 'retry-after');
    response.setHeader('cache-control', 'no-store');
    const path = request.url ?? '';
    const service = (['kev', 'epss', 'first', 'osv'] as const).find((name) =>
      path.startsWith(`/${name}/`),
    );
    if (request.method === 'OPTIONS' || !service) {
      response.writeHead(service ? 204 : 404).end();
      return;
    }
    void text(request).then(
      (body) => {
        requests.push({ service, path, body });
        const fault = scripts.get(service)?.shift() ?? standing.get(service) ?? 'ok';
        send(
          response,
          fault,
          answer(data, service, new URL(path, origin), body, fault === 'short-page'),
        );
      },
      () => response.destroy(),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const addresses: ThreatAddresses = {
    kev: `${origin}/kev/catalogue.json`,
    epss: `${origin}/epss/current.csv.gz`,
    first: `${origin}/first/epss`,
    osv: `${origin}/osv/v1`,
  };
  return {
    origin,
    addresses,
    /** What is served. Change it between steps. */
    data,
    requests,
    /** The service's next replies, in order. After them it answers as before. */
    script(service: Service, ...faults: Fault[]) {
      scripts.set(service, faults);
    },
    /** Every reply that is not scripted, until this is called again with `ok`. */
    always(service: Service, fault: Fault) {
      standing.set(service, fault);
    },
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

export type MockServices = Awaited<ReturnType<typeof startMockServices>>;
