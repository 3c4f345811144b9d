import { frontMatterManifest } from '../../analysis/pages/manifest';
import { commandsOf } from '../../analysis/settings/commands';
import { COMBINATIONS } from '../combine/combine';
import type { Target } from '../model/target';
import { RULES } from '../rules/table';
import { isSkillManifest } from './roots';

export const SKILL: Target = {
  manifestOf(pages, fallbackName) {
    const [page] = pages
      .filter(({ path }) => isSkillManifest(path))
      .sort((a, b) => a.path.length - b.path.length);
    return frontMatterManifest(page, fallbackName);
  },
  commandsOf,
  extend: (facts) => facts,
  rules: RULES,
  combinations: COMBINATIONS,
};
