import { create } from 'zustand';
import type { RowQuery, Selection } from '../../../engine/protocol/query';
import type { Patch } from '../../../engine/subjects/alerts/model/edits';
import { change, runCommand } from '../../client/changes';
import { currentRoute } from '../../route/navigation';
import type { Route } from '../../route/route';
import type { Target } from '../../state/dialogs';
import { dismissToast, showFailure, showToast } from '../../state/toasts';

interface Desk {
  /** Counts the requests to open the what-if panel, each of which focuses it; 0 when closed. */
  readonly whatIfOpenings: number;
  /** The rows ticked in the list. */
  readonly selected: Target | null;
  /** The rows whose reachability is being recorded. */
  readonly recording: Target | null;
}

const CLEAR: Desk = { whatIfOpenings: 0, selected: null, recording: null };

/** What the alerts page, its list and the detail beside it have open. */
export const useDesk = create(() => CLEAR);

export function clearDesk(): void {
  useDesk.setState(CLEAR);
}

export function openWhatIf(): void {
  useDesk.setState(({ whatIfOpenings }) => ({ whatIfOpenings: whatIfOpenings + 1 }));
}

export function closeWhatIf(): void {
  useDesk.setState({ whatIfOpenings: 0 });
}

export function setSelected(selected: Target | null): void {
  useDesk.setState({ selected });
}

export function setRecording(recording: Target | null): void {
  useDesk.setState({ recording });
}

/** An edit from the panel. It shows no toast, which would cover the rows that are moving. */
export async function editWhatIf(
  subjectId: string,
  selection: Selection,
  patch: Patch,
): Promise<void> {
  dismissToast();
  try {
    const outcome = await change((engine) =>
      engine.run({ type: 'whatIf', subjectId, selection, patch, shown: currentRoute().query }),
    );
    if (!outcome.changed) showToast(outcome.message);
  } catch (error) {
    showFailure(error);
  }
}

export function tryPatch(subjectId: string, selection: Selection, patch: Patch): void {
  void runCommand({ type: 'whatIf', subjectId, selection, patch, shown: currentRoute().query });
}

export function resetWhatIf(subjectId: string): void {
  void runCommand({ type: 'resetWhatIf', subjectId });
}

/** For a control that its own action removes: the focus would otherwise fall back to the top. */
export function keepFocusNear(control: Element): void {
  control.closest<HTMLElement>('aside, main')?.focus({ preventScroll: true });
}

/** The list of verdicts, narrowed to these. */
export function toRows(query: RowQuery): Partial<Route> {
  return { tab: '', row: null, query };
}
