import { APP_FILES } from '../../engine/protocol/sharing';
import { STANDALONE } from '../client/startup';

/** Long enough for the first screen to have had the network to itself. */
const DELAY_MS = 1500;

/** Keeps the hosted app working without a network once it has been visited. */
export function registerOffline(): void {
  if (import.meta.env.DEV || STANDALONE || !('serviceWorker' in navigator)) return;
  setTimeout(() => {
    // Private windows may refuse, and the app then simply needs its network.
    navigator.serviceWorker.register(APP_FILES.serviceWorker).catch(() => undefined);
  }, DELAY_MS);
}
