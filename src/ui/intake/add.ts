import { areLikelySkills } from '../../engine/protocol/likely-skill';
import type { Outcome } from '../../engine/workspace/commands/model';
import type { DroppedFile } from '../../worker/api';
import { performLoad } from '../client/changes';
import { callEngine, type Engine } from '../client/connection';
import { prefetchViews } from '../page/lazyView';
import { currentRoute, navigate } from '../route/navigation';
import { subjectRoute } from '../route/route';
import { useEngineStatus } from '../state/engineStatus';
import { showFailure, showToast } from '../state/toasts';
import { fromFileList } from '../client/collect';
import { landingOf } from './landing';

async function showAdded(engine: Engine, subjectIds: readonly string[]): Promise<void> {
  const [first, second] = subjectIds;
  if (second !== undefined) {
    const added = new Set(subjectIds);
    const { subjects } = await engine.summary();
    navigate(landingOf(subjects.filter(({ id }) => added.has(id))));
  } else if (first !== undefined && first !== currentRoute().subject) {
    navigate(subjectRoute(first));
  }
}

/** The worker fetches its own code first, since everything waits on that; the views follow. */
async function prefetchDuring(work: Promise<Outcome>, withCharts: boolean): Promise<Outcome> {
  const stop = useEngineStatus.subscribe(({ progress }) => {
    if (progress) void prefetchViews(withCharts);
  });
  const outcome = await work.finally(stop);
  await prefetchViews(withCharts);
  return outcome;
}

function load(work: (engine: Engine) => Promise<Outcome>, withCharts = true): Promise<void> {
  // The route changes before the views refresh, so that no other page is drawn on the way.
  return performLoad(async (engine) => {
    const outcome = await prefetchDuring(work(engine), withCharts);
    await showAdded(engine, outcome.subjectIds);
    return outcome;
  });
}

export function addFiles(found: readonly DroppedFile[] | Promise<readonly DroppedFile[]>): void {
  Promise.resolve(found)
    .then(async (files) => {
      // The scanner needs the processor, so a skill's radar follows its verdict.
      const withCharts = !areLikelySkills(files);
      if (files.length === 0) showToast('There was no file or text in that.');
      else
        await load(
          (engine) => engine.addFiles(files, currentRoute().subject ?? undefined),
          withCharts,
        );
    })
    .catch(showFailure);
}

export function openSample(): void {
  void load((engine) => engine.openSample(new URL('sample/', document.baseURI).href));
}

/** Files are on their way, so the code that reads and shows them loads while the hand moves. */
export function prepareForFiles(): void {
  void prefetchViews();
  // A failure shows when the files are added.
  callEngine((engine) => engine.prepare()).catch(() => undefined);
}

/** Opens the browser's picker. Call it from a click or a key. */
export function browse(what: 'files' | 'folder'): void {
  prepareForFiles();
  document.querySelector<HTMLInputElement>(`#pick-${what}`)?.click();
}

export function addPicked(input: HTMLInputElement): void {
  addFiles(fromFileList(input.files ?? []));
  // So that picking the same file again is a change too.
  input.value = '';
}
