import { useVirtualizer } from '@tanstack/react-virtual';
import { clsx } from 'clsx';
import { ChevronDown, Inbox, Waypoints } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { formatCount } from '../../engine/protocol/text';
import type { SubjectCard } from '../../engine/protocol/views/summary';
import { ToneIcon } from '../kit/Badge';
import { Dialog } from '../kit/Dialog';
import { Text } from '../kit/Text';
import { toggled } from '../kit/toggled';
import { Link } from '../route/Link';
import { useRoutePart } from '../route/navigation';
import { OVERVIEW, POLICY, type Route, SET_UP, subjectRoute } from '../route/route';
import { closeDialog } from '../state/dialogs';
import { familiesOf, KIND_ORDER, KINDS } from '../kinds/table';
import fieldsStyles from '../kit/Fields.module.css';
import styles from './Sidebar.module.css';

const FILTER_FROM = 16;
const HEADING_PX = 36;
const SUBJECT_PX = 46;

type Kind = SubjectCard['kind'];
type Line =
  | (SubjectCard & { readonly nested?: boolean })
  | { readonly heading: Kind; readonly count: number };

/** A long list shows only the members that need attention, and those of the open family. */
function linesOf(
  subjects: readonly SubjectCard[],
  filter: string,
  folded: readonly Kind[],
  openId: string | null,
): Line[] {
  const wanted = filter.trim().toLowerCase();
  const matches = ({ name, verdict }: SubjectCard): boolean =>
    `${name} ${verdict}`.toLowerCase().includes(wanted);
  const families = familiesOf(subjects).flatMap(({ card, members }) => {
    const whole =
      subjects.length < FILTER_FROM || [card, ...members].some(({ id }) => id === openId);
    const shown = members.filter((member) =>
      wanted === '' ? whole || member.tone !== 'ok' : matches(member),
    );
    if (!matches(card) && shown.length === 0) return [];
    return {
      kind: card.kind,
      lines: [card, ...shown.map((member) => ({ ...member, nested: true }))],
    };
  });
  return KIND_ORDER.flatMap((kind) => {
    const own = families.filter((family) => family.kind === kind);
    if (own.length === 0) return [];
    return [
      { heading: kind, count: own.length },
      ...(folded.includes(kind) ? [] : own.flatMap(({ lines }) => lines)),
    ];
  });
}

function SideLink(props: { to: Route; open: boolean; children: ReactNode }): ReactNode {
  const { open, ...link } = props;
  const current = open ? 'page' : undefined;
  return (
    <Link {...link} className={styles.sideLink} aria-current={current} onClick={closeDialog} />
  );
}

function SubjectLink({ card, open }: { card: SubjectCard; open: boolean }): ReactNode {
  const notes = [
    card.integrity === 'mismatch' && 'mismatch',
    card.goneOn && 'gone',
    card.approval?.ruling && card.approval.status,
    card.failedGates > 0 && 'gate failed',
    card.hasWhatIf && 'what-if',
    card.isInconclusive && card.tone !== 'unknown' && 'inconclusive',
  ];
  return (
    <SideLink to={subjectRoute(card.id)} open={open}>
      <ToneIcon tone={card.tone} />
      <span className={clsx(styles.sideText, 'grow')}>
        <Text className="truncate">{card.name}</Text>{' '}
        <Text className="truncate muted small">
          {[card.verdict, ...notes].filter(Boolean).join(' · ')}
        </Text>
      </span>
    </SideLink>
  );
}

export function Sidebar({ subjects }: { subjects: readonly SubjectCard[] }): ReactNode {
  const subject = useRoutePart('subject');
  const tab = useRoutePart('tab');
  const [filter, setFilter] = useState('');
  const [folded, setFolded] = useState<readonly Kind[]>([]);
  const toggle = (kind: Kind): void => setFolded(toggled(folded, kind, !folded.includes(kind)));
  const filterable = subjects.length >= FILTER_FROM;
  const lines = linesOf(subjects, filterable ? filter : '', folded, subject);
  const scroller = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing here is memoised
  const virtualizer = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => ('heading' in (lines[index] ?? {}) ? HEADING_PX : SUBJECT_PX),
    // A new function on each render, so that the sizes follow the lines.
    getItemKey: (index) => index,
    overscan: 10,
    useFlushSync: false,
  });
  const openIndex = lines.findIndex((line) => 'id' in line && line.id === subject);
  useEffect(() => {
    if (openIndex >= 0) virtualizer.scrollToIndex(openIndex);
  }, [openIndex, virtualizer]);

  return (
    <nav className={styles.sidebar} data-part="sidebar" aria-label="Subjects">
      <div className={styles.sideTop}>
        <SideLink to={OVERVIEW} open={subject === null && ![POLICY.tab, SET_UP.tab].includes(tab)}>
          <Inbox className="muted" />
          Overview
        </SideLink>
        {subjects.some(({ kind }) => KINDS[kind].equips) && (
          <SideLink to={SET_UP} open={subject === null && tab === SET_UP.tab}>
            <Waypoints className="muted" />
            Agent set-up
          </SideLink>
        )}
        {filterable && (
          <input
            className={fieldsStyles.input}
            type="search"
            aria-label="Find a subject"
            placeholder="Find a subject"
            value={filter}
            onChange={({ target }) => setFilter(target.value)}
          />
        )}
        {lines.length === 0 && <p className="muted small">No subject matches.</p>}
      </div>
      <div ref={scroller} className={styles.sideScroller}>
        <ul style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index, start, size }) => {
            const line = lines[index];
            if (line === undefined) return null;
            const style = { top: start, height: size };
            return 'heading' in line ? (
              <li
                key={line.heading}
                className={clsx(styles.sideHeading, 'muted small')}
                style={style}
              >
                <button
                  type="button"
                  aria-expanded={!folded.includes(line.heading)}
                  onClick={() => toggle(line.heading)}
                >
                  {KINDS[line.heading].many} <ChevronDown />{' '}
                  <span className="numeric">{formatCount(line.count)}</span>
                </button>
              </li>
            ) : (
              <li
                key={line.id}
                className={line.nested ? styles.sideNested : undefined}
                data-nested={line.nested}
                style={style}
              >
                <SubjectLink card={line} open={line.id === subject} />
              </li>
            );
          })}
        </ul>
      </div>
    </nav>
  );
}

/** The sidebar where the window has no room for it. */
export function SubjectsDrawer({ subjects }: { subjects: readonly SubjectCard[] }): ReactNode {
  return (
    <Dialog title="Subjects" onClose={closeDialog}>
      <Sidebar subjects={subjects} />
    </Dialog>
  );
}
