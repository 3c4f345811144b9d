import { unique } from '../../../base/collections';
import { cvesIn, normaliseId } from '../../../packages/identity';
import { truncate } from '../../../protocol/text';
import { cvesAmong } from '../model/aliases';
import { UNDETERMINED, type Alert } from '../model/facts';
import { packageOf } from '../model/package';
import { indexClaims, slot, withCves } from './claims';
import { decide } from './decide';
import { isFurther, type Note } from './fates';
import { isReassuring } from './meaning';
import type { Claim, Fate, VexDocument, VexEffect, VexOutcome } from './model';
import { type Project, projectOf, type Scanned } from './products';
import { binaryName, coversFlaw, type Subject, type Target, targetOf } from './targets';

function effectsOn(
  subject: Subject,
  matching: readonly Target[],
  project: Project,
  note: Note,
): VexEffect[] {
  const { alert, cves } = subject;
  const paths = alert.details?.manifests.map(({ path }) => path) ?? [''];
  const targets = matching.filter(({ claim, coversPath }) => {
    const { context } = claim.statement;
    if (!(cves.length > 0 ? cves : [undefined]).some((cve) => coversFlaw(claim, subject, cve))) {
      note(claim, 'flaw');
    } else if (coversPath && !paths.some(coversPath)) {
      note(
        claim,
        'product',
        `It is about another binary. The flaw is in ${truncate(paths.join(', '), 200)}.`,
      );
    } else if (context !== undefined && alert.bindings?.every((one) => one.context !== context)) {
      note(claim, 'context');
    } else {
      note(claim, 'version');
      return true;
    }
    return false;
  });
  const decideIn = (context: string | undefined): VexEffect | undefined => {
    const claims: Claim[] = [];
    const reachable = decide(
      subject,
      targets.filter(({ claim }) => (claim.statement.context ?? context) === context),
      project,
      (claim, stage, why) => {
        if (stage === 'used') claims.push(claim);
        note(claim, stage, why);
      },
    );
    return reachable && { context, reachable, claims };
  };
  const general = decideIn(undefined);
  const effects = general ? [general] : [];
  for (const context of unique(targets.flatMap(({ claim }) => claim.statement.context ?? []))) {
    const effect =
      decideIn(context) ?? (general && { context, reachable: UNDETERMINED, claims: [] });
    if (effect) effects.push(effect);
  }
  return effects;
}

/** What the statements say of one project's alerts. Its cost does not grow with other projects'. */
export function applyVex(
  alerts: readonly Alert[],
  documents: readonly VexDocument[],
  idsOf: (alert: Alert) => readonly string[],
  scanned: Scanned,
): VexOutcome {
  const { parts } = indexClaims(documents);
  const project = projectOf(scanned);
  const effects = new Map<number, VexEffect[]>();
  const fates = new Map<Claim, Fate>();
  const metIds = new Set<string>();
  const note: Note = (claim, stage, why) => {
    if (isFurther({ stage }, fates.get(claim))) fates.set(claim, { stage, why });
  };
  const isMentioned = (id: string): boolean =>
    parts.has(normaliseId(id)) || cvesIn(id).some((cve) => parts.has(cve));
  let alertKeys: Set<string> | undefined;

  alerts.forEach((alert, index) => {
    const given = idsOf(alert);
    if (!isMentioned(alert.vulnId) && !given.some(isMentioned)) return;
    const ids = withCves([alert.vulnId, ...given]);
    const subject = { alert, package: packageOf(alert), ids, cves: cvesAmong(ids) };
    const binaries = alert.details?.manifests.map(({ path }) => binaryName(path)) ?? [];
    const targets: Target[] = [];
    for (const id of ids) {
      const slots = parts.get(id);
      if (!slots) continue;
      metIds.add(id);
      for (const key of new Set(['', ...project.keys, ...binaries])) {
        const names = unique(['', subject.package?.name ?? '']);
        for (const part of names.flatMap((name) => slots.get(slot(key, name)) ?? [])) {
          // Riskdeck's own statement is about one alert, or its package once that key has gone.
          const { key: own } = part.claim.statement;
          if (own !== undefined && own !== alert.key) {
            alertKeys ??= new Set(alerts.map((one) => one.key));
            if (part.package === undefined || alertKeys.has(own)) continue;
          }
          const found = targetOf(part, key, subject, project);
          if (found && 'why' in found) {
            note(part.claim, 'product', found.why);
            if (found.doubted && !isReassuring(part.claim.statement)) targets.push(found.doubted);
          } else if (found) targets.push(found);
        }
      }
    }
    const found = targets.length > 0 ? effectsOn(subject, targets, project, note) : [];
    if (found.length > 0) effects.set(index, found);
  });

  const applied = [...fates.values()].filter(({ stage }) => stage === 'used').length;
  return { effects, applied, fates, metIds, keys: ['', ...project.keys] };
}
