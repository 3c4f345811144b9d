// The opt-in downloads and look-ups, applied to a session. Each throws if it got nothing at all.
import type { OnlineOptions } from '../io/http/request';
import { counted } from '../protocol/text';
import { lookUpDependencies } from '../subjects/alerts/scanners/osv-look-up';
import { kindOf } from '../subjects/table';
import { downloadEpss, downloadKev } from '../threat/online/feeds';
import { lookUpEpss } from '../threat/online/first';
import { resolveAliases } from '../threat/online/osv';
import { type Outcome, unchanged } from './commands/model';
import { addDependencyAlerts } from './into-session';
import type { Session } from './session';
import { findSubject } from './state/snapshot';

export type OnlineRequest =
  | { readonly what: 'kev' | 'epss' | 'epss_api' | 'aliases' }
  | { readonly what: 'dependencies'; readonly subjectId: string };

export async function fetchOnline(
  session: Session,
  request: OnlineRequest,
  options: OnlineOptions,
): Promise<Outcome> {
  // The page offers to cancel whatever shows progress, and a silent service would show none.
  options.onProgress?.({ label: 'Waiting for a reply', done: 0, total: 1 });
  switch (request.what) {
    case 'kev': {
      const kev = await downloadKev(options, session.snapshot.threat.kev);
      session.addThreat({ kev });
      return done(
        `Downloaded the KEV catalogue: ${counted(kev.entries.length, 'entry', 'entries')}.`,
      );
    }
    case 'epss': {
      const epss = await downloadEpss(options, session.snapshot.threat.epss);
      session.addThreat({ epss });
      return done(`Downloaded EPSS: ${counted(epss.cves.length, 'reading')}.`);
    }
    case 'epss_api': {
      const { cves } = session.queries.lookUps();
      if (cves.length === 0) return unchanged('There is no CVE to look up.');
      const { scores, problem } = await lookUpEpss(cves, options);
      session.addThreat({ epss: scores });
      return done(
        `FIRST had readings for ${scores.cves.length} of ${counted(cves.length, 'CVE')}.`,
        problem,
      );
    }
    case 'aliases': {
      const { advisories } = session.queries.lookUps();
      if (advisories.length === 0) return unchanged('There is no advisory to look up.');
      const { aliases, problem } = await resolveAliases(advisories, options);
      session.addThreat({ aliases });
      return done(
        `Looked up ${aliases.length} of ${counted(advisories.length, 'advisory', 'advisories')} in OSV.`,
        problem,
      );
    }
    case 'dependencies': {
      const skill = findSubject(session.snapshot.workspace, request.subjectId);
      const pinned = skill && kindOf(skill).dependencies?.(skill);
      if (!skill || !pinned?.length) return unchanged('There is no pinned dependency to look up.');
      return addDependencyAlerts(
        session,
        skill.id,
        await lookUpDependencies(skill.name, pinned, options),
      );
    }
  }
}

function done(message: string, problem: string | null = null): Outcome {
  return { changed: true, message: problem ? `${message} ${problem}` : message, subjectIds: [] };
}
