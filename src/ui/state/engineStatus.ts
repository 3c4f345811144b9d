import { create } from 'zustand';
import type { Progress } from '../../engine/protocol/progress';
import type { StorageStatus } from '../../worker/api';

interface EngineStatus {
  /** The long work that is under way. */
  readonly progress: Progress | null;
  /** How many drops are being read. */
  readonly loads: number;
  readonly storage: StorageStatus;
  /** How often the worker has been replaced. What it held only in memory must be opened again. */
  readonly restarts: number;
}

export const useEngineStatus = create<EngineStatus>(() => ({
  progress: null,
  loads: 0,
  storage: { state: 'saved' },
  restarts: 0,
}));
