import { clsx } from 'clsx';
import { useEffect, useRef, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import type { Row } from '../../engine/protocol/views/rows';
import { plainText } from '../kit/Text';
import { Link } from '../route/Link';
import { stepRow } from './place';
import styles from './RowList.module.css';

interface ListRowProps {
  readonly row: Row;
  readonly position: number;
  readonly total: number;
  readonly style: CSSProperties;
  readonly layout: string | undefined;
  readonly open: boolean;
  /** Tab stops at one row only, so that it soon reaches the detail. The arrows reach the others. */
  readonly isTabStop: boolean;
  readonly onFocus: () => void;
  readonly ticked: boolean;
  readonly onTick: (extend: boolean) => void;
  readonly children: ReactNode;
}

export function ListRow(props: ListRowProps): ReactNode {
  const { row, position, total, style, layout, open, ticked, onTick, children } = props;
  const tabIndex = props.isTabStop ? 0 : -1;
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    // The focus follows the open row, unless the user has put it somewhere else.
    const focused = document.activeElement;
    if (open && focused?.matches('body, main, [data-part=rows] *'))
      link.current?.focus({ preventScroll: true });
  }, [open]);

  function followArrow(event: KeyboardEvent<HTMLElement>): void {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const down = event.key === 'ArrowDown';
    const { nextElementSibling, previousElementSibling } = event.currentTarget;
    const neighbour = down ? nextElementSibling : previousElementSibling;
    if (open) stepRow(down ? 1 : -1);
    else neighbour?.querySelector(event.target === link.current ? 'a' : 'input')?.focus();
  }

  const name = row.kind === 'finding' ? row.title : `${row.vulnId} in ${row.context}`;
  return (
    <li
      className={styles.listRow}
      style={style}
      onFocus={props.onFocus}
      onKeyDown={followArrow}
      aria-posinset={position}
      aria-setsize={total}
      data-open={open || undefined}
      data-ticked={ticked || undefined}
      data-dismissed={row.dismissed || undefined}
      data-follows={(row.kind === 'binding' && !row.leadsAlert) || undefined}
    >
      <label className={styles.rowTick}>
        <input
          type="checkbox"
          aria-label={`Select ${plainText(name, 200)}`}
          tabIndex={tabIndex}
          checked={ticked}
          onChange={({ nativeEvent }) =>
            onTick(nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)
          }
        />
      </label>
      <Link
        ref={link}
        className={clsx(styles.rowCells, layout)}
        to={{ row: row.id }}
        aria-current={open || undefined}
        tabIndex={tabIndex}
      >
        {children}
      </Link>
    </li>
  );
}
