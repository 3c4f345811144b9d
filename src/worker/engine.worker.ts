import { expose } from 'comlink';
import { engineOnDemand } from './on-demand';
import type { Scanner } from '../engine/entries/helpers';
import { HELPER_NAME } from './helper-name';

const scanner = async (): Promise<Scanner> => (await import('./helpers')).scanner;
const helper: Scanner = {
  skill: async (content) => (await scanner()).skill(content),
  plugin: async (content, loadSkill) => (await scanner()).plugin(content, loadSkill),
  server: async (content, root) => (await scanner()).server(content, root),
};

expose(self.name === HELPER_NAME ? helper : engineOnDemand());
