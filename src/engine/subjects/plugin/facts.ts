import * as z from 'zod';
import { pluginDetailsSchema } from '../../protocol/plugins';
import { skillFactsSchema } from '../skill/model/facts';

/** Its findings and files include those of its skills, so that it stands without them. */
export const pluginFactsSchema = skillFactsSchema.extend(pluginDetailsSchema.shape).refine(
  ({ findings, own, skills }) => {
    const listed = new Set([own, ...skills].flatMap((part) => part.findings));
    return listed.size === findings.length && findings.every((_, index) => listed.has(index));
  },
  { error: 'each finding must belong to the plugin itself or to one of its skills' },
);
export type PluginFacts = z.infer<typeof pluginFactsSchema>;
