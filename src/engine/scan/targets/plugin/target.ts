import type { PackageFacts } from '../../../analysis/facts';
import type { Page } from '../../../analysis/pages/page';
import { commandsOf } from '../../../analysis/settings/commands';
import { COMBINATIONS } from '../../combine/combine';
import type { Target } from '../../model/target';
import { RULES } from '../../rules/table';
import { type Declaration, declarationOf, statedText } from './declaration';

export interface PluginFacts extends PackageFacts {
  readonly declaration: Declaration;
}

/** These judge a SKILL.md's own name, triggers and links, and have run on each skill already. */
const FOR_SKILLS_ONLY = new Set(['greedy-trigger', 'missing-file']);

export const PLUGIN: Target<PluginFacts> = {
  manifestOf(pages, fallbackName) {
    const declaration = declarationOf(pages);
    // A manifest has room for one line. A README or SKILL.md is where a plugin says what it does.
    const named = (name: string): Page | undefined =>
      pages.find(({ path }) => path.toLowerCase() === name);
    return {
      page: named('skill.md') ?? named('readme.md') ?? declaration.manifests[0]?.page,
      name: statedText(declaration, 'name') ?? fallbackName,
      description: statedText(declaration, 'description') ?? '',
      declared: [],
      triggers: [],
    };
  },
  commandsOf,
  extend: (facts) => ({ ...facts, declaration: declarationOf(facts.pages) }),
  rules: RULES.filter(({ id }) => !FOR_SKILLS_ONLY.has(id)),
  combinations: COMBINATIONS,
};
