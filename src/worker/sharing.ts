import type { Export, SharePreview } from '../engine/entries/outputs';
import type { SavedWorkspace, Session } from '../engine/entries/session';
import type { Download } from './api';

export interface ShareRequest {
  readonly subjectIds: readonly string[];
  /** The page's fragment, without the `#`. */
  readonly view: string;
  /** Whether a share leaves out even the line that each finding points to. */
  readonly withoutCode?: boolean;
  /** The page's address, without its fragment. The app's files lie beside it. */
  readonly pageUrl: string;
}

/** Where a shared view comes from. */
export type ShareSource =
  | { readonly kind: 'link'; readonly payload: string }
  | { readonly kind: 'embedded'; readonly json: string }
  /** Fetched at once: for another origin, ask the user first. */
  | { readonly kind: 'address'; readonly url: string; readonly pageOrigin: string };

export type ExportChoice = Omit<Export, 'write'>;

export interface SharingApi {
  exportChoices(): Promise<readonly ExportChoice[]>;
  previewShare(request: ShareRequest): Promise<SharePreview>;
  exportAs(id: string, request: ShareRequest): Promise<Download>;
  /** Shows a shared view in place of the user's workspace, and gives the sender's fragment. */
  openShare(source: ShareSource): Promise<{ readonly view: string }>;
}

export interface SharingHost {
  session(): Session;
  openShared(saved: SavedWorkspace): void;
}

/** Each call loads its code on first use, so that a first view pays for none of it. */
export function createSharing(host: SharingHost): SharingApi {
  const outgoing = (): Promise<typeof import('./share-out')> => import('./share-out');
  return {
    exportChoices: async () => (await outgoing()).exportChoices(),
    previewShare: async (request) => (await outgoing()).preview(host.session(), request),
    exportAs: async (id, request) => (await outgoing()).exportAs(id, host.session(), request),
    async openShare(source) {
      const { readShare } = await import('./share-in');
      const saved = await readShare(source);
      host.openShared(saved);
      return { view: saved.shared?.view ?? '' };
    },
  };
}
