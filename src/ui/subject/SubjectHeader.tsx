import { BadgeCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '../../engine/protocol/days';
import { hasDoubtfulPass } from '../../engine/protocol/gates';
import type { Integrity } from '../../engine/protocol/integrity';
import { counted } from '../../engine/protocol/text';
import type { SubjectView } from '../../engine/subjects/table';
import { useSummary } from '../client/queries';
import { Tag, ToneIcon, VerdictBadge } from '../kit/Badge';
import { plainText, Text } from '../kit/Text';
import { Link } from '../route/Link';
import { subjectRoute } from '../route/route';
import { SubjectMenu } from './SubjectMenu';
import pageStyles from '../page/Page.module.css';
import styles from './SubjectHeader.module.css';
import { ApprovalButton, ApprovalLine } from './Approval';

function IntegrityTag({ integrity }: { integrity: Integrity }): ReactNode {
  const title = plainText(integrity.explanation);
  switch (integrity.status) {
    case 'verified':
      return (
        <Tag title={title}>
          <BadgeCheck /> Score verified
        </Tag>
      );
    case 'mismatch':
      return <VerdictBadge tone="danger">Score mismatch</VerdictBadge>;
    case 'unverifiable':
      return <VerdictBadge tone="unknown">Score unverifiable</VerdictBadge>;
    case 'computed':
      // No score was stated, so there is no claim to report on.
      return null;
  }
}

interface SubjectHeaderProps {
  readonly view: SubjectView;
  /** What kind of subject this is: "Skill". */
  readonly kindLabel: string;
  readonly integrity: Integrity;
  /** They go beside the subject's menu. */
  readonly actions?: ReactNode;
}

/** The name, the verdict and its reason. */
export function SubjectHeader({
  view,
  kindLabel,
  integrity,
  actions,
}: SubjectHeaderProps): ReactNode {
  const { card, gates } = view;
  const failed = gates.filter(({ passed }) => !passed).length;
  const [pass, fail] = card.hasWhatIf ? ['would pass', 'would fail'] : ['passed', 'failed'];
  const doubtful = hasDoubtfulPass(gates);
  const outcome = failed > 0 ? fail : pass;
  const holders = useSummary()?.subjects ?? [];
  const holderId = holders.find(({ id }) => id === card.id)?.holderId;
  const holder = holders.find(({ id }) => id === holderId);
  const origin = [card.source !== card.name && card.source, `added ${formatDay(card.addedOn)}`];
  return (
    <header className="stack">
      <div className={pageStyles.pageHead}>
        <div className="grow">
          <div className="cluster">
            <h1 className={pageStyles.pageTitle}>
              <Text>{card.name}</Text>
            </h1>
            {card.role !== 'own' && <Tag>{card.role === 'sample' ? 'Sample' : 'Shared'}</Tag>}
            {card.goneOn && <Tag tone="caution">Gone since {formatDay(card.goneOn)}</Tag>}
            <IntegrityTag integrity={integrity} />
            {gates.length > 0 && (
              <Link className={styles.badgeLink} to={{ tab: 'gates', row: null }}>
                <VerdictBadge
                  tone={
                    failed > 0 ? 'danger' : doubtful ? 'unknown' : card.hasWhatIf ? 'accent' : 'ok'
                  }
                >
                  {failed > 0 && `${failed} of `}
                  {counted(gates.length, 'gate')} {outcome}
                  {failed === 0 && doubtful && ', but inconclusive'}
                </VerdictBadge>
              </Link>
            )}
          </div>
          <p className="muted small">
            {kindLabel}
            {holder && (
              <>
                {' in '}
                <Link to={subjectRoute(holder.id)}>
                  <Text>{holder.name}</Text>
                </Link>
              </>
            )}
            {' · '}
            <Text>{origin.filter(Boolean).join(' · ')}</Text>
          </p>
        </div>
        <div className="cluster">
          {actions}
          <ApprovalButton card={card} />
          <SubjectMenu view={view} />
        </div>
      </div>
      <p className={styles.verdict} data-part="verdict" data-tone={card.tone}>
        <strong className="toned">
          <ToneIcon tone={card.tone} /> <Text>{card.verdict}</Text>
        </strong>{' '}
        <Text>{card.reason}</Text>
      </p>
      <ApprovalLine card={card} />
    </header>
  );
}
