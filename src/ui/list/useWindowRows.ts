import { useWindowVirtualizer, type VirtualItem } from '@tanstack/react-virtual';
import { useCallback, useLayoutEffect, useState, type CSSProperties, type RefObject } from 'react';

// The top bar and a list's sticky tools cover this much of the window.
const COVERED_PX = 140;
// Some browsers cannot lay out a taller element.
const TALLEST_PX = 16_000_000;

interface WindowRows {
  readonly items: readonly VirtualItem[];
  /** How many of the rows can be scrolled to. */
  readonly reachable: number;
  readonly height: number;
  readonly styleOf: (item: VirtualItem) => CSSProperties;
  readonly reveal: (index: number) => void;
}

/** Virtualises rows of one height in a list that scrolls with the page. */
export function useWindowRows(
  list: RefObject<HTMLElement | null>,
  count: number,
  rowHeight: number,
  onFirstIndex?: (index: number) => void,
): WindowRows {
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void => {
      if (list.current) setTop(Math.round(list.current.getBoundingClientRect().top + scrollY));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(list.current?.closest('main') ?? document.body);
    return () => observer.disconnect();
  }, [list]);

  const reachable = Math.min(count, Math.floor(TALLEST_PX / rowHeight));
  const virtualizer = useWindowVirtualizer({
    count: reachable,
    estimateSize: () => rowHeight,
    scrollMargin: top,
    scrollPaddingStart: COVERED_PX,
    scrollPaddingEnd: rowHeight,
    overscan: 4,
    useFlushSync: false,
    onChange: ({ range }) => onFirstIndex?.(range?.startIndex ?? 0),
  });
  return {
    items: virtualizer.getVirtualItems(),
    reachable,
    height: reachable * rowHeight,
    styleOf: ({ index }) => ({ top: index * rowHeight, height: rowHeight }),
    reveal: useCallback((index) => virtualizer.scrollToIndex(index), [virtualizer]),
  };
}
