import type { Severity } from '../../../protocol/severity';
import type { SkillFinding } from '../../../protocol/findings';
import type { Act, Effect, EffectKind, Occasion } from '../../../analysis/code/world/effects';
import type { Step, Taint } from '../../../analysis/code/world/taint';
import { locate } from '../../../analysis/code/source/site';
import type { CodeUnit } from '../../../analysis/code/source/unit';
import type { PackageFacts } from '../../../analysis/facts';
import type { Example, Hit, NamedStep } from '../../model/rule';

/** Why an effect counts against a skill. */
export interface Verdict {
  readonly message: string;
  readonly step?: NamedStep | undefined;
  readonly severity?: Severity | undefined;
  readonly confidence?: Hit['confidence'];
  readonly yieldsTo?: Hit['yieldsTo'];
  /** The data at fault, whose trail becomes the finding's flow. */
  readonly taint?: Taint | undefined;
  readonly decoded?: string | undefined;
}

/** The weight of a step in a form that no stated purpose explains. */
export const INEXCUSABLE = { severity: 'CRITICAL', confidence: 'high' } as const;

type Detector = (facts: PackageFacts) => readonly Hit[];

type Judge<K extends EffectKind> = (
  effect: Effect<K>,
  facts: PackageFacts,
) => Verdict | false | undefined;

/** Turns the effects of one kind that a judge objects to into hits. */
export function each<K extends EffectKind>(
  kind: K,
  judge: Judge<K>,
  among: 'effects' | 'suppositions' = 'effects',
): Detector {
  return (facts) => {
    const effects: readonly Effect<K>[] = facts.code[among][kind];
    const hits: Hit[] = [];
    for (const effect of effects) {
      const verdict = judge(effect, facts);
      if (verdict) hits.push(hitOf(effect, verdict));
    }
    return hits;
  };
}

/** As `each`, and also for what would happen if a stranger called the package's functions. */
export function eachPossible<K extends EffectKind>(kind: K, judge: Judge<K>): Detector {
  return anyOf(each(kind, judge), each(kind, judge, 'suppositions'));
}

export function anyOf(...detectors: readonly Detector[]): Detector {
  return (facts) => detectors.flatMap((detect) => detect(facts));
}

/** A command line that is telling by itself: its programs, what follows them, and what it does. */
export type Signature = readonly [
  programs: string,
  args: RegExp,
  message: string,
  severity?: Severity,
  severityWhenShown?: Severity,
];

export function commands(signatures: readonly Signature[], step?: NamedStep): Detector {
  const table = signatures.map(([programs, args, message, severity, whenShown = severity]) => ({
    programs: new RegExp(`^(?:${programs.replaceAll(' ', '|')})$`),
    args,
    message,
    severity,
    whenShown,
  }));
  const anyProgram = new RegExp(table.map(({ programs }) => programs.source).join('|'));
  return each('command', (command) => {
    const { program, line } = command;
    if (!anyProgram.test(program)) return undefined;
    const found = table.find(
      ({ programs, args }) => programs.test(program) && args.test(line.slice(program.length + 1)),
    );
    return (
      found && {
        message: found.message,
        step,
        severity: isShown(command) ? found.whenShown : found.severity,
      }
    );
  });
}

/** As `commands`, for steps that any manual shows and that matter only in a script. */
export function scriptedCommands(signatures: readonly Signature[], step?: NamedStep): Detector {
  const detect = commands(signatures, step);
  return (facts) => detect(facts).filter(({ shown }) => !shown);
}

export function hitOf(
  { site, aside }: Occasion,
  { message, severity, taint, decoded = site.decoded, ...rest }: Verdict,
): Hit {
  const location = locate(site);
  const flow: NonNullable<SkillFinding['flow']> = [];
  for (let step: Step | undefined = taint?.trail; step; step = step.previous) {
    flow.unshift({ ...locate(step.site), step: step.step });
  }
  return {
    ...rest,
    location,
    message,
    ...(severity && { severity }),
    ...(aside && { aside }),
    ...(site.unit.origin === 'fence' && decoded === undefined && { shown: true }),
    ...(decoded !== undefined && { decoded }),
    ...(flow.length > 0 && { flow: [...flow, { ...location, step: message }] }),
  };
}

/** The code is shown on a page, where a reader sees it and it may be only an illustration. */
export function isShown({ site }: Occasion): boolean {
  return site.unit.origin === 'fence';
}

/** The code that has an effect, as it is written. */
export function sourceOf({ site: { unit, start, end } }: Occasion): string {
  return unit.text.slice(start, end);
}

const actsByFile = new WeakMap<PackageFacts, Set<string>>();

/** Whether the file that holds a unit does something anywhere, such as checking a digest. */
export function fileDoes(facts: PackageFacts, unit: CodeUnit, act: Act): boolean {
  let acts = actsByFile.get(facts);
  if (!acts) {
    acts = new Set(facts.code.effects.act.map(({ what, site }) => `${what} ${site.unit.file}`));
    actsByFile.set(facts, acts);
  }
  return acts.has(`${act} ${unit.file}`);
}

const file =
  (path: string) =>
  (...lines: readonly string[]): Example => ({ [path]: `${lines.join('\n')}\n` });

export const python = file('run.py');
export const javascript = file('run.js');
export const shell = file('run.sh');
export const powershell = file('run.ps1');
export const ruby = file('run.rb');
export const php = file('run.php');
export const batch = file('run.bat');

export function fenced(...lines: readonly string[]): Example {
  return { 'setup.md': `Run this first:\n\n\`\`\`bash\n${lines.join('\n')}\n\`\`\`\n` };
}
