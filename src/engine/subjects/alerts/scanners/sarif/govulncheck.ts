import { unique } from '../../../../base/collections';
import type { Reachability } from '../../model/facts';
import { splitAtVersion } from '../advisory';
import { sarifFormat, type Finding } from './format';

/** Only a call comes with its module and version. Otherwise the message lists what is affected. */
function modulesOf({ result, message }: Finding): string[] {
  const called = (result.stacks ?? []).flatMap(({ frames }) => frames?.at(-1)?.module ?? []);
  if (called.length > 0) return unique(called);
  const listed = /^Your code [\w ]+ \(([^)]+)\)/.exec(message)?.[1]?.split(/,? and |, /) ?? [];
  // The standard library's packages are those with no domain.
  return unique(listed.map((path) => (/^[^/]*\./.test(path) ? path : 'stdlib')));
}

function reachabilityOf({ run, message }: Finding): Reachability | undefined {
  const basis = 'tool_confirmed';
  if (message.startsWith('Your code calls ')) {
    return { value: true, basis, note: 'govulncheck found a call to the vulnerable code.' };
  }
  const hasLooked = /^symbol$/i.test(String(run.tool.driver.properties?.scan_level));
  return hasLooked && / but doesn.t appear to call /.test(message)
    ? { value: false, basis, note: 'govulncheck found no call to the vulnerable code.' }
    : undefined;
}

export const govulncheckSarif = sarifFormat({
  id: 'govulncheck',
  producer: 'govulncheck',
  driver: /^govulncheck$/i,
  json: 'govulncheck with -json',
  read: (finding) => {
    const { rule, path } = finding;
    return modulesOf(finding)
      .map(splitAtVersion)
      .map(({ name, version }) => ({
        ids: [rule.id, ...(rule.properties?.tags ?? [])],
        ecosystem: 'golang',
        name,
        versions: [version],
        manifests: [path],
        title: rule.fullDescription?.text,
        url: rule.helpUri,
        reachable: reachabilityOf(finding),
      }));
  },
});
