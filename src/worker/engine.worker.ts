import { expose } from 'comlink';
import { engineOnDemand } from './on-demand';
import type { HelperService } from '../engine/entries/helpers';
import { HELPER_NAME } from './helper-name';

const helper: HelperService = {
  prepare: async () => (await import('./helpers')).service.prepare(),
  scan: async (content) => (await import('./helpers')).service.scan(content),
};

expose(self.name === HELPER_NAME ? helper : engineOnDemand());
