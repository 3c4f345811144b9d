import { create } from 'zustand';
import { messageOf } from '../../engine/protocol/text';

export interface Toast {
  readonly id: number;
  readonly message: string;
  /** A failure stays until it is dismissed. */
  readonly failed?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

// One at a time, so that "Undo" always belongs to the latest change.
export const useToast = create<Toast | null>(() => null);
let lastId = 0;

export function showToast(message: string, options?: Pick<Toast, 'failed' | 'action'>): void {
  useToast.setState({ id: ++lastId, message, ...options }, true);
}

export function showFailure(error: unknown): void {
  showToast(messageOf(error), { failed: true });
}

export function dismissToast(): void {
  useToast.setState(null, true);
}
