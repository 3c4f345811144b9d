import type { Outcome } from '../../engine/workspace/commands';
import type { DroppedFile, PageSummary } from '../../worker/api';
import { queryClient } from '../client/cache';
import { perform } from '../client/changes';
import type { Engine } from '../client/connection';
import { prefetchViews } from '../frame/lazyViews';
import { currentRoute, navigate } from '../route/navigation';
import { OVERVIEW, subjectRoute, type Route } from '../route/route';
import { useEngineStatus } from '../state/engineStatus';
import { showFailure, showToast } from '../state/toasts';
import { fromFileList } from './collect';

function summary(): PageSummary | undefined {
  return queryClient.getQueryData<PageSummary>(['summary']);
}

/** One subject opens, many skills open as their ranking, and a mixture opens the overview. */
function routeTo(subjectIds: readonly string[]): Route | null {
  const [first, second] = subjectIds;
  if (first === undefined) return null;
  if (second === undefined) return first === currentRoute().subject ? null : subjectRoute(first);
  const added = new Set(subjectIds);
  const mixed = summary()?.subjects.some(({ id, kind }) => added.has(id) && kind !== 'skill');
  return mixed ? OVERVIEW : { ...OVERVIEW, tab: 'skills' };
}

async function load(work: (engine: Engine) => Promise<Outcome>): Promise<void> {
  prefetchViews();
  useEngineStatus.setState(({ loads }) => ({ loads: loads + 1 }));
  const outcome = await perform(work, 'Undo');
  const route = routeTo(outcome?.subjectIds ?? []);
  if (route) navigate(route);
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
