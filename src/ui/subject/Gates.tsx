import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { type GateResult, hasDoubtfulPass } from '../../engine/protocol/gates';
import { VerdictBadge } from '../kit/Badge';
import { ButtonLink } from '../kit/Button';
import { EmptyState } from '../kit/Notice';
import { Table } from '../kit/Table';
import type { Tab } from '../kit/Tabs';
import { POLICY } from '../route/route';

export function GateTable({ gates }: { gates: readonly GateResult[] }): ReactNode {
  return (
    <>
      <Table
        label="Gates"
        rows={gates.toSorted((a, b) => Number(a.passed) - Number(b.passed))}
        columns={[
          { header: 'Gate', cell: ({ label }) => label },
          { header: 'Value', cell: ({ value }) => value },
          { header: 'Limit', cell: ({ limit }) => limit, className: 'muted' },
          {
            header: 'Result',
            numeric: true,
            cell: ({ passed, doubtful }) => (
              <VerdictBadge tone={doubtful ? 'unknown' : passed ? 'ok' : 'danger'}>
                {passed ? 'Pass' : 'Fail'}
              </VerdictBadge>
            ),
          },
        ]}
      />
      {hasDoubtfulPass(gates) && (
        <p className="muted small">
          The result is inconclusive, so a pass covers only what was read.
        </p>
      )}
    </>
  );
}

/** The tab that the gate badge in a subject's header leads to. */
export function gatesTab(gates: readonly GateResult[]): Tab {
  const edit = <ButtonLink to={POLICY}>Edit the policy</ButtonLink>;
  const content =
    gates.length === 0 ? (
      <EmptyState icon={ShieldCheck} title="No gate applies" actions={edit}>
        A gate turns a score into pass or fail, here and in CI.
      </EmptyState>
    ) : (
      <>
        <GateTable gates={gates} />
        <div>{edit}</div>
      </>
    );
  return { key: 'gates', label: 'Gates', count: gates.length || undefined, content };
}
