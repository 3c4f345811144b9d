import { useCallback, useLayoutEffect, useState, type CSSProperties, type RefObject } from 'react';

// The top bar and a list's sticky tools cover this much of the window.
const COVERED_PX = 140;
// Some browsers cannot lay out a taller element.
const TALLEST_PX = 16_000_000;
const ROWS_BEYOND_VIEW = 4;
// A short list is drawn whole, so that the browser's own search finds every row.
const DRAWN_WHOLE = 40;

interface WindowRows {
  /** The indexes of the rows to draw. */
  readonly indexes: readonly number[];
  /** How many of the rows can be scrolled to. */
  readonly reachable: number;
  readonly height: number;
  readonly styleOf: (index: number) => CSSProperties;
  readonly reveal: (index: number) => void;
}

/**
 * Virtualises rows of one height in a list that scrolls with the page. Plain arithmetic does it:
 * a general virtualiser measures all 200,000 rows again whenever their count or offset changes.
 */
export function useWindowRows(
  listRef: RefObject<HTMLElement | null>,
  count: number,
  rowHeight: number,
  onFirstIndex?: (index: number) => void,
): WindowRows {
  const [first, setFirst] = useState(0);
  const [inView, setInView] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void => {
      const top = listRef.current?.getBoundingClientRect().top ?? 0;
      const index = Math.max(0, Math.floor(-top / rowHeight));
      setFirst(index);
      setInView(Math.max(0, Math.ceil((innerHeight - Math.max(0, top)) / rowHeight)) + 1);
      onFirstIndex?.(index);
    };
    const listening = new AbortController();
    addEventListener('scroll', measure, { signal: listening.signal, passive: true });
    addEventListener('resize', measure, { signal: listening.signal });
    // It reports once at the start too, after layout, so nothing here forces one.
    const observer = new ResizeObserver(measure);
    observer.observe(listRef.current?.closest('main') ?? document.body);
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, [listRef, rowHeight, onFirstIndex]);

  const reveal = useCallback(
    (index: number) => {
      const top = (listRef.current?.getBoundingClientRect().top ?? 0) + index * rowHeight;
      const overhang = top + 2 * rowHeight - innerHeight;
      if (top < COVERED_PX) scrollBy(0, top - COVERED_PX);
      else if (overhang > 0) scrollBy(0, overhang);
    },
    [listRef, rowHeight],
  );

  const reachable = Math.min(count, Math.floor(TALLEST_PX / rowHeight));
  const whole = count <= DRAWN_WHOLE;
  const end = whole ? count : Math.min(reachable, first + inView + ROWS_BEYOND_VIEW);
  const start = whole ? 0 : Math.max(0, Math.min(first, end - inView) - ROWS_BEYOND_VIEW);
  return {
    indexes: Array.from({ length: end - start }, (_, step) => start + step),
    reachable,
    height: reachable * rowHeight,
    styleOf: (index) => ({ top: index * rowHeight, height: rowHeight }),
    reveal,
  };
}
