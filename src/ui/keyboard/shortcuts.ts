import { useEffect, useEffectEvent } from 'react';
import { useSettings } from '../state/settings';

interface Shortcut {
  /** A value of `KeyboardEvent.key`; `Mod+` stands for Ctrl or ⌘. */
  readonly key: string;
  readonly label: string;
  readonly group: 'Move' | 'Triage' | 'Workspace';
}

/** The help dialog is drawn from this table. */
export const SHORTCUTS = {
  nextRow: { key: 'j', label: 'Next row', group: 'Move' },
  previousRow: { key: 'k', label: 'Previous row', group: 'Move' },
  nextSubject: { key: ']', label: 'Next subject', group: 'Move' },
  previousSubject: { key: '[', label: 'Previous subject', group: 'Move' },
  overview: { key: 'o', label: 'Overview', group: 'Move' },
  search: { key: '/', label: 'Search the list', group: 'Move' },
  close: { key: 'Escape', label: 'Clear the selection, or close the detail', group: 'Move' },
  select: { key: 'x', label: 'Select the open row', group: 'Triage' },
  selectAll: { key: 'X', label: 'Select everything filtered', group: 'Triage' },
  decide: { key: 'd', label: 'Record a decision', group: 'Triage' },
  tickFixed: { key: 'f', label: 'Tick a finding as fixed', group: 'Triage' },
  whatIf: { key: 'w', label: 'What-if on a verdict', group: 'Triage' },
  reachability: { key: 'r', label: 'Record reachability', group: 'Triage' },
  undo: { key: 'Mod+z', label: 'Undo', group: 'Triage' },
  redo: { key: 'Mod+Z', label: 'Redo', group: 'Triage' },
  addFiles: { key: 'a', label: 'Add files', group: 'Workspace' },
  threat: { key: 't', label: 'Threat data', group: 'Workspace' },
  policy: { key: 'p', label: 'Policy', group: 'Workspace' },
  share: { key: 's', label: 'Share and export', group: 'Workspace' },
  help: { key: '?', label: 'These keys', group: 'Workspace' },
} as const satisfies Record<string, Shortcut>;

const TYPING = 'textarea, select, input:not([type=checkbox], [type=radio])';

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches(TYPING);
}

export function isOverlayOpen(): boolean {
  return document.querySelector('[data-part=scrim], [data-part=popover]') !== null;
}

function keyOf(event: KeyboardEvent): string {
  // A letter's case follows Shift alone, whatever Caps Lock says.
  const letter = event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
  const key = event.key.length === 1 ? letter : event.key;
  // Some layouts type brackets with AltGr, which arrives as Ctrl and Alt.
  return event.metaKey || (event.ctrlKey && !event.altKey) ? `Mod+${key}` : key;
}

/** Runs the handler on its key, except while the user types or a dialog or menu is open. */
export function useShortcut(name: keyof typeof SHORTCUTS, run: () => void, enabled = true): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || isTyping(event)) return;
    const key = keyOf(event);
    if (key !== SHORTCUTS[name].key || isOverlayOpen()) return;
    if (key.length === 1 && !useSettings.getState().singleKeys) return;
    if (event.altKey && /^[a-z]$/i.test(key)) return;
    event.preventDefault();
    run();
  });
  useEffect(() => {
    if (!enabled) return;
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [enabled]);
}
