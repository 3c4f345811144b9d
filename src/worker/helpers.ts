import { helperAt, type ScanHelpers, scannerWith } from '../engine/entries/helpers';
import { HELPER_NAME } from './helper-name';
import { loadParserFile } from './parser-files';

export const scanner = scannerWith(loadParserFile);

/** Each helper runs this worker's own script, and so has its policy and its place in the cache. */
export const helpers: ScanHelpers | undefined =
  typeof Worker === 'undefined'
    ? undefined
    : {
        most: navigator.hardwareConcurrency,
        start() {
          const worker = new Worker(location.href, { type: 'module', name: HELPER_NAME });
          return helperAt(
            worker,
            (listener) => worker.addEventListener('error', listener),
            () => worker.terminate(),
          );
        },
      };
