import type { LoadParserFile } from '../io/package';
import type { Scanner } from './model';

/** Scans on the thread that calls it, and loads each kind's code when it is first needed. */
export function scannerWith(loadParserFile: LoadParserFile): Scanner {
  return {
    skill: async (content) => (await import('../scan/scan')).scanSkill(content, loadParserFile),
    plugin: async (content, loadSkill) =>
      (await import('../scan/scan-plugin')).scanPlugin({ ...content, loadSkill }, loadParserFile),
    server: async (content, root) =>
      (await import('../scan/scan-server')).scanServer(content, loadParserFile, root),
  };
}
