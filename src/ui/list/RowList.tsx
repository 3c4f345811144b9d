import { clsx } from 'clsx';
import { Gavel, SearchX, X, type LucideIcon } from 'lucide-react';
import { useCallback, useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { counted, formatCount } from '../../engine/protocol/text';
import type { ListShape, Row } from '../../engine/protocol/views/rows';
import { useShortcut, type SHORTCUTS } from '../keyboard/shortcuts';
import { Button, ButtonLink, IconButton } from '../kit/Button';
import { EmptyState } from '../kit/Notice';
import { currentRoute, navigate, useRoute } from '../route/navigation';
import { openDialog, type Target } from '../state/dialogs';
import { FilterChips, ListTools } from './ListTools';
import { ListRow } from './ListRow';
import { stepRow, useOpenDetail, useRowShortcut } from './place';
import { offsetFor, prefetchRowPage, useRowPage } from './rowPages';
import { rowTarget, useTicks } from './ticks';
import { useWindowRows } from './useWindowRows';
import styles from './RowList.module.css';

const ROW_PX = 52;
// The tools, the header and one row.
const FIRST_ROW_PX = 200;

export interface ListAction {
  readonly label: string;
  readonly icon: LucideIcon;
  /** The key acts on the selected rows, or else on the open one. */
  readonly shortcut?: keyof typeof SHORTCUTS;
  /** `row` is set when the target is the open row. */
  readonly run: (target: Target, row?: Row) => void;
}

interface RowListProps {
  readonly subjectId: string;
  readonly shape: ListShape;
  /** In the singular: "finding". */
  readonly noun: string;
  /** A class that sets `grid-template-columns` for the header and for each row. */
  readonly layout: string | undefined;
  /** One element for each column. */
  readonly header: ReactNode;
  /** One element for each column. The row is a link, so they hold no controls. */
  readonly cells: (row: Row) => ReactNode;
  /** Offered for a selection, beside "Decide". */
  readonly actions?: readonly ListAction[];
  /** Hears of each change to the selection; null when there is none. */
  readonly onSelection?: (target: Target | null) => void;
  /** Shown in place of the list when the subject has no rows at all. */
  readonly empty: ReactNode;
}

const DECIDE: ListAction = {
  label: 'Decide',
  icon: Gavel,
  shortcut: 'decide',
  run: (target, row) => openDialog({ name: 'decision', target, current: row?.decision }),
};

interface ActionKeyProps {
  readonly name: keyof typeof SHORTCUTS;
  readonly run: ListAction['run'];
  readonly subjectId: string;
  readonly selected: Target | null;
}

function ActionKey({ name, run, subjectId, selected }: ActionKeyProps): null {
  useRowShortcut(name, (open) => {
    if (selected) run(selected);
    else if (open) run(rowTarget(subjectId, open.row.id), open.row);
  });
  return null;
}

/** A subject's rows, paged from the worker. The URL owns its search, filters, sort and open row. */
export function RowList(props: RowListProps): ReactNode {
  return props.shape.total === 0 ? props.empty : <FilledList {...props} />;
}

function FilledList(props: RowListProps): ReactNode {
  const { subjectId, shape, noun, layout, header, cells } = props;
  const actions = [DECIDE, ...(props.actions ?? [])];
  const { query, row: openId } = useRoute();
  const [offset, setOffset] = useState(0);
  const page = useRowPage({ subjectId, query, offset });
  function prefetchSorts(): void {
    for (const { key } of shape.sorts)
      prefetchRowPage({ subjectId, query: { ...query, sort: key }, offset });
  }
  const total = page?.total ?? 0;
  const box = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const follow = useCallback((first: number) => setOffset(offsetFor(first)), []);
  const { indexes, reachable, height, styleOf, reveal } = useWindowRows(
    list,
    total,
    ROW_PX,
    follow,
  );
  const ticks = useTicks(subjectId, query, total);

  const report = useEffectEvent((gone: boolean) => props.onSelection?.(gone ? null : ticks.target));
  const selectionKey = JSON.stringify(ticks.target);
  useEffect(() => {
    report(false);
    return () => report(true);
  }, [selectionKey]);

  const detail = useOpenDetail(subjectId);
  const openIndex = detail?.row.id === openId ? detail.index : null;
  const loaded = page !== undefined;
  useEffect(() => {
    if (!loaded || openIndex === null) return;
    // The detail panel may have just changed the layout; wait until that has been measured.
    const timer = setTimeout(() => reveal(openIndex), 30);
    return () => clearTimeout(timer);
  }, [loaded, openIndex, reveal]);

  const queryKey = JSON.stringify(query);
  const filtered = Object.keys(query.filters).length > 0;
  useEffect(() => {
    if (!loaded) return;
    // A chart or a count far above the list can filter it too.
    const top = box.current?.getBoundingClientRect().top ?? 0;
    if (top < 0 || (filtered && top + FIRST_ROW_PX > innerHeight)) box.current?.scrollIntoView();
  }, [queryKey, filtered, loaded]);

  const [focusedIndex, setFocusedIndex] = useState(0);
  const tabStop = [openIndex, focusedIndex, indexes[0]].find((index) =>
    indexes.includes(index ?? -1),
  );

  useShortcut('nextRow', () => stepRow(1));
  useShortcut('previousRow', () => stepRow(-1));
  useRowShortcut('selectAll', ticks.all ? ticks.clear : ticks.selectAll);
  useRowShortcut('select', (open) => {
    if (open) ticks.toggle(open.row.id, open.index ?? 0);
  });
  useRowShortcut('close', () => {
    if (ticks.target) ticks.clear();
    else if (currentRoute().row !== null) navigate({ row: null });
  });

  const { target } = ticks;
  const narrowed = loaded && total < shape.total;

  return (
    <div
      ref={box}
      className={styles.rowList}
      data-part="row-list"
      data-narrowed={narrowed || undefined}
    >
      {actions.map(
        (action) =>
          action.shortcut && (
            <ActionKey
              key={action.label}
              name={action.shortcut}
              run={action.run}
              subjectId={subjectId}
              selected={target}
            />
          ),
      )}
      <div className={styles.listTop}>
        <ListTools shape={shape} query={query} noun={noun} onSortMenu={prefetchSorts} />
        <FilterChips shape={shape} query={query} />
        <div
          className={styles.listHead}
          data-part="list-head"
          data-selecting={target ? '' : undefined}
        >
          <label className={styles.rowTick}>
            <input
              ref={(input) => {
                if (input) input.indeterminate = target !== null && !ticks.all;
              }}
              type="checkbox"
              aria-label={`Select all ${counted(total, noun)}`}
              checked={ticks.all}
              onChange={ticks.all ? ticks.clear : ticks.selectAll}
            />
          </label>
          {target ? (
            <div
              className={clsx(styles.bulkBar, 'cluster')}
              role="group"
              aria-label="Selected rows"
            >
              <strong>{formatCount(target.count)} selected</strong>
              {actions.map((action) => (
                <Button key={action.label} icon={action.icon} onClick={() => action.run(target)}>
                  {action.label}
                </Button>
              ))}
              <IconButton icon={X} label="Clear the selection" onClick={ticks.clear} />
            </div>
          ) : (
            <div className={clsx(styles.rowCells, layout)} aria-hidden>
              {header}
            </div>
          )}
        </div>
      </div>
      <ul
        ref={list}
        className={styles.rows}
        data-part="rows"
        aria-label={`${noun}s`}
        style={{ height }}
      >
        {indexes.map((index) => {
          const row = page?.rows[index - page.offset];
          return (
            row && (
              <ListRow
                // By place, so that a new order changes the rows' text and does not rebuild them.
                key={index}
                row={row}
                position={index + 1}
                total={total}
                style={styleOf(index)}
                layout={layout}
                open={row.id === openId}
                isTabStop={index === tabStop}
                onFocus={() => setFocusedIndex(index)}
                ticked={ticks.has(row.id)}
                onTick={(extend) => ticks.toggle(row.id, index, extend)}
              >
                {cells(row)}
              </ListRow>
            )
          );
        })}
      </ul>
      {loaded && total === 0 && (
        <EmptyState
          icon={SearchX}
          title={`No ${noun}s match`}
          actions={
            <ButtonLink to={{ query: { ...query, search: '', filters: {} } }}>
              Clear search and filters
            </ButtonLink>
          }
        />
      )}
      <p className={clsx(styles.listCount, 'muted small')} role="status">
        {narrowed && `${formatCount(total)} of `}
        {counted(shape.total, noun)}
        {reachable < total && `. Filter or sort to see those after ${formatCount(reachable)}.`}
      </p>
    </div>
  );
}
