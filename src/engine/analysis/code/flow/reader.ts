import { getOrCreate } from '../../../base/collections';
import { readLines } from '../lines/read';
import { type Effects, noEffects } from '../world/effects';
import { plainPath } from '../world/places';
import { withoutPrompts } from '../source/prompts';
import { GRAMMARS } from '../syntax/parsers';
import type { Programs } from '../syntax/programs';
import { Unreadable } from '../syntax/tree';
import type { CodeUnit } from '../source/unit';
import type { Language } from '../../files/language';
import { Modules, withoutSteps } from '../source/modules';
import { type Entries, type Handled, type Handler, follow } from './handlers';
import { Interpreter } from './interpreter';
import { CLEAN, without } from '../world/taint';
import {
  EMPTY,
  type Frame,
  HOLE,
  type Routine,
  SKILL_FOLDER,
  type Scope,
  UNKNOWN,
  Value,
  list,
  reference,
  taintOf,
} from '../world/value';
import { type Runner, World } from '../world/world';
import { suppose } from './suppose';

const STEPS_PER_UNIT = 5000;
const STEPS_PER_CHARACTER = 12;
const STEPS_PER_SKILL = 500_000;
const DEEPEST_EMBEDDING = 8;
const STEPS_PER_HANDLER = 200_000;

/** Reads all the units of a skill into one world, following imports and code inside strings. */
export class Reader implements Runner {
  readonly world: World;
  readonly notInspected = new Map<string, string>();
  readonly handled = new Map<Handler, Handled>();
  private readonly interpreter: Interpreter;
  private readonly files: Modules;
  private readonly scripts = new Map<string, CodeUnit>();
  private readonly byName = new Map<string, CodeUnit>();
  private readonly modules = new Map<CodeUnit, Value>();
  /** The blocks of one page continue one another. */
  private readonly pages = new Map<string, Scope>();
  private readonly running = new Set<CodeUnit>();
  /** By their text, the files that were given up on. */
  private readonly skimmed = new Map<string, { unit: CodeUnit; effects: Effects }>();
  private embedding = 0;

  constructor(
    private readonly units: readonly [CodeUnit, ...CodeUnit[]],
    private readonly programs: Programs,
    private readonly entries: Entries,
  ) {
    this.world = new World({ unit: units[0], start: 0, end: 0 }, this);
    this.interpreter = new Interpreter(this.world, (module, frame) => this.import(module, frame));
    for (const unit of units) {
      if (unit.origin !== 'script' || unit.line > 1) continue;
      this.scripts.set(unit.file, unit);
      this.byName.set(unit.file.slice(unit.file.lastIndexOf('/') + 1), unit);
    }
    this.files = new Modules(this.scripts.keys());
    this.interpreter.dispatches = entries.dispatches;
  }

  readAll(): void {
    const { interpreter } = this;
    interpreter.fuel = STEPS_PER_SKILL;
    const isAside = ({ file }: CodeUnit): boolean => this.entries.aside?.has(file) ?? false;
    // The rest is read in full first, so a test cannot take the blame for what a function does anyway.
    this.readUnits(this.units.filter((unit) => !isAside(unit)));
    this.world.aside = true;
    this.readUnits(this.units.filter(isAside));
    this.world.aside = false;
    const known = interpreter.calls.routines;
    // Where the ways in are known, as a server's tools are, nothing has to be supposed.
    for (const routine of this.entries.handlers.length > 0 ? [] : known.sheltered()) {
      interpreter.fuel = STEPS_PER_HANDLER;
      this.attempt(routine.frame.unit, () => suppose(interpreter, routine, routine.calls));
    }
    for (const handler of this.entries.handlers) {
      const routine = known.find(handler.node);
      if (!routine) continue;
      interpreter.fuel = STEPS_PER_HANDLER;
      this.attempt(routine.frame.unit, () =>
        this.handled.set(handler, follow(interpreter, routine, handler, known)),
      );
    }
  }

  private readUnits(units: readonly CodeUnit[]): void {
    const { interpreter } = this;
    for (const unit of units) {
      interpreter.fuel =
        Math.max(0, interpreter.fuel) + STEPS_PER_UNIT + unit.text.length * STEPS_PER_CHARACTER;
      this.attempt(unit, () => this.load(unit));
    }
    const senders: Routine[] = [];
    for (const routine of interpreter.calls.routines.uncalled()) {
      const requests = this.world.effects.request.length;
      this.readAlone(routine);
      if (this.world.effects.request.length > requests) senders.push(routine);
    }
    // A stranger may call them in any order, so one may send what a later one has stored.
    if (interpreter.bindings.hasStoredSecrets)
      for (const routine of senders) this.readAlone(routine);
  }

  private readAlone(routine: Routine): void {
    const { interpreter } = this;
    const { span } = routine.node;
    interpreter.fuel = Math.max(interpreter.fuel, span.end - span.start);
    this.attempt(routine.frame.unit, () => interpreter.calls.invokeFromOutside(routine));
  }

  private attempt(unit: CodeUnit, read: () => unknown): void {
    this.interpreter.reset();
    this.embedding = 0;
    this.running.clear();
    try {
      read();
    } catch (error) {
      // A RangeError is the stack running out, on an engine with less of it than the limits assume.
      if (!(error instanceof Unreadable || error instanceof RangeError)) throw error;
      for (const { file } of [unit, ...this.running]) this.notInspected.set(file, error.message);
      if (GRAMMARS.has(unit.language))
        this.attempt({ ...unit, language: 'other' }, () => this.skimOnce(unit));
    }
  }

  /** A package may hold one bundle several times over, and each copy does what the first did. */
  private skimOnce(unit: CodeUnit): void {
    const { world } = this;
    const earlier = this.skimmed.get(unit.text);
    const first =
      earlier?.unit.language === unit.language ? earlier : { unit, effects: noEffects() };
    this.skimmed.set(unit.text, first);
    try {
      if (first !== earlier) world.recordIn(first.effects, () => this.skim(unit));
    } finally {
      world.absorb(first.effects, (effect) => {
        const site = effect.site.unit === first.unit ? { ...effect.site, unit } : effect.site;
        return { ...effect, site, aside: world.aside };
      });
    }
  }

  private skim(unit: CodeUnit): void {
    readLines(unit.text, unit.language, this.world, (span) => ({ unit, ...span }));
  }

  private load(unit: CodeUnit): Value {
    const loaded = this.modules.get(unit);
    if (loaded) return loaded;
    const fresh = (): Scope => ({ variables: new Map() });
    const isScript = unit.origin === 'script';
    const scope = isScript
      ? fresh()
      : getOrCreate(this.pages, `${unit.language} ${unit.file}`, fresh);
    const module: Value = new Value(HOLE, CLEAN, { fields: scope.variables, namespace: true });
    this.modules.set(unit, module);
    if (unit.language === 'javascript' || unit.language === 'typescript') {
      scope.variables
        .set('module', module)
        .set('exports', new Value(HOLE, CLEAN, { fields: new Map() }));
    }
    this.run(unit, scope);
    return module;
  }

  private run(unit: CodeUnit, scope: Scope): Value {
    const { language } = unit;
    const { site, trigger } = this.world;
    this.running.add(unit);
    this.world.site = { unit, start: 0, end: 0 };
    const parsed = this.programs.of(withoutPrompts(unit), language);
    const output = parsed
      ? this.interpreter.evaluate(parsed.program, { unit, language, scope })
      : UNKNOWN;
    // What the parser could not make sense of may still run, so the line patterns get a look too.
    if (!GRAMMARS.has(language) || (parsed?.hasErrors && unit.origin === 'script')) this.skim(unit);
    this.running.delete(unit);
    this.world.site = site;
    this.world.trigger = trigger;
    return output;
  }

  private import(module: string, { unit, language }: Frame): Value {
    const target = this.scripts.get(
      this.files.find(module, unit.file, language === 'python') ?? '',
    );
    return target
      ? this.load(target)
      : reference(module.replace(/^node:/, '').replace('/promises', ''));
  }

  runText(code: Value, language: Language, scope?: Scope): Value {
    if (this.embedding >= DEEPEST_EMBEDDING)
      throw new Unreadable('It wraps code in too many layers.');
    const outer = this.world.site;
    const site = taintOf(code, 'decoded') ? { ...outer, decoded: code.text.slice(0, 2000) } : outer;
    this.interpreter.fuel -= code.text.length;
    this.embedding++;
    const parsed = this.programs.of(code.text, language);
    const host = {
      site,
      taints: without(code.taints, ['decoded', 'download', 'place', 'address']),
    };
    const frame: Frame = {
      unit: site.unit,
      language,
      scope: scope ?? { variables: new Map() },
      host,
    };
    const output = parsed ? this.interpreter.shell.capture(parsed.program, frame) : EMPTY;
    if (!GRAMMARS.has(language)) readLines(code.text, language, this.world, () => site);
    this.embedding--;
    this.world.site = outer;
    return output;
  }

  runScript(path: string, args: readonly Value[], scope?: Scope): Value | undefined {
    const plain = plainPath(path.slice(-300));
    const unit =
      this.scripts.get(withoutSteps(plain.replace(`${SKILL_FOLDER}/`, ''))) ??
      this.byName.get(plain.slice(plain.lastIndexOf('/') + 1));
    if (unit?.language !== 'shell' || this.running.has(unit)) return undefined;
    // Each script is read by itself anyway. It is read again only to share variables or take secrets.
    const carriesSecrets = args.some((arg) => taintOf(arg, 'place', 'credentials', 'environment'));
    if (!scope && !carriesSecrets) return undefined;
    this.interpreter.fuel += Math.min(unit.text.length, STEPS_PER_UNIT);
    return this.run(unit, scope ?? { variables: new Map([['@', list([...args])]]) });
  }
}
