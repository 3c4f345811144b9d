import { useLayoutEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { RowQuery } from '../../engine/protocol/query';
import type { RowDetail } from '../../engine/subjects/table';
import { callEngine, type Engine } from '../client/connection';
import { useEngineQuery } from '../client/queries';
import { useShortcut, type SHORTCUTS } from '../keyboard/shortcuts';
import { currentRoute, navigate, useRoute } from '../route/navigation';
import { showFailure } from '../state/toasts';

// A decision can take the open row out of a filtered list; "next" then goes on from where it was.
let lastPlace: { readonly rowId: string; readonly index: number } | null = null;

async function readDetail(
  engine: Engine,
  subjectId: string,
  rowId: string,
  query: RowQuery,
): Promise<RowDetail | null> {
  const detail = await engine.detail(subjectId, rowId, query);
  if (detail?.index != null) lastPlace = { rowId, index: detail.index };
  return detail;
}

/** The detail of the row in the URL: null if there is no such row, undefined until it is known. */
export function useOpenDetail(subjectId: string): RowDetail | null | undefined {
  const { row, query } = useRoute();
  const answer = useEngineQuery(['detail', subjectId, row, query], async (engine) =>
    row === null ? {} : { detail: await readDetail(engine, subjectId, row, query) },
  );
  return answer?.detail;
}

async function step(engine: Engine, direction: 1 | -1): Promise<void> {
  const { subject, row, query } = currentRoute();
  if (subject === null) return;
  const index = row === null ? null : (await readDetail(engine, subject, row, query))?.index;
  let next = 0;
  if (index != null) next = index + direction;
  else if (lastPlace?.rowId === row) next = lastPlace.index + Math.min(direction, 0);
  if (next < 0) return;
  const [found] = (await engine.rows(subject, query, next, 1)).rows;
  if (found && currentRoute().subject === subject) {
    navigate({ row: found.id }, row === null ? 'push' : 'replace');
  }
}

let turns = Promise.resolve();

/** A step asks the worker, so keys take turns: typed fast, none is skipped or meets the wrong row. */
function inTurn(act: (engine: Engine) => Promise<void>): void {
  turns = turns.then(() => callEngine(act)).catch(showFailure);
}

/** Opens the next or the previous row. */
export function stepRow(direction: 1 | -1): void {
  inTurn((engine) => step(engine, direction));
}

/** A shortcut that gets the row which is open once the keys before it have had their effect. */
export function useRowShortcut(
  name: keyof typeof SHORTCUTS,
  run: (open: RowDetail | null) => void,
): void {
  const latest = useRef(run);
  useLayoutEffect(() => {
    latest.current = run;
  });
  useShortcut(name, () =>
    inTurn(async (engine) => {
      const { subject, row, query } = currentRoute();
      const open = subject && row ? await readDetail(engine, subject, row, query) : null;
      flushSync(() => latest.current(open));
    }),
  );
}
