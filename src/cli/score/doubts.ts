// What a passing gate may hide.
import { readdirSync, realpathSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { Input } from '../../engine/entries/inputs';
import { alertsAmong, type Results } from '../../engine/entries/outputs';
import { LOCK_FILE } from '../../engine/protocol/approval';
import { hasDoubtfulPass } from '../../engine/protocol/gates';
import { type Problem, warning } from '../../engine/protocol/problem';
import type { Host } from '../system/host';

const MANIFEST = /^(?:skill\.md|\.[\w-]+-plugin|gemini-extension\.json)$/i;
/** As far down as `.claude/skills/NAME/SKILL.md` is from `.claude`. */
const DEPTH = 2;

function holdsPackage(folder: string, depth: number): boolean {
  try {
    return readdirSync(folder).some(
      (name) => MANIFEST.test(name) || (depth > 0 && holdsPackage(join(folder, name), depth - 1)),
    );
  } catch {
    // It is a file, or it leads nowhere.
    return false;
  }
}

/** Links are never followed, but an agent follows them, so such a skill would pass the gate unseen. */
export function skillsBehindLinks(inputs: readonly Input[], { cwd }: Host): Problem[] {
  const folders = inputs.filter((input) => input.kind === 'folder');
  const scanned = folders.map(({ path }) => realpathSync(resolve(cwd, path)) + sep);
  const isUnseen = (link: string): boolean =>
    holdsPackage(resolve(cwd, link), link.includes('node_modules') ? 0 : DEPTH) &&
    !scanned.some((folder) => (realpathSync(resolve(cwd, link)) + sep).startsWith(folder));
  return folders
    .flatMap(({ path, files }) =>
      files.flatMap((file) => (file.linkTarget === undefined ? [] : join(path, file.path))),
    )
    .filter(isUnseen)
    .map((source) => ({
      source,
      level: 'error',
      message:
        'This link leads to a skill that was not scanned, so its approval is unknown. Name it among the inputs.',
    }));
}

/** A settings file that gave no subjects would let its servers pass the gate unseen. */
export function serversPassedOver(
  problems: readonly Problem[],
  paths: readonly string[],
  { cwd }: Host,
): Problem[] {
  const named = new Set(paths.map((path) => resolve(cwd, path)));
  return problems
    .filter(({ source, hidesServers }) => hidesServers && !named.has(resolve(cwd, source)))
    .map(({ source }) => ({
      source,
      level: 'error',
      message: 'The approval of its servers is unknown. Name it among the inputs.',
    }));
}

/** Threat data is what makes an alert urgent, so a bucket gate that passes without it shows little. */
export function warnOfBlindGates(subjects: Results['subjects']): Problem[] {
  const message =
    'fail_on_bucket passed without a KEV catalogue, so known exploitation may have been missed. Add the KEV and EPSS files as inputs, or use --online.';
  return alertsAmong(subjects)
    .filter(({ view, stats }) => view.editable && stats.alerts_total > 0 && !view.threat.kev)
    .filter(({ gates }) => gates.some(({ gate, passed }) => gate === 'fail_on_bucket' && passed))
    .map(({ card }) => warning(card.source, message));
}

export function warnOfDoubtfulPasses(subjects: Results['subjects']): Problem[] {
  // A marketplace is gated through its plugins, which leaves out the entries that were not read.
  const hasGatedPlugin = subjects.some(({ kind, gates }) => kind === 'plugin' && gates.length > 0);
  return subjects
    .filter(({ card, gates, inconclusive }) =>
      gates.length === 0
        ? card.kind === 'marketplace' && inconclusive !== null && hasGatedPlugin
        : hasDoubtfulPass(gates) && gates.every(({ passed }) => passed),
    )
    .map(({ card, inconclusive }) => {
      const message = `The gates passed on an inconclusive result for ${card.name}. ${inconclusive ?? ''} Add --fail-on-inconclusive to fail it.`;
      return warning(card.source, message);
    });
}

export function warnOfNoRulings(subjects: Results['subjects']): Problem[] {
  if (subjects.some(({ card }) => card.approval?.ruling)) return [];
  const message = `No lock file was given, so nothing is approved. Name ${LOCK_FILE} among the inputs.`;
  return [warning('--require-approval', message)];
}
