import { type Endpoint, proxy, wrap } from 'comlink';
import type { PackageFile } from '../io/package';
import type { ScanHelper, Scanner } from './model';

/** Speaks to a thread that exposes a `Scanner`. `onDeath` reports that it has crashed. */
export function helperAt(
  endpoint: Endpoint,
  onDeath: (listener: () => void) => void,
  terminate: () => void,
): ScanHelper {
  const scanner = wrap<Scanner>(endpoint);
  const waiting = new Set<(error: Error) => void>();
  let isGone = false;
  const end = (): void => {
    isGone = true;
    for (const reject of waiting) reject(new Error('The scanning thread has stopped.'));
  };
  onDeath(end);
  // A call to a thread that is gone would never settle.
  const whileAlive = <Result>(call: Promise<Result>): Promise<Result> =>
    new Promise((resolve, reject) => {
      waiting.add(reject);
      void call.then(resolve, reject).finally(() => waiting.delete(reject));
      if (isGone) end();
    });
  return {
    skill: (content) => whileAlive(scanner.skill(packed(content))),
    plugin(content, loadSkill) {
      const skills = content.skills.map(({ manifest, ...skill }) => ({
        ...skill,
        manifest: manifest && withOwnBytes(manifest),
      }));
      const load = proxy(async (folder: string) => (await loadSkill(folder)).map(withOwnBytes));
      return whileAlive(scanner.plugin({ ...packed(content), skills }, load));
    },
    server: (content, root) => whileAlive(scanner.server(packed(content), root)),
    stop() {
      terminate();
      end();
    },
  };
}

function packed<Content extends { readonly files: readonly PackageFile[] }>(
  content: Content,
): Content {
  return { ...content, files: content.files.map(withOwnBytes) };
}

/** A view would take the whole of its archive along. */
function withOwnBytes(file: PackageFile): PackageFile {
  const { bytes } = file;
  return bytes.length < bytes.buffer.byteLength ? { ...file, bytes: new Uint8Array(bytes) } : file;
}
