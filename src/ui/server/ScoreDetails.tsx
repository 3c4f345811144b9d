import type { ReactNode } from 'react';
import { formatDay } from '../../engine/protocol/days';
import { FACTOR_KEYS, FACTOR_LABELS, GRADES, PARTITIONS } from '../../engine/protocol/servers';
import { counted, formatCount } from '../../engine/protocol/text';
import type { Contributor, ScoreV2 } from '../../engine/subjects/server/model/scores';
import { joinWithAnd } from '../../engine/protocol/text';
import { INPUT_LABELS } from '../../engine/protocol/tools';
import type { ServerView } from '../../engine/subjects/server/view';
import { Facts } from '../kit/Figures';
import { Card } from '../kit/Section';
import { Table } from '../kit/Table';
import { Text } from '../kit/Text';
import { sentenceCase } from '../kit/words';

const GRADE_FLOORS = GRADES.filter(({ from }) => from > 0)
  .map(({ grade, from }) => `${grade} from ${from}`)
  .join(', ');
const COMPOSITE = Object.values(PARTITIONS)
  .map(({ label, weight }) => `${weight} × ${label}`)
  .join(' + ');

function Overall({ assessment }: Pick<ServerView, 'assessment'>): ReactNode {
  const { score, score_breakdown: breakdown, grade } = assessment;
  const { critical, high, medium, low, excluded_non_scorable: excluded } = score.basis;
  return (
    <Card title="How the score adds up">
      <Facts
        items={[
          [
            'Raw risk',
            `${critical} critical × 25 + ${high} high × 10 + ${medium} medium × 3 + ${low} low × 1 = ${formatCount(score.raw_risk)}`,
          ],
          ['Left out', excluded > 0 && `${counted(excluded, 'compliance row')}, never scored`],
          ['Score', `100 × e^(−${formatCount(score.raw_risk)} / 50) = ${score.overall}`],
          [
            'Grade',
            assessment.inconclusive === null
              ? `${grade} (${GRADE_FLOORS})`
              : 'None: the result is inconclusive',
          ],
          ['Risk index', `${score.risk_index} of 100; lower is better`],
          ['Composite', `${COMPOSITE} = ${breakdown.composite}`],
        ]}
      />
    </Card>
  );
}

type Titles = ServerView['contributorTitles'];

function nameOf({ nodes, finding_id: id, type }: Contributor, titles: Titles): string {
  if (nodes?.length) return `Attack path: ${nodes.join(' → ')}`;
  return id ? (titles.get(id)?.join('; or ') ?? id) : sentenceCase(type);
}

function RiskV2({ v2, titles }: { v2: ScoreV2; titles: Titles }): ReactNode {
  const { security_score: security, dimension_scores: dimensions, top_contributors: top = [] } = v2;
  return (
    <Card title="What drives risk v2">
      <Facts
        items={[
          ['Risk', `${formatCount(v2.absolute_risk)}, level ${v2.risk_level}; lower is better`],
          ['Security score', security !== null && `${security} of 100; higher is better`],
          ['Confidence', v2.confidence_score !== undefined && `${v2.confidence_score}%`],
        ]}
      />
      {top.length > 0 && (
        <Table
          label="Top contributors"
          rows={top}
          columns={[
            { header: 'Top contributors', cell: (item) => nameOf(item, titles) },
            { header: 'Risk', numeric: true, cell: (item) => item.risk_contribution ?? '–' },
          ]}
        />
      )}
      {dimensions && (
        <Table
          label="Factors"
          rows={FACTOR_KEYS.filter((key) => key in dimensions)}
          columns={[
            { header: 'Factor', cell: (key) => FACTOR_LABELS[key] },
            { header: 'Weight; the largest is 100', numeric: true, cell: (key) => dimensions[key] },
          ]}
        />
      )}
    </Card>
  );
}

function Scan({ view: { facts, assessment, scan } }: { view: ServerView }): ReactNode {
  return (
    <Card title="The scan">
      <Facts
        items={[
          ['Target', facts.target && <Text className="mono">{facts.target}</Text>],
          ['Scanned by', scan ? 'Riskdeck, by static analysis' : `MCTS ${facts.version}`],
          ['Scanned on', facts.scannedAt && formatDay(facts.scannedAt)],
          [
            'Read',
            scan && sentenceCase(joinWithAnd(scan.read.map((input) => INPUT_LABELS[input]))),
          ],
          ['Scope', !scan && facts.scanScope && sentenceCase(facts.scanScope)],
          ['Trust mode', !scan && sentenceCase(assessment.trustMode)],
          ['Score check', assessment.integrity.explanation],
          [
            'Notes',
            facts.notes.length > 0 && <Text className="prose">{facts.notes.join('\n')}</Text>,
          ],
        ]}
      />
      {facts.history.length > 1 && (
        <Table
          label="Earlier runs"
          rows={facts.history.toReversed()}
          step={5}
          columns={[
            { header: 'Run', cell: ({ scannedAt }) => formatDay(scannedAt) },
            { header: 'Stated score', numeric: true, cell: ({ score }) => score },
          ]}
        />
      )}
    </Card>
  );
}

export function ScoreDetails({ view }: { view: ServerView }): ReactNode {
  const { assessment } = view;
  return (
    <div className="columns">
      <div className="stack">
        <Overall assessment={assessment} />
        <Scan view={view} />
      </div>
      {assessment.score_v2 && <RiskV2 v2={assessment.score_v2} titles={view.contributorTitles} />}
    </div>
  );
}
