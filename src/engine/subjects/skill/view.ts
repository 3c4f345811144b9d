import type { SkillFile } from '../../protocol/findings';
import type { FindingsView } from '../../protocol/views/subject';
import type { FindingsState } from '../findings/state';
import { findingsView } from '../findings/view';
import type { World } from '../kind/subject';
import type { SkillAssessment } from './model/assessment';
import type { SkillFacts } from './model/facts';

function listFiles({ files, findings }: SkillFacts): SkillView['files'] {
  const counts = new Map<string, number>();
  for (const { locations } of findings) {
    for (const path of new Set(locations.map(({ file }) => file)))
      counts.set(path, (counts.get(path) ?? 0) + 1);
  }
  return files.map(({ text, ...file }) => ({
    ...file,
    findings: counts.get(file.path) ?? 0,
    hasText: text !== undefined,
  }));
}

export interface SkillView extends FindingsView<SkillAssessment> {
  readonly kind: 'skill';
  readonly facts: Omit<SkillFacts, 'findings' | 'files'>;
  readonly files: readonly (Omit<SkillFile, 'text'> & {
    readonly findings: number;
    readonly hasText: boolean;
  })[];
  /** The subject that holds the alerts on its dependencies, once they are looked up. */
  readonly alertsId: string | null;
}

/** The part of a view that any scanned package has. */
export type PackageParts = Pick<SkillView, 'facts' | 'files' | 'alertsId'>;

export function packageParts(whole: SkillFacts, id: string, { workspace }: World): PackageParts {
  const { findings, files, ...facts } = whole;
  const alertsId = workspace.subjects.find(({ skillId }) => skillId === id)?.id ?? null;
  return { facts, files: listFiles(whole), alertsId };
}

export function skillView(
  state: FindingsState<SkillFacts, SkillAssessment>,
  world: World,
): SkillView {
  return {
    kind: 'skill',
    ...findingsView(state),
    ...packageParts(state.subject.facts, state.subject.id, world),
    assessment: state.recorded.assessment,
  };
}
