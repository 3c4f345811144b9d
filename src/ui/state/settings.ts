import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { DEFAULT_ADDRESSES, type ThreatAddresses } from '../../engine/protocol/services';

interface Settings {
  /** Speech input can trip single-key shortcuts, so they can be turned off. */
  readonly singleKeys: boolean;
  readonly addresses: ThreatAddresses;
  /** The name on this user's decisions, reachability records and approvals. */
  readonly author: string;
}

const DEFAULTS: Settings = { singleKeys: true, addresses: DEFAULT_ADDRESSES, author: '' };
const STORAGE_KEY = 'riskdeck-settings';

/** This browser's preferences, which are no part of a workspace. */
export const useSettings = create(persist(() => DEFAULTS, { name: STORAGE_KEY }));

export function forgetSettings(): void {
  try {
    useSettings.setState(DEFAULTS, true);
    localStorage.removeItem(STORAGE_KEY);
  } catch {
    // Where storage is blocked, nothing was kept.
  }
}
