import type { Outcome } from '../../engine/workspace/commands';
import type { DroppedFile, PageSummary } from '../../worker/api';
import { queryClient } from '../client/cache';
import { perform } from '../client/changes';
import type { Engine } from '../client/connection';
import { prefetchViews } from '../frame/lazyViews';
import { currentRoute, navigate } from '../route/navigation';
import { OVERVIEW, subjectRoute } from '../route/route';
import { useEngineStatus } from '../state/engineStatus';
import { showFailure, showToast } from '../state/toasts';
import { fromFileList } from './collect';

function errorCount(): number {
  const problems = queryClient.getQueryData<PageSummary>(['summary'])?.problems ?? [];
  return problems.filter(({ level }) => level === 'error').length;
}

/** One new subject opens. Several, or a file that did not load, lead to the overview. */
async function load(work: (engine: Engine) => Promise<Outcome>): Promise<void> {
  prefetchViews();
  useEngineStatus.setState(({ loads }) => ({ loads: loads + 1 }));
  const errorsBefore = errorCount();
  const outcome = await perform(work, 'Undo');
  const [first, second] = outcome?.subjectIds ?? [];
  const open = currentRoute().subject;
  if (second !== undefined || errorCount() > errorsBefore) navigate(OVERVIEW);
  else if (first !== undefined && first !== open) navigate(subjectRoute(first));
  useEngineStatus.setState(({ loads }) => ({ loads: loads - 1 }));
}

export function addFiles(found: readonly DroppedFile[] | Promise<readonly DroppedFile[]>): void {
  Promise.resolve(found)
    .then(async (files) => {
      if (files.length === 0) showToast('There was no file or text in that.');
      else await load((engine) => engine.addFiles(files));
    })
    .catch(showFailure);
}

export function openSample(): void {
  void load((engine) => engine.openSample(new URL('sample/', document.baseURI).href));
}

/** Opens the browser's picker. Call it from a click or a key. */
export function browse(what: 'files' | 'folder'): void {
  document.querySelector<HTMLInputElement>(`#pick-${what}`)?.click();
}

export function addPicked(input: HTMLInputElement): void {
  addFiles(fromFileList(input.files ?? []));
  // So that picking the same file again is a change too.
  input.value = '';
}
