import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { counted } from '../../engine/protocol/text';
import type { SubjectCard } from '../../engine/protocol/views/summary';
import { runCommand } from '../client/changes';
import { useSummary } from '../client/queries';
import { Tag, VerdictBadge } from '../kit/Badge';
import { Button } from '../kit/Button';
import { Meter } from '../kit/Figures';
import { Text } from '../kit/Text';
import { sentenceCase } from '../kit/words';
import { SearchBox } from '../list/SearchBox';
import { useRoute } from '../route/navigation';
import { subjectRoute } from '../route/route';
import { STANDALONE } from '../client/startup';
import { withMembers } from '../subject/removal';
import { BAND_MARKS } from './SkillScore';
import { LinkList } from '../list/LinkList';
import linkListStyles from '../list/LinkList.module.css';
import styles from './SkillRanking.module.css';

type Ranked = Pick<SubjectCard, 'id' | 'name' | 'reason' | 'tone' | 'verdict' | 'score'>;

interface RankingProps {
  /** Riskiest first. */
  readonly cards: readonly (Ranked & Partial<Pick<SubjectCard, 'source' | 'integrity'>>)[];
  readonly noun?: string;
}

export function SkillRanking({ cards, noun = 'skill' }: RankingProps): ReactNode {
  const words = useRoute().query.search.toLowerCase().split(/\s+/);
  const ranked = cards
    .map((card, index) => ({ ...card, rank: index + 1 }))
    .filter(({ name, verdict, source = '', integrity }) => {
      const text =
        `${name} ${verdict} ${source} ${integrity === 'mismatch' ? integrity : ''}`.toLowerCase();
      return words.every((word) => text.includes(word));
    });
  const lastOfName = new Map(cards.map(({ name, id }) => [name, id]));
  const repeated = new Set(
    cards.filter(({ name, id }) => lastOfName.get(name) !== id).map(({ name }) => name),
  );
  const subjects = useSummary()?.subjects ?? [];
  const remove = (): void =>
    void runCommand({
      type: 'removeSubjects',
      subjectIds: withMembers(
        ranked.map(({ id }) => id),
        subjects,
      ),
    });
  return (
    <>
      <div className="cluster">
        <SearchBox label={`Search ${noun}s`} />
        <span className="grow muted small">Risk from 0 to 100; lower is better</span>
        {ranked.length > 0 && !STANDALONE && (
          <Button variant="ghost" onClick={remove}>
            Remove {counted(ranked.length, noun)}
          </Button>
        )}
      </div>
      {ranked.length === 0 && <p className="muted">No {noun} matches.</p>}
      <LinkList
        label={`${sentenceCase(noun)}s, riskiest first`}
        layout={styles.rankingLine}
        items={ranked}
        routeOf={({ id }) => subjectRoute(id)}
        cells={({ rank, name, reason, tone, verdict, score, source, integrity }) => (
          <>
            <span className={clsx(styles.rankingRank, 'muted numeric')}>{rank}</span>
            <span className={linkListStyles.lineText} data-part="line-text">
              <span>
                <Text className={linkListStyles.lineTitle}>{name}</Text>{' '}
                {integrity === 'mismatch' && <Tag tone="danger">Score mismatch</Tag>}{' '}
                {repeated.has(name) && source && <Text className="muted small">{source}</Text>}
              </span>{' '}
              <Text className="muted small">{reason}</Text>
            </span>
            <VerdictBadge tone={tone}>{verdict}</VerdictBadge>
            <Meter share={(score ?? 0) / 100} tone={tone} marks={BAND_MARKS} />
            <span className={clsx(styles.rankingScore, 'numeric')}>{score}</span>
          </>
        )}
      />
    </>
  );
}
