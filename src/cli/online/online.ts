import { resolve } from 'node:path';
import type { Problem } from '../../engine/protocol/problem';
import { addDependencyAlerts, type InputDocument } from '../../engine/entries/inputs';
import { isAlerts, kindOf, type Session } from '../../engine/entries/session';
import type { Host } from '../system/host';
import type { Messages } from '../system/terminal';
import { usualCacheFolder } from './cache';
import { Downloads } from './downloads';
import type { OnlineSettings } from './options';

interface OnlineRequest extends OnlineSettings {
  /** What the inputs held. A whole feed among them is not downloaded. */
  readonly documents: readonly InputDocument[];
}

/** Fetches what the chosen subjects need. Alerts on a skill's dependencies follow that skill. */
export async function goOnline(
  session: Session,
  chosenIds: readonly string[],
  { addresses, cacheFolder, documents }: OnlineRequest,
  host: Host,
  messages: Messages,
): Promise<{ subjectIds: string[]; problems: Problem[] }> {
  const downloads = new Downloads(
    { fetch, addresses, onProgress: messages.progress },
    resolve(host.cwd, cacheFolder || usualCacheFolder(host.env)),
    messages,
  );
  const subjectIds = new Set<string>();
  for (const subject of session.choose(chosenIds)) {
    subjectIds.add(subject.id);
    const pinned = kindOf(subject).dependencies?.(subject) ?? [];
    if (pinned.length === 0) continue;
    const facts = await downloads.dependencies(subject.name, pinned);
    if (!facts) continue;
    for (const id of addDependencyAlerts(session, subject.id, facts).subjectIds) subjectIds.add(id);
  }

  const hasAlerts = session
    .choose([...subjectIds])
    .some((subject) => isAlerts(subject) && subject.facts.alerts.length > 0);
  if (hasAlerts) await addThreatData(session, [...subjectIds], documents, downloads);
  return { subjectIds: [...subjectIds], problems: downloads.problems };
}

async function addThreatData(
  session: Session,
  subjectIds: readonly string[],
  documents: readonly InputDocument[],
  downloads: Downloads,
): Promise<void> {
  const isGiven = (feed: 'kev' | 'epss'): boolean =>
    documents.some((document) => document.kind === 'threat' && document.threat[feed]?.complete);
  const [kev, epss] = await Promise.all([
    isGiven('kev') ? null : downloads.kev(),
    isGiven('epss') ? null : downloads.epss(),
  ]);
  session.addThreat({ kev, epss });

  const { advisories } = session.queries.lookUps(subjectIds);
  if (advisories.length > 0) session.addThreat({ aliases: await downloads.aliases(advisories) });

  if (epss || isGiven('epss')) return;
  const { cves } = session.queries.lookUps(subjectIds);
  if (cves.length > 0) session.addThreat({ epss: await downloads.epssFor(cves) });
}
