import { type Occasion, noEffects } from '../world/effects';
import { type Routine, type Value, taintOf } from '../world/value';
import type { Interpreter } from './interpreter';

/** A function that names none of these hands its arguments to nothing that interprets them. */
const SINK =
  /\b(?:eval|exec\w{0,8}|system|[pP]open|getoutput|Function|shell|loads?|unserialize|query|open|read_\w+|write_\w+|\w+File\w{0,4}|remove|unlink|rmtree)\b/;
const LONGEST = 4000;

const MAIN = /^(?:if ?\(?(?:__name__ ?==|require\.main ?===?)|(?:async )?(?:def|function) main\()/m;
const LONGEST_TRIAL = 600;

/** Its only calls are in a few closing lines that try the module out on constants. */
function isOnlyShownOff({ node, frame: { unit } }: Routine): boolean {
  const trial = unit.text.search(MAIN);
  if (trial <= 0 || unit.text.length - trial > LONGEST_TRIAL) return false;
  const call = `${node.name}(`;
  const [, ...trials] = unit.text.slice(trial).split(call);
  const others = unit.text.slice(0, node.span.start) + unit.text.slice(node.span.end, trial);
  return (
    !others.includes(call) && trials.length > 0 && trials.every((args) => /^["'\d]/.test(args))
  );
}

/**
 * Reads a function that the package calls only with its own values as though a stranger had called
 * it. Only what its arguments reach is kept, since the rest has been recorded already.
 */
export function suppose(interpreter: Interpreter, routine: Routine, calls: number): void {
  const { node, frame } = routine;
  const takesArguments = node.parameters.length > 0 || frame.language === 'shell';
  const isPublic = /^[a-z]/i.test(node.name) && frame.unit.origin === 'script';
  if (!takesArguments || !isPublic || node.span.end - node.span.start > LONGEST) return;
  if (!SINK.test(interpreter.textOf(node.span, frame))) return;

  const { world } = interpreter;
  const found = noEffects();
  world.recordIn(found, () => interpreter.calls.invokeFromOutside(routine));
  const role = isOnlyShownOff(routine) ? 'showpiece' : calls === 1 ? 'entry' : 'helper';
  const supposed = { name: node.name, role } as const;
  const reached = <Kept extends Occasion>(effects: Kept[], of: (effect: Kept) => Value): Kept[] =>
    effects
      .filter(({ site }) => site.unit === frame.unit)
      .filter(({ site }) => site.start >= node.span.start && site.end <= node.span.end)
      .filter((effect) => taintOf(of(effect), 'parameter'))
      .map((effect) => ({ ...effect, supposed }));
  world.suppositions.execution.push(...reached(found.execution, ({ code }) => code));
  world.suppositions.deserialisation.push(...reached(found.deserialisation, ({ data }) => data));
  world.suppositions.query.push(...reached(found.query, ({ statement }) => statement));
  world.suppositions.read.push(...reached(found.read, ({ path }) => path));
  world.suppositions.write.push(...reached(found.write, ({ path }) => path));
  world.suppositions.deletion.push(...reached(found.deletion, ({ path }) => path));
}
