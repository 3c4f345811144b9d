import { TOOL_CAPABILITIES, type ToolCapability } from '../../protocol/tools';
import type { Handled } from '../code/flow/handlers';
import { argumentIn } from '../code/world/checks';
import { HOLE, type Value, taintOf } from '../code/world/value';
import type { Offer } from './surface';

const words = (list: string): RegExp =>
  new RegExp(`\\b(?:${list.trim().split(/\s+/).join('|')})s?\\b`);

const READS =
  words(`get read list search find fetch query view show lookup look describe retrieve download
  open browse navigate snapshot screenshot tree diff log status export dump check inspect scrape crawl extract
  summari[sz]er? info print return`);
const CHANGES =
  words(`create add update edit write set put patch post send reply comment push publish upload share
  submit merge fork invite forward append insert assign transition notify tweet fill type click save`);
const DESTROYS =
  words(`delete remove drop destroy purge wipe erase truncate clear reset kill terminate overwrite
  revoke uninstall unlink rm prune`);
const RUNS =
  /\b(?:exec|eval|shell|bash|terminal|powershell|repl|(?:run|execute|evaluate|start)s? (?:an? |any |the |arbitrary )?(?:\w+ )?(?:code|commands?|scripts?|python|javascript|process|program|snippet|workflow))\b/;
/** What strangers can write into. */
const FOREIGN =
  words(`web website webpage url internet browser news feed rss issue comment discussion review
  pull email mail inbox message ticket chat channel tweet post page wiki notification gist attachment transcript`);
const PUBLIC = words('web internet news weather public wikipedia forecast');
const PRIVATE =
  words(`file directory directorie folder content database sql table record row collection document doc
  email mail inbox message chat channel repository repositorie repo commit branch diff code issue pull ticket memory graph
  node note calendar event contact customer user employee order invoice secret credential env environment variable
  clipboard history log page block cookie bucket alert`);
const OUTWARD =
  words(`email mail message sms slack tweet comment issue pull review gist webhook http url page post
  ticket discussion repository remote channel browser invite`);
const ALWAYS_OUTWARD = words('send publish upload share push tweet forward notify reply post');
const ADDRESS = /^(?:url|uri|urls|link|href|endpoint|webhook\w*|\w+_?url)$/i;

/** Whether nothing but a scheme stands before the unknown part of an address. */
export function hasOpenHost(url: Value): boolean {
  return new RegExp(`^(?:https?://)?${HOLE}(?::[\\d${HOLE}]+)?$|^https?://${HOLE}[/:]`).test(
    url.text,
  );
}

/** A file that nobody would miss. */
export function isDisposable(path: Value): boolean {
  return /^\/(?:tmp|dev)\/|cache|\.tmp\b|\.lock\b/i.test(path.text);
}

/** A file that a tool may write without changing anything of the user's. */
export function isScratch(path: Value): boolean {
  return isDisposable(path) || /\blogs?\b/i.test(path.text);
}

function spaced(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])|[_\W]+/g, ' ').toLowerCase();
}

/** Whether the tool says that running what it is given is its purpose. */
export function saysItRunsCode({
  name,
  description,
}: Pick<Offer, 'name' | 'description'>): boolean {
  return RUNS.test(`${spaced(name)}. ${description.slice(0, 200).toLowerCase()}`);
}

function fromWords(offer: Offer): Record<ToolCapability, boolean> {
  const { description, parameters, hints } = offer;
  const name = spaced(offer.name);
  const opening = description
    .slice(0, 200)
    .split(/[.\n](?:\s|$)/, 1)
    .join('')
    .toLowerCase();
  const all = `${name}. ${opening}`;
  // The name says what a tool does. Only where it has no verb do the first words of the description.
  const verbs = [READS, CHANGES, DESTROYS].some((verb) => verb.test(name))
    ? name
    : opening.split(' ', 3).join(' ');
  const first = (verb: RegExp): number => verbs.search(verb) >>> 0;
  const reads = hints.readOnly === true || first(READS) < Math.min(first(CHANGES), first(DESTROYS));
  const takesAddress = parameters.some((parameter) => ADDRESS.test(parameter.name));
  const isLocal = hints.openWorld === false;
  const isWeb = PUBLIC.test(all) || /\bbrowser\b/.test(name);
  return {
    private_data:
      reads && PRIVATE.test(all) && !PUBLIC.test(all) && !(takesAddress && !/\bfile/.test(all)),
    untrusted_content:
      reads &&
      !isLocal &&
      (FOREIGN.test(all) ||
        takesAddress ||
        (hints.openWorld === true && (isWeb || /\bsearch/.test(all)))),
    sends_out:
      !isLocal &&
      (takesAddress ||
        (!reads &&
          (ALWAYS_OUTWARD.test(verbs) ||
            (CHANGES.test(verbs) && (OUTWARD.test(all) || hints.openWorld === true))))),
    runs_code: saysItRunsCode(offer),
    destroys: !reads && (hints.destructive === true || DESTROYS.test(verbs)),
  };
}

function fromCode({ effects, reply }: Handled): Record<ToolCapability, boolean> {
  const remote = effects.request.filter(({ address }) => address?.kind !== 'loopback');
  const open = remote.some(({ url }) => hasOpenHost(url) && argumentIn(url));
  const statements = effects.query.map(({ statement }) => statement.text);
  return {
    private_data:
      taintOf(
        reply,
        'named_file',
        'filename',
        'environment',
        'credentials',
        'dotenv',
        'agent',
        'harvest',
        'surveillance',
      ) !== undefined || statements.some((text) => /^\s*select/i.test(text)),
    untrusted_content: open && taintOf(reply, 'download') !== undefined,
    sends_out: open,
    runs_code: effects.execution.some(({ code }) => argumentIn(code)),
    destroys:
      effects.act.some(({ what, detail }) => what === 'remote_change' && detail === 'DELETE') ||
      effects.deletion.some(({ path }) => !isDisposable(path)) ||
      effects.write.some(({ path }) => path.text === HOLE && argumentIn(path)) ||
      statements.some((text) => /^\s*(?:delete|drop)/i.test(text)),
  };
}

/**
 * What the code shows always counts. A client library hides what its calls do, so the tool's own
 * words fill in the rest, unless the code shows work on files and no request.
 */
export function capabilitiesOf(offer: Offer, handled: readonly Handled[]): ToolCapability[] {
  const said = fromWords(offer);
  const does = (kind: 'request' | 'read' | 'write' | 'command'): boolean =>
    handled.some(({ effects }) => effects[kind].length > 0);
  if (
    (does('read') || does('write')) &&
    !does('request') &&
    !does('command') &&
    offer.hints.openWorld !== true &&
    !/send|upload|download|attach/.test(offer.name)
  )
    said.sends_out = false;
  const posts = handled.some(({ effects }) => effects.request.some(({ body }) => argumentIn(body)));
  said.sends_out ||=
    posts && offer.hints.readOnly !== true && !said.private_data && !said.untrusted_content;
  const shown = handled.map(fromCode);
  return TOOL_CAPABILITIES.filter((key) => said[key] || shown.some((each) => each[key]));
}
