import { type Endpoint, wrap } from 'comlink';
import type { LoadParserFile, SkillPackage } from '../io/package';
import type { ScanReport } from '../scan/model/report';
import type { ScanHelper } from './model';
import { scanPackage } from './pool';

export interface HelperService {
  prepare(): Promise<void>;
  scan(content: SkillPackage): Promise<ScanReport>;
}

export function helperService(loadParserFile: LoadParserFile): HelperService {
  return {
    async prepare() {
      await import('../scan/scan');
    },
    scan: (content) => scanPackage(content, loadParserFile),
  };
}

/** Speaks to a thread that exposes a `HelperService`. `onDeath` reports that it has crashed. */
export function helperAt(
  endpoint: Endpoint,
  onDeath: (listener: () => void) => void,
  terminate: () => void,
): ScanHelper {
  const service = wrap<HelperService>(endpoint);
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
    ready: whileAlive(service.prepare()),
    scan: (content) => whileAlive(service.scan(content)),
    stop() {
      terminate();
      end();
    },
  };
}
