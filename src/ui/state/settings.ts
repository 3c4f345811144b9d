import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { DEFAULT_ADDRESSES, SERVICES, type ThreatAddresses } from '../../engine/protocol/services';

interface Settings {
  /** Speech input can trip single-key shortcuts, so they can be turned off. */
  readonly singleKeys: boolean;
  readonly addresses: ThreatAddresses;
  /** The name on this user's decisions, reachability records and approvals. */
  readonly author: string;
}

const DEFAULTS: Settings = readSettings(null);
const STORAGE_KEY = 'riskdeck-settings';

function fieldOf(stored: unknown, key: string): unknown {
  return typeof stored === 'object' && stored !== null ? Reflect.get(stored, key) : undefined;
}

/** Storage can be edited or damaged, so whatever is missing or of another type takes its default. */
export function readSettings(stored: unknown): Settings {
  const addresses = { ...DEFAULT_ADDRESSES };
  for (const service of SERVICES) {
    const address = fieldOf(fieldOf(stored, 'addresses'), service);
    if (typeof address === 'string') addresses[service] = address;
  }
  const author = fieldOf(stored, 'author');
  const singleKeys = fieldOf(stored, 'singleKeys') !== false;
  return { singleKeys, addresses, author: typeof author === 'string' ? author : '' };
}

/** This browser's preferences, which are no part of a workspace. */
export const useSettings = create(
  persist(() => DEFAULTS, { name: STORAGE_KEY, merge: readSettings }),
);

export function forgetSettings(): void {
  try {
    useSettings.setState(DEFAULTS, true);
    localStorage.removeItem(STORAGE_KEY);
  } catch {
    // Where storage is blocked, nothing was kept.
  }
}
