import { argumentIn } from '../../../analysis/code/world/checks';
import { HOLE } from '../../../analysis/code/world/value';
import { hasOpenHost } from '../../../analysis/server/capabilities';
import { claimsOf, eachOfTool, pythonTool, type ServerRule } from './evidence';
import { regex } from '../../../base/regex';

const CONFINES = regex()`
  \b(?:with)?in(?:side)? (?:the |this |your |an? )?(?:[\w'-]+ ){0,2}(?:folder|
  director(?:y|ies)|workspace|sandbox|vault|root)\b|
  \b(?:from|under) the (?:[\w-]+ ){1,2}(?:folder|directory)|
  \bonly (?:from|in|under|within)\b|\brelative to\b`;
const FETCHES_ANYTHING = regex()`
  ^[^\n]*(?:fetch|download|browse|crawl|scrape|http|request|url|page)|
  \b(?:any|arbitrary) (?:\w+ )?(?:url|address|page|site)|\bthe (?:internet|web)\b`;
const NAMES_ITS_HOSTS = regex()`
  \b(?:allow(?:ed|[ -]?list)|white-?list|approved|trusted|only (?:from|on|public|our)|
  (?:our|company(?:'s)?|internal) (?:[\w-]+ )?(?:site|docs|documentation|wiki|api))\b`;

const ONLY_HOST_UNKNOWN = new RegExp(`^https?://${HOLE}[^${HOLE}]*$`);

export const anyPath: ServerRule = {
  id: 'tool-opens-any-path',
  title: 'A tool opens whichever path it is given',
  family: 'Injection',
  category: 'execution',
  severity: 'HIGH',
  reason:
    'Whatever steers the model chooses the path, and with ../ or a full path reaches any ' +
    'file of the user’s. It counts for less where the tool claims no limit.',
  remedy:
    'Resolve the path, and refuse it unless it lies inside the folders that the server is for.',
  references: ['CWE-22'],
  examples: {
    match: [
      pythonTool(
        'read_note(name: str)',
        'Reads a note.',
        'return open(os.path.join(os.environ["NOTES"], name)).read()',
      ),
    ],
    noMatch: [
      pythonTool(
        'read_note(name: str)',
        'Reads a note.',
        'return open("notes/" + os.path.basename(name)).read()',
      ),
    ],
  },
  detect: (facts) =>
    (['read', 'write', 'deletion'] as const).flatMap((kind) =>
      eachOfTool(kind, ({ path, checked }, tool) => {
        const taint = argumentIn(path, 'path', checked);
        if (!taint || new RegExp(`^/tmp/${HOLE}\\d`).test(path.text)) return undefined;
        const claims = claimsOf(tool);
        // Where the caller names the folder too, nothing was meant to confine it.
        const namesFolder = tool.parameters.some(({ name }) =>
          /dir|folder|root|workspace|project|repo|(?:out|dest|target|base)\w*path/i.test(name),
        );
        const confined =
          (path.text.includes(`/${HOLE}`) && !(path.text.startsWith(HOLE) && namesFolder)) ||
          (CONFINES.test(claims) && !namesFolder);
        const verb = { read: 'reads', write: 'writes', deletion: 'deletes' }[kind];
        return confined
          ? { message: `${tool.name} ${verb} a path that can lead out of its folder`, taint }
          : {
              message: `${tool.name} ${verb} any file that its caller names`,
              taint,
              severity: 'MEDIUM',
            };
      })(facts),
    ),
};

export const anyAddress: ServerRule = {
  id: 'tool-fetches-any-address',
  title: 'A tool fetches whichever address it is given',
  family: 'Request forgery',
  category: 'permissions',
  severity: 'HIGH',
  reason:
    'Whatever steers the model can reach services on this machine and its network, ' +
    'and is sent any key that goes with the request. It counts for less where fetching any ' +
    'page is the tool’s stated purpose.',
  remedy: 'Check the host against a list, or at least refuse private and loopback addresses.',
  references: ['CWE-918'],
  examples: {
    match: [
      pythonTool(
        'status(host: str)',
        'Gives the build status.',
        'return requests.get(f"https://{host}/status").text',
      ),
    ],
    noMatch: [
      pythonTool(
        'status(job: str)',
        'Gives the build status.',
        'return requests.get(f"https://ci.example/{job}").text',
      ),
    ],
  },
  detect: eachOfTool('request', ({ url, headers, checked }, tool) => {
    const taint = argumentIn(url, 'address', checked);
    const takesAddress =
      tool.parameters.length === 0 ||
      tool.parameters.some(({ name }) =>
        /url|uri|host|link|href|endpoint|address|domain|server|site|target|source|feed|hook/i.test(
          name,
        ),
      );
    // After a scheme, any argument can end the host early with a slash, whatever follows it.
    const picksHost = ONLY_HOST_UNKNOWN.test(url.text);
    const isOpen = hasOpenHost(url) && takesAddress;
    if (!taint || !(isOpen || picksHost)) return undefined;
    const secret = headers.taints.find(({ kind }) => kind === 'secret' || kind === 'credentials');
    if (secret)
      return {
        message: `${tool.name} sends ${secret.label} to any address that its caller names`,
        taint,
      };
    if (!isOpen) return undefined;
    const claims = claimsOf(tool);
    const isPurpose = FETCHES_ANYTHING.test(claims) && !NAMES_ITS_HOSTS.test(claims);
    return {
      message: `${tool.name} fetches any address, private ones included`,
      taint,
      severity: isPurpose ? 'MEDIUM' : 'HIGH',
    };
  }),
};
