import { at, groupBy, unique } from '../../base/collections';
import { evaluateGates } from '../../policy/evaluate';
import type { SkillFacts } from '../skill/model';
import type { RowQuery } from '../../protocol/query';
import { findingsCard } from '../../workspace/cards';
import { countChanges, GONE_SHOWN } from '../lists/changes';
import { placeOf, shapeOf } from '../lists/list';
import type { Workspace } from '../../workspace/model';
import type { RowDetail } from '../../protocol/views/rows';
import type { ServerView, SkillView } from '../../protocol/views/subject';
import { findingsList } from './list';
import { locationsOf, scoreShape } from './scoring';
import { excerptAt, filesOf } from './source';
import { type FindingsState, scoreWithFixes } from './state';

const EXCERPTS_SHOWN = 20;

export function findingsView(state: FindingsState, workspace: Workspace): SkillView | ServerView {
  const { subject, recorded, rows } = state;
  const fixed = rows.flatMap((row, index) => (row.fixed ? index : []));
  const whatIf = fixed.length > 0 ? scoreWithFixes(state, fixed) : null;
  const common = {
    card: findingsCard(state),
    list: shapeOf(findingsList(state)),
    gates: whatIf ? evaluateGates(state.policy, whatIf) : state.gates,
    dismissed: rows.filter((row) => row.dismissed).length,
    reopened: rows.filter((row) => row.decision?.reopened).length,
    withDismissed: state.without.size > 0 ? scoreShape(state.whole) : null,
    whatIf: whatIf && { ...scoreShape(whatIf), fixed: fixed.length },
    rescan: rescanOf(state),
  };
  if (recorded.kind === 'mcp_server') {
    const { findings, sourceFiles, ...facts } = recorded.facts;
    const top = recorded.assessment.score_v2?.top_contributors ?? [];
    const wanted = new Set(top.map(({ finding_id: id }) => id));
    const contributors = groupBy(
      findings.filter(({ id }) => wanted.has(id)),
      ({ id }) => id,
    );
    // Thousands of per-finding scores would be copied to the page for nothing: a detail has its own.
    return {
      kind: recorded.kind,
      ...common,
      facts,
      assessment: { ...recorded.assessment, findings: [] },
      contributorTitles: new Map(
        [...contributors].map(([id, same]) => [id, unique(same.map(({ title }) => title))]),
      ),
    };
  }
  const { findings, files, ...facts } = recorded.facts;
  const linked = workspace.subjects.find(
    (other) => other.kind === 'alerts' && other.skillId === subject.id,
  );
  return {
    kind: recorded.kind,
    ...common,
    facts,
    assessment: recorded.assessment,
    files: listFiles(recorded.facts),
    alertsId: linked?.id ?? null,
  };
}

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

function rescanOf({ subject, earlier, rows }: FindingsState): SkillView['rescan'] {
  if (!earlier || !subject.previous) return null;
  const present = new Set(subject.findingIds);
  const gone = [...earlier.findings].filter(([id]) => !present.has(id));
  return {
    source: subject.previous.source,
    addedOn: subject.previous.addedOn,
    ...countChanges(rows.map(({ change }) => change)),
    goneCount: gone.length,
    gone: gone.slice(0, GONE_SHOWN).map(([, { title, severity }]) => ({ title, was: severity })),
    earlier: scoreShape(earlier.scored),
  };
}

export function findingDetail(
  state: FindingsState,
  rowId: string,
  query: RowQuery,
): RowDetail | null {
  const { subject, recorded } = state;
  const list = findingsList(state);
  const index = list.find(rowId);
  if (index === undefined) return null;
  const common = {
    ...placeOf(list, query, index),
    row: at(state.rows, index),
    excerpts: locationsOf(subject, index)
      .slice(0, EXCERPTS_SHOWN)
      .map((location) => excerptAt(filesOf(subject), location)),
  };
  return recorded.kind === 'skill'
    ? { kind: recorded.kind, ...common, finding: at(recorded.facts.findings, index) }
    : {
        kind: recorded.kind,
        ...common,
        finding: at(recorded.facts.findings, index),
        score: at(recorded.assessment.findings, index),
      };
}
