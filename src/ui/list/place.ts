import type { RowQuery } from '../../engine/terms/query';
import type { RowDetail } from '../../engine/workspace/views/rows';
import { callEngine, type Engine } from '../client/connection';
import { useEngineQuery } from '../client/queries';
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

let steps = Promise.resolve();

/** Opens the next or the previous row. Steps queue, so that fast typing skips none. */
export function stepRow(direction: 1 | -1): void {
  steps = steps.then(() => callEngine((engine) => step(engine, direction))).catch(showFailure);
}
