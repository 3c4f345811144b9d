// Keeps the worker showing whatever the address asks for: a shared view, or the user's workspace.
import { create } from 'zustand';
import { ADDRESS_KEY, LINK_KEY } from '../../engine/protocol/sharing';
import { messageOf, safeLink } from '../../engine/protocol/text';
import type { ShareSource } from '../../worker/api';
import { change, perform } from '../client/changes';
import { callEngine } from '../client/connection';
import { landingOf } from '../intake/landing';
import { currentRoute, navigate } from '../route/navigation';
import { formatRoute, OVERVIEW, parseRoute } from '../route/route';
import { closeDialog } from '../state/dialogs';
import { useEngineStatus } from '../state/engineStatus';
import { showFailure } from '../state/toasts';
import { incomingShare } from '../client/startup';

export type Gate =
  | { readonly phase: 'open' | 'opening' }
  | { readonly phase: 'asking'; readonly url: string; readonly agree: () => void }
  | { readonly phase: 'failed'; readonly message: string };

export const useGate = create<Gate>(() => ({ phase: 'open' }));

let wanted: ShareSource | null = null;
let isShowingShare = false;

function show(gate: Gate): void {
  useGate.setState(gate, true);
}

function identify(source: ShareSource | null): string | undefined {
  return source?.kind === 'embedded' ? source.kind : JSON.stringify(source);
}

async function open(source: ShareSource): Promise<void> {
  show({ phase: 'opening' });
  try {
    const { view } = await change((engine) => engine.openShare(source));
    isShowingShare = true;
    const { subjects } = await callEngine(async (engine) => engine.summary());
    // The address moved on while this one loaded.
    if (source !== wanted) {
      await arrive();
      return;
    }
    // After a reload, the recipient's own place wins over the sender's.
    if (formatRoute(currentRoute()) === '#')
      navigate(view === '' ? landingOf(subjects) : parseRoute(view), 'replace');
    show({ phase: 'open' });
  } catch (error) {
    if (source !== wanted) return;
    show({ phase: 'failed', message: messageOf(error) });
  }
}

/** `onClosed` runs before the views refresh, so that what they show survives a reload at once. */
async function close(keep: boolean, onClosed?: () => void): Promise<void> {
  if (!isShowingShare) return onClosed?.();
  await perform(async (engine) => {
    const outcome = await engine.leaveShared(keep);
    isShowingShare = false;
    onClosed?.();
    return outcome;
  });
}

async function arrive(): Promise<void> {
  const source = wanted;
  const url = source?.kind === 'address' ? safeLink(source.url) : null;
  if (source === null) {
    await close(false);
    show({ phase: 'open' });
  } else if (url !== null && new URL(url).origin !== location.origin) {
    show({ phase: 'asking', url, agree: () => void open(source) });
  } else {
    await open(source);
  }
}

function followAddress(): void {
  const source = incomingShare();
  if (identify(source) === identify(wanted)) return;
  wanted = source;
  closeDialog();
  void arrive();
}

/** Returns to the user's own workspace; with `keep`, the shared subjects come along. */
export async function leaveShare(keep: boolean): Promise<void> {
  await close(keep, () => {
    history.pushState(null, '', withoutShare());
    navigate(OVERVIEW, 'replace');
  });
  followAddress();
}

function withoutShare(): string {
  const fragment = new URLSearchParams(location.hash.slice(1));
  fragment.delete(LINK_KEY);
  fragment.delete(ADDRESS_KEY);
  return `#${fragment.toString()}`;
}

/** Added files go to the user's own workspace, and the address must say so or a reload hides them. */
async function followWorker(): Promise<void> {
  const { shared } = await callEngine(async (engine) => engine.summary());
  if (shared !== null) return;
  isShowingShare = false;
  history.replaceState(null, '', withoutShare());
  navigate({}, 'replace');
  followAddress();
}

followAddress();
addEventListener('hashchange', followAddress);
// A restarted worker has only the saved workspace, and a share is never saved.
useEngineStatus.subscribe(({ restarts, loads }, before) => {
  if (loads < before.loads && isShowingShare) followWorker().catch(showFailure);
  if (restarts !== before.restarts && wanted !== null && isShowingShare) void open(wanted);
});
