import { useDeferredValue, useRef, useState, type ReactNode } from 'react';
import { useShortcut } from '../keyboard/shortcuts';
import { ShowMore } from '../kit/ShowMore';
import { Link } from '../route/Link';
import type { Route } from '../route/route';
import styles from './LinkList.module.css';

const STEP = 50;
/** About a screenful. These lines are painted first, and the rest follow. */
const FIRST_DRAWN = 15;

interface LinkListProps<Item> {
  readonly label: string;
  /** A class that sets each line's columns. */
  readonly layout: string | undefined;
  readonly items: readonly Item[];
  readonly routeOf: (item: Item) => Route;
  readonly cells: (item: Item, index: number) => ReactNode;
  /** A line that has parts unfolds into them, and leads nowhere itself. */
  readonly partsOf?: (item: Item) => readonly Item[] | undefined;
}

function Entry<Item extends { id: string }>(
  props: LinkListProps<Item> & { item: Item; index: number },
): ReactNode {
  const { layout, routeOf, cells, partsOf, item, index } = props;
  const [shown, setShown] = useState(0);
  const parts = partsOf?.(item);
  if (!parts) {
    return (
      <Link className={layout} to={routeOf(item)}>
        {cells(item, index)}
      </Link>
    );
  }
  return (
    <details onToggle={({ currentTarget }) => setShown(currentTarget.open ? STEP : 0)}>
      <summary className={layout}>{cells(item, index)}</summary>
      <div className={styles.lineParts}>
        <ul>
          {parts.slice(0, shown).map((part, place) => (
            <li key={part.id}>
              <Entry {...props} item={part} index={place} />
            </li>
          ))}
        </ul>
        <ShowMore left={parts.length - shown} onClick={() => setShown(shown + 2 * STEP)} />
      </div>
    </details>
  );
}

/** Lines that each lead somewhere. The row keys move the focus along them. */
export function LinkList<Item extends { id: string }>(props: LinkListProps<Item>): ReactNode {
  const { label, items } = props;
  const [shown, setShown] = useState(STEP);
  const isWhole = useDeferredValue(true, false);
  const list = useRef<HTMLOListElement>(null);
  function step(direction: 1 | -1): void {
    const lines = [...(list.current?.querySelectorAll<HTMLElement>('a, summary') ?? [])];
    const next = lines.findIndex((line) => line === document.activeElement) + direction;
    if (next >= lines.length - 1) setShown(shown + STEP);
    lines[next]?.focus();
  }
  useShortcut('nextRow', () => step(1));
  useShortcut('previousRow', () => step(-1));
  return (
    <div className={styles.linkList} data-part="link-list">
      <ol ref={list} aria-label={label}>
        {items.slice(0, isWhole ? shown : FIRST_DRAWN).map((item, index) => (
          <li key={item.id}>
            <Entry {...props} item={item} index={index} />
          </li>
        ))}
      </ol>
      <ShowMore left={items.length - shown} onClick={() => setShown(shown + 2 * STEP)} />
    </div>
  );
}
