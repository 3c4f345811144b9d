import { availableParallelism } from 'node:os';
import { parentPort, Worker } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { helperAt, type ScanHelpers, scannerWith } from '../../engine/entries/helpers';
import type { LoadParserFile } from '../../engine/entries/inputs';

const LESS_OPTIMISING = [
  // Each thread optimises the scanner for itself, and much inlining costs more than it saves.
  '--max-inlined-bytecode-size-cumulative=150',
  // The parsers were optimised when they were built, and a second time takes seconds.
  '--no-wasm-opt',
];

/** Each helper is a thread that runs the command's own script, which then calls `help`. */
export function helpersRunning(script: URL): ScanHelpers {
  return {
    most: availableParallelism(),
    start() {
      process.getBuiltinModule('node:v8').setFlagsFromString(LESS_OPTIMISING.join(' '));
      // With more room for new objects, most of a syntax tree is gone before it would be copied.
      const worker = new Worker(script, { resourceLimits: { maxYoungGenerationSizeMb: 192 } });
      return helperAt(
        nodeEndpoint(worker),
        (listener) => worker.on('error', listener).on('exit', listener),
        () => void worker.terminate(),
      );
    },
  };
}

export function help(loadParserFile: LoadParserFile): void {
  if (parentPort) expose(scannerWith(loadParserFile), nodeEndpoint(parentPort));
}
