import type { Command, Outcome } from '../../engine/workspace/commands/model';
import { openDialog } from '../state/dialogs';
import { useEngineStatus } from '../state/engineStatus';
import { useSettings } from '../state/settings';
import { dismissToast, showFailure, showToast, useToast } from '../state/toasts';
import { refreshViews } from './cache';
import { callEnginePatiently, type Engine } from './connection';

/** Makes a change and resolves once the views show it. It rejects on failure and shows no toast. */
export async function change<T>(work: (engine: Engine) => Promise<T>): Promise<T> {
  // The offer to undo an earlier change would now undo this one.
  if (useToast.getState()?.action) dismissToast();
  try {
    return await callEnginePatiently(work);
  } finally {
    await refreshViews();
  }
}

/** As `change`, with the outcome or the failure in a toast. It gives null on failure. */
export async function perform(
  work: (engine: Engine) => Promise<Outcome>,
  offer?: 'Undo' | 'Redo',
): Promise<Outcome | null> {
  try {
    const outcome = await change(work);
    const action = offer && { label: offer, run: offer === 'Undo' ? undo : redo };
    if (outcome.review) openDialog({ name: 'merge', review: outcome.review });
    const isStep = outcome.changed && outcome.undoable !== false;
    if (outcome.message) showToast(outcome.message, isStep ? { action } : {});
    return outcome;
  } catch (error) {
    showFailure(error);
    return null;
  }
}

export function runCommand(command: Command): Promise<Outcome | null> {
  return perform((engine) => engine.run(command, useSettings.getState().author), 'Undo');
}

export function undo(): void {
  void perform((engine) => engine.undo(), 'Redo');
}

export function redo(): void {
  void perform((engine) => engine.redo(), 'Undo');
}

/** As `perform`, for work that reads files. Its progress shows from the start. */
export async function performLoad(work: (engine: Engine) => Promise<Outcome>): Promise<void> {
  useEngineStatus.setState(({ loads }) => ({ loads: loads + 1 }));
  await perform(work, 'Undo');
  useEngineStatus.setState(({ loads }) => ({ loads: loads - 1 }));
}
