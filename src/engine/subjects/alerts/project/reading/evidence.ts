import { at, getOrCreate, unique } from '../../../../base/collections';
import { isSameJson } from '../../../../base/equal';
import { PROJECT_STATUSES } from '../../../../protocol/project';
import { bindContexts } from '../../contexts/bind';
import type { ExecutionContext, RiskContext } from '../../contexts/model';
import type { Alert, AlertDetails } from '../../model/facts';
import { contextsSignature, reportSignature, withDevelopmentScope } from '../apply';
import type { Finding, ProjectEvidence } from '../model';
import { CONVENTIONS } from './conventions';
import type { Environment } from './environment';
import type { ProjectFile } from './files';
import { findingOf, isForDevelopment, type Question } from './findings';
import { matchManifests } from './manifests';
import type { Project } from './project';
import { contextFiles, shippedCode, type Start, wholeProject } from './starts';
import { filesOf, traceUsage, type Usage } from './usage';
import { packageOf } from '../../model/package';

type Manifests = AlertDetails['manifests'];
const NO_MANIFEST: Manifests = [{ path: '', scope: 'unknown' }];

const manifestsOf = ({ details }: Alert): Manifests =>
  details?.manifests.length ? details.manifests : NO_MANIFEST;

/** A conclusion has to hold for every copy, so the least favourable finding stands for them all. */
function combine(findings: readonly Finding[]): Finding {
  const rank = ({ status }: Finding): number => PROJECT_STATUSES.indexOf(status);
  const worst = findings.reduce((most, next) => (rank(next) > rank(most) ? next : most));
  if (findings.length === 1 || rank(worst) >= PROJECT_STATUSES.indexOf('blocked')) return worst;
  const lockfiles = new Map(
    findings.flatMap((one) => one.lockfiles.map((lock) => [lock.path, lock])),
  );
  return {
    ...worst,
    reason: unique(findings.map(({ reason }) => reason)).join(' '),
    locked: unique(findings.flatMap(({ locked }) => locked)),
    lockfiles: [...lockfiles.values()],
  };
}

/** The contexts that each manifest of each alert is bound to. */
function contextsByManifest(
  alerts: readonly Alert[],
  riskContext: RiskContext,
): ExecutionContext[][][] {
  const single = alerts.flatMap((alert) =>
    manifestsOf(alert).map((manifest) => ({
      ...alert,
      details: alert.details && { ...alert.details, manifests: [manifest] },
    })),
  );
  const { matches } = bindContexts(single, riskContext);
  let next = 0;
  return alerts.map((alert) =>
    manifestsOf(alert).map(() => (matches[next++] ?? []).map(({ context }) => context)),
  );
}

/** Draws from a project all that it shows about these alerts. */
export function drawEvidence(
  project: Project,
  { alerts, producers }: { alerts: readonly Alert[]; producers: readonly string[] },
  riskContext: RiskContext | null,
  today: string,
): ProjectEvidence {
  const { prefix, lockfilesOf } = matchManifests(project, alerts);
  const usages = new Map<string, Usage>();
  const usageOf =
    (environment: Environment, key: string, start: (files: ProjectFile[]) => Start) =>
    (): Usage | undefined => {
      const conventions = CONVENTIONS.get(environment.ecosystem);
      if (!conventions) return undefined;
      return getOrCreate(usages, `${environment.ecosystem} ${environment.folder}\0${key}`, () => {
        const { files, mayRun } = start(filesOf(project, environment));
        return traceUsage(project, environment, conventions, files, mayRun);
      });
    };

  /** One for each lockfile, or a sentence that says why there are none. */
  const questionsOf = (alert: Alert, manifest: string): Question[] | string => {
    const own = packageOf(alert);
    const lockfiles = own ? lockfilesOf(own.ecosystem, manifest) : 'The alert names no package';
    if (typeof lockfiles === 'string') return lockfiles;
    return lockfiles.map((lockfile) => ({
      alert,
      producers,
      name: own?.name ?? '',
      manifest,
      lockfile,
      project,
    }));
  };
  const answer = (
    alert: Alert,
    manifest: string,
    key: string,
    start: (files: ProjectFile[], ecosystem: string) => Start,
  ): Finding[] => {
    const questions = questionsOf(alert, manifest);
    if (typeof questions === 'string') {
      return [{ status: 'blocked', reason: `${questions}.`, lockfiles: [], locked: [] }];
    }
    return questions.map((question) => {
      const { environment } = question.lockfile;
      const usage = usageOf(environment, key, (files) => start(files, environment.ecosystem));
      return findingOf(question, usage);
    });
  };

  const entries = alerts.map((alert) => {
    const developmentIn = (alert.details?.manifests ?? []).flatMap(({ path, scope }, place) => {
      const questions = scope === 'unknown' ? questionsOf(alert, path) : '';
      const isSo = (question: Question): boolean =>
        isForDevelopment(question, usageOf(question.lockfile.environment, 'shipped', shippedCode));
      return typeof questions !== 'string' && questions.every(isSo) ? place : [];
    });
    return {
      key: alert.key,
      reported: reportSignature(alert),
      developmentIn: developmentIn.length > 0 ? developmentIn : undefined,
      finding: combine(
        manifestsOf(alert).flatMap(({ path }) => answer(alert, path, '', wholeProject)),
      ),
    };
  });

  // The contexts' globs start at the top of the repository, so they cannot be tried on a part of it.
  const isWhole = prefix === '' || prefix.startsWith('/');
  const scoped = alerts.map((alert, index) =>
    withDevelopmentScope(alert, entries[index]?.developmentIn),
  );
  const bound = riskContext && isWhole ? contextsByManifest(scoped, riskContext) : [];
  const inContextsOf = (
    alert: Alert,
    index: number,
  ): ProjectEvidence['alerts'][number]['inContexts'] => {
    const byManifest = bound[index] ?? [];
    const differing = unique(byManifest.flat()).flatMap((context) => {
      const findings = manifestsOf(alert).flatMap(({ path }, place) => {
        const all = byManifest[place] ?? [];
        if (all.length === 0) return answer(alert, path, '', wholeProject);
        if (!all.includes(context)) return [];
        const key = JSON.stringify([context, ...all].map(({ id }) => id));
        return answer(alert, path, key, (files, kind) => contextFiles(files, kind, context, all));
      });
      const finding = combine(findings);
      return isSameJson(finding, entries[index]?.finding) ? [] : { context: context.id, finding };
    });
    return differing.length > 0 ? differing : undefined;
  };

  return {
    name: project.name,
    date: today,
    sourceFiles: [...project.files.values()].filter(({ ecosystem }) => ecosystem).length,
    contextPaths: contextsSignature(riskContext),
    alerts: entries.map((entry, index) => ({
      ...entry,
      inContexts: inContextsOf(at(alerts, index), index),
    })),
  };
}
