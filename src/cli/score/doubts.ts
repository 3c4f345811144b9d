// What a passing gate may hide.
import { existsSync, realpathSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { Input } from '../../engine/entries/inputs';
import type { Results } from '../../engine/entries/outputs';
import { LOCK_FILE } from '../../engine/protocol/approval';
import { hasDoubtfulPass } from '../../engine/protocol/gates';
import { type Problem, warning } from '../../engine/protocol/problem';
import { alertsAmong } from '../../engine/subjects/alerts/report/result';
import type { Host } from '../system/host';

/** Links are never followed, but an agent follows them, so such a skill would pass the gate unseen. */
export function skillsBehindLinks(inputs: readonly Input[], { cwd }: Host): Problem[] {
  const folders = inputs.filter((input) => input.kind === 'folder');
  const scanned = folders.map(({ path }) => realpathSync(resolve(cwd, path)) + sep);
  const isUnseen = (link: string): boolean =>
    existsSync(resolve(cwd, link, 'SKILL.md')) &&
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
  return subjects
    .filter(({ gates }) => hasDoubtfulPass(gates) && gates.every(({ passed }) => passed))
    .map(({ card, inconclusive }) => {
      const message = `The gates passed on an inconclusive result. ${inconclusive ?? ''} Add --fail-on-inconclusive to fail it.`;
      return warning(card.source, message);
    });
}

export function warnOfNoRulings(subjects: Results['subjects']): Problem[] {
  if (subjects.some(({ card }) => card.approval?.ruling)) return [];
  const message = `No lock file was given, so nothing is approved. Name ${LOCK_FILE} among the inputs.`;
  return [{ source: '--require-approval', level: 'warning', message }];
}
