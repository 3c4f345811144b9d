import { useRef, useState, type ReactNode } from 'react';
import { useShortcut } from '../keyboard/shortcuts';
import { ShowMore } from '../kit/Table';
import { Link } from '../route/Link';
import type { Route } from '../route/route';
import styles from './LinkList.module.css';

const STEP = 50;

interface LinkListProps<Item> {
  readonly label: string;
  /** A class that sets each line's columns. */
  readonly layout: string | undefined;
  readonly items: readonly Item[];
  readonly routeOf: (item: Item) => Route;
  readonly cells: (item: Item, index: number) => ReactNode;
}

/** Lines that each lead somewhere. The row keys move the focus along them. */
export function LinkList<Item extends { id: string }>(props: LinkListProps<Item>): ReactNode {
  const { label, layout, items, routeOf, cells } = props;
  const [shown, setShown] = useState(STEP);
  const list = useRef<HTMLOListElement>(null);
  function step(direction: 1 | -1): void {
    const links = [...(list.current?.querySelectorAll('a') ?? [])];
    const next = links.findIndex((link) => link === document.activeElement) + direction;
    if (next >= shown - 1) setShown(shown + STEP);
    links[next]?.focus();
  }
  useShortcut('nextRow', () => step(1));
  useShortcut('previousRow', () => step(-1));
  return (
    <div className={styles.linkList} data-part="link-list">
      <ol ref={list} aria-label={label}>
        {items.slice(0, shown).map((item, index) => (
          <li key={item.id}>
            <Link className={layout} to={routeOf(item)}>
              {cells(item, index)}
            </Link>
          </li>
        ))}
      </ol>
      <ShowMore left={items.length - shown} onClick={() => setShown(shown + 2 * STEP)} />
    </div>
  );
}
