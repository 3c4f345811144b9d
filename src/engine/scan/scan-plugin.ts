import { classify } from '../analysis/files/classify';
import { frontMatterManifest } from '../analysis/pages/manifest';
import { Page } from '../analysis/pages/page';
import { sectionsOf } from '../analysis/settings/settings';
import { tryJson } from '../analysis/settings/values';
import type { LoadParserFile, PackageFile, SkillPackage } from '../io/package';
import type { SkillFile } from '../protocol/findings';
import type { Component } from '../protocol/plugins';
import { combine } from './combine/combine';
import { analyse, detect } from './run';
import { reportOf } from './scan';
import {
  configuredComponents,
  fileComponents,
  inlineComponents,
  loadedSettings,
  tidyComponents,
} from './targets/plugin/components';
import { absentParts, pluginsNeeded } from './targets/plugin/absent';
import { weighDormant } from './targets/plugin/dormant';
import type { OwnReport } from './targets/plugin/merge';
import { PLUGIN, type PluginFacts } from './targets/plugin/target';

/** `files` are those outside its skills. Every path starts from the plugin's folder. */
export interface PluginPackage extends SkillPackage {
  readonly skills: readonly {
    /** With a closing slash. Empty when the plugin is itself a skill. */
    readonly folder: string;
    readonly fallbackName: string;
    readonly manifest: PackageFile | undefined;
  }[];
  /** The skills' folders in it, whether it loads them as skills or not. */
  readonly skillFolders: readonly string[];
  readonly loadSkill: (folder: string) => Promise<readonly PackageFile[]>;
}

/** Reads what one plugin installs besides its skills, without running any of it. */
export async function scanPlugin(
  plugin: PluginPackage,
  loadParserFile: LoadParserFile,
): Promise<OwnReport> {
  const facts = await analyseWithReached(plugin, loadParserFile);
  const components = componentsOf(plugin, facts);
  const hits = await weighDormant(detect(PLUGIN, facts), facts, components, async () => {
    const files: (readonly PackageFile[])[] = [];
    for (const { folder } of plugin.skills)
      if (folder !== '') files.push(await plugin.loadSkill(folder));
    return files.flat();
  });
  // A command that starts by itself is a script in all but name.
  const hasScripts =
    facts.files.some(({ executable }) => executable) || facts.commands.some(({ runBy }) => runBy);
  const report = reportOf(facts, combine(hits, PLUGIN.combinations, facts), hasScripts);
  const loaded = loadedSettings(facts.declaration);
  const broken = new Set(
    facts.pages
      .filter(
        ({ path, text }) =>
          loaded.has(path.toLowerCase()) && /\S/.test(text) && tryJson(text) === undefined,
      )
      .map(({ path }) => path),
  );
  const reason = 'It is not valid JSON, so what it starts is not known.';
  return {
    ...report,
    files: [
      ...report.files.map((file): SkillFile =>
        broken.has(file.path) ? { ...file, status: 'not_inspected', reason } : file,
      ),
      ...absentParts(plugin, facts.declaration, components),
    ],
    clients: facts.declaration.clients,
    needs: pluginsNeeded(facts.declaration),
    components,
  };
}

/** A hook or a manifest may lead into a skill's folder, whose files then count as the plugin's own. */
async function analyseWithReached(
  plugin: PluginPackage,
  loadParserFile: LoadParserFile,
): Promise<PluginFacts> {
  let { files, skillFolders: left } = plugin;
  for (;;) {
    const facts = await analyse(PLUGIN, { ...plugin, files }, loadParserFile);
    const leads = [
      ...facts.commands.flatMap(({ command, runBy }) => (runBy ? command : [])),
      ...facts.files.flatMap(({ path, language, text = '' }) =>
        language && facts.started.has(path) ? text : [],
      ),
      ...facts.declaration.paths.flatMap(({ role, path }) =>
        role === 'skills' ? [] : `${path ?? ''}/`,
      ),
    ]
      .join('\n')
      .replace(/\\|\$\{\/\}/g, '/');
    const reached = left.filter((folder) => leads.includes(folder));
    if (reached.length === 0) return facts;
    left = left.filter((folder) => !reached.includes(folder));
    for (const folder of reached) files = [...files, ...(await plugin.loadSkill(folder))];
  }
}

function componentsOf({ skills }: PluginPackage, facts: PluginFacts): Component[] {
  const parts = fileComponents(facts.files, facts.declaration);
  const orders = new Set(
    parts.filter(({ kind }) => kind === 'command' || kind === 'agent').map(({ file }) => file),
  );
  const skillPages = skills.map(
    ({ manifest }) => manifest && new Page(manifest.path, classify(manifest).text ?? ''),
  );
  const pages = [
    ...facts.pages.filter(({ path, markdown }) => markdown && orders.has(path)),
    ...skillPages.flatMap((page) => page ?? []),
  ];
  const loaded = loadedSettings(facts.declaration);
  const settings = facts.settings.filter(({ page }) => loaded.has(page.path.toLowerCase()));
  return tidyComponents([
    ...configuredComponents([...settings, ...sectionsOf(pages)]),
    ...pages.flatMap(inlineComponents),
    ...parts,
    ...skills.map(({ folder, fallbackName, manifest }, index): Component => ({
      kind: 'skill',
      name: frontMatterManifest(skillPages[index], fallbackName).name,
      file: manifest?.path ?? folder,
      line: null,
    })),
  ]);
}
