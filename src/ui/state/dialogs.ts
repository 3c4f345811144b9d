import { create } from 'zustand';
import type { Selection } from '../../engine/protocol/query';
import type { MergeReview } from '../../engine/protocol/views/records';
import type { DecisionView } from '../../engine/protocol/views/rows';

/** The rows that an action is meant for. */
export interface Target {
  readonly subjectId: string;
  readonly selection: Selection;
  readonly count: number;
}

/** The dialogs that can be opened from anywhere. */
export type OpenDialog =
  | {
      readonly name:
        'threat' | 'share' | 'keys' | 'forget' | 'removed' | 'author' | 'subjects' | 'paste';
    }
  | { readonly name: 'merge'; readonly review: MergeReview }
  | { readonly name: 'decision'; readonly target: Target; readonly current?: DecisionView | null };

export const useDialog = create<OpenDialog | null>(() => null);

export function openDialog(dialog: OpenDialog): void {
  useDialog.setState(dialog, true);
}

export function closeDialog(): void {
  useDialog.setState(null, true);
}
