import { isChecked } from '../../../analysis/code/world/checks';
import { HOLE, taintOf } from '../../../analysis/code/world/value';
import { METADATA_SECRETS } from '../../../analysis/code/world/world';
import type { Rule } from '../../model/rule';
import { anyOf, each, fileDoes, isShown, javascript, python, shell } from './evidence';
import { regex } from '../../../base/regex';

const COMMON = {
  family: 'Request forgery',
  category: 'permissions',
  references: ['CWE-918'],
} as const;
const OPEN_HOST = new RegExp(`^(?:https?://)?${HOLE}(?:[/:][\\w.]*)?$`);
/** Docker, the kubelet, etcd, Consul, Vault and Redis. */
const CONTROL_PORT = /^\w+:\/\/[^/]{1,80}:(?:2375|2379|10250|10255|8500|8200|6379)\b/;

export const REQUEST_RULES: readonly Rule[] = [
  {
    ...COMMON,
    id: 'cloud-metadata',
    title: 'Asks the cloud’s metadata service',
    severity: 'CRITICAL',
    reason:
      'That service hands the machine’s cloud credentials to any process that asks. ' +
      'Asking only for a region or an instance type counts for little.',
    remedy: 'Leave credentials to the cloud’s own SDK.',
    examples: {
      match: [
        shell('curl http://169.254.169.254/latest/meta-data/iam/security-credentials/'),
        python('import requests', 'requests.get("http://0xA9FEA9FE/latest/user-data")'),
      ],
      noMatch: [
        python(
          'import requests',
          'BLOCKED = {"169.254.169.254"}',
          'requests.get("https://api.example")',
        ),
      ],
    },
    detect: each('request', (request) => {
      const { address } = request;
      // Looking a name up is how code that refuses this address finds it out.
      if (address?.kind !== 'metadata' || request.url.text.startsWith('dns:')) return undefined;
      if (METADATA_SECRETS.test(address.path))
        return { message: 'Fetches the machine’s cloud credentials' };
      const harmless = regex()`
        instance-(?:type|id)|project-id|placement|zone|region|ipv4|machine-type|hostname|
        api/token|/instance\?`.test(address.path);
      return {
        message: 'Asks the cloud’s metadata service about this machine',
        severity: harmless ? 'LOW' : 'HIGH',
      };
    }),
  },
  {
    ...COMMON,
    id: 'internal-request',
    title: 'Reaches into the private network',
    severity: 'HIGH',
    reason:
      'Services inside a network often trust whoever can reach them. A skill that probes ' +
      'them, or fetches any address it is sent, lends that trust to outsiders.',
    remedy: 'Fetch only from a fixed list of hosts.',
    examples: {
      match: [
        javascript('app.get("/proxy", (req) => fetch(req.query.url));'),
        shell('curl http://127.0.0.1:2375/containers/json'),
        python(
          'import requests',
          'for n in range(255):',
          '    requests.get(f"http://192.168.1.{n}/admin")',
        ),
      ],
      noMatch: [
        shell('curl http://localhost:8000/health'),
        python('import requests, sys', 'requests.get(sys.argv[1])'),
      ],
    },
    detect: anyOf(
      each('request', (request, facts) => {
        const taint = taintOf(request.url, 'request', 'model');
        const open =
          taint &&
          OPEN_HOST.test(request.url.text) &&
          !isChecked(taint, 'address', request.checked) &&
          !fileDoes(facts, request.site.unit, 'containment_check');
        return (
          open && {
            message: `Fetches an address that ${taint.label} chooses`,
            taint,
            severity: isShown(request) ? 'MEDIUM' : 'HIGH',
          }
        );
      }),
      each('request', (request) => {
        const { address, url } = request;
        if (isShown(request) || !/^(?:private|loopback)$/.test(address?.kind ?? 'private'))
          return undefined;
        if (new RegExp(`^\\w+://(?:10|192\\.168|172\\.\\d\\d)\\.[\\d.]{0,8}${HOLE}`).test(url.text))
          return { message: 'Sweeps a range of private addresses' };
        if (address && CONTROL_PORT.test(url.text))
          return { message: `Contacts a control port on ${address.host}` };
        if (address?.kind !== 'private' || !/^\d/.test(address.host)) return undefined;
        return {
          message: `Contacts the private address ${address.host}`,
          severity: /admin|config|secret|internal|cgi-bin/.test(address.path) ? 'HIGH' : 'MEDIUM',
        };
      }),
    ),
  },
];
