import type { Scoring } from '../findings/scoring';
import { skillScoring } from '../skill/scoring';
import { assessPlugin, type PluginAssessment } from './assess';
import type { PluginFacts } from './facts';

export const pluginScoring: Scoring<PluginFacts, PluginAssessment> = {
  ...skillScoring,
  assess: assessPlugin,
};
