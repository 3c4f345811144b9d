import { clsx } from 'clsx';
import { Download, Stamp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatDay } from '../../engine/protocol/days';
import { type ApprovalStatus, LOCK_FILE } from '../../engine/protocol/approval';
import { formatCount } from '../../engine/protocol/text';
import type { SubjectCard } from '../../engine/protocol/views/summary';
import { download } from '../client/download';
import { VerdictBadge } from '../kit/Badge';
import { Button } from '../kit/Button';
import { CheckField } from '../kit/Fields';
import { Table } from '../kit/Table';
import { Text } from '../kit/Text';
import { Link } from '../route/Link';
import { subjectRoute } from '../route/route';
import { ApprovalBadge } from '../subject/Approval';
import { ApprovalDialog } from '../subject/ApprovalDialog';
import styles from './Approvals.module.css';

const ORDER: readonly ApprovalStatus[] = ['changed', 'expired', 'none', 'rejected', 'approved'];

/** Whatever takes a ruling of its own. A plugin's skills follow their plugin. */
export function approvable(subjects: readonly SubjectCard[]): SubjectCard[] {
  const scanned = subjects.filter(({ approval, goneOn }) => approval && !goneOn);
  const ids = new Set(scanned.map(({ id }) => id));
  const rank = ({ approval }: SubjectCard): number => ORDER.indexOf(approval?.status ?? 'none');
  return scanned
    .filter(({ holderId = '' }) => !ids.has(holderId))
    .sort((a, b) => rank(a) - rank(b));
}

function signatureOf({ approval }: SubjectCard): string {
  if (!approval?.ruling) return '';
  const { by, date, expires } = approval.ruling;
  return [by, formatDay(date), expires && `until ${formatDay(expires)}`]
    .filter(Boolean)
    .join(' · ');
}

export function Approvals({ cards }: { cards: readonly SubjectCard[] }): ReactNode {
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [isRuling, setRuling] = useState(false);
  const chosen = cards.filter(({ id }) => ticked.has(id));
  const tick = (some: readonly SubjectCard[], isOn: boolean): void => {
    const ids = new Set(some.map(({ id }) => id));
    setTicked(new Set(isOn ? [...ticked, ...ids] : [...ticked].filter((id) => !ids.has(id))));
  };
  const clear = cards.filter(({ tone, approval }) => tone === 'ok' && approval?.status === 'none');
  const tickAll = (label: string, some: readonly SubjectCard[]): ReactNode => (
    <CheckField
      label={`${label} (${formatCount(some.length)})`}
      checked={some.every(({ id }) => ticked.has(id))}
      onChange={(isOn) => tick(some, isOn)}
    />
  );
  return (
    <>
      <div className={clsx(styles.tools, 'cluster')}>
        {tickAll('All', cards)}
        {clear.length > 0 &&
          clear.length < cards.length &&
          tickAll('Clear and not reviewed', clear)}
        <span className="grow" />
        <Button icon={Stamp} disabled={chosen.length === 0} onClick={() => setRuling(true)}>
          Approve or reject{chosen.length > 0 && ` ${formatCount(chosen.length)}`}
        </Button>
        <Button
          icon={Download}
          title={`${LOCK_FILE}, to commit and give to CI`}
          onClick={() => download((engine) => engine.downloadLock())}
        >
          Export lock file
        </Button>
      </div>
      <div className={styles.list}>
        <Table
          label="Approvals"
          rows={cards}
          columns={[
            {
              header: 'Subject',
              cell: (card) => (
                <CheckField
                  label={
                    <Link to={subjectRoute(card.id)}>
                      <Text className="anywhere">{card.name}</Text>
                    </Link>
                  }
                  checked={ticked.has(card.id)}
                  onChange={(isOn) => tick([card], isOn)}
                />
              ),
            },
            {
              header: 'Verdict',
              cell: ({ tone, verdict }) => <VerdictBadge tone={tone}>{verdict}</VerdictBadge>,
            },
            {
              header: 'Approval',
              cell: ({ approval }) => approval && <ApprovalBadge approval={approval} />,
            },
            { header: 'Ruled by', cell: (card) => signatureOf(card), className: 'muted' },
          ]}
        />
      </div>
      {isRuling && <ApprovalDialog cards={chosen} onClose={() => setRuling(false)} />}
    </>
  );
}
