import { attributeOf } from './attributes';
import { isPlainField, isSecretName } from './secrets';
import { union, without } from './taint';
import { HOLE, type Scope, UNKNOWN, Value, isKnown, mix, opaque, taintOf, tainted } from './value';
import type { World } from './world';

const LONGEST_REF = 120;
const GLOBALS =
  /^(?:globalThis|global|window|builtins|__builtins__|globals\(\)|vars\(\)|sys\.modules|require\.main|process\.mainModule|module)$/;
const RUNS_CODE = /^(?:eval|exec|os\.(?:system|popen)|(?:subprocess|child_process)\.\w+)$/;

export const VARIABLE_NAMES: Value = new Value(HOLE, [
  { kind: 'names', label: 'the names of variables' },
]);

export function holderOf(scope: Scope, name: string): Scope | undefined {
  let holder: Scope | undefined = scope;
  while (holder && !holder.variables.has(name)) holder = holder.parent;
  return holder;
}

export function lookUp(scope: Scope, name: string): Value | undefined {
  return (
    scope.variables.get(name) ?? (scope.parent && holderOf(scope.parent, name)?.variables.get(name))
  );
}

/** Reads `object.key` or `object[key]`. */
export function memberOf(object: Value, key: Value, world: World): Value {
  if (!isKnown(key)) {
    // Indexing the environment by a computed name may reach any of it, but is usually one setting.
    if (object.ref === 'os.environ' || object.ref === 'process.env') return anyVariable(key, world);
    return object.namespace ? UNKNOWN : mix([object]);
  }
  const name = key.text;
  const held =
    object.fields?.get(name) ??
    (key.number === undefined ? undefined : object.items?.at(key.number));
  if (held) return held;
  if (object.namespace) {
    return name === 'default'
      ? object
      : (object.fields?.get('exports')?.fields?.get(name) ?? UNKNOWN);
  }
  const modelled = attributeOf(object, name, world);
  if (modelled) return modelled;
  if (taintOf(object, 'environment', 'dotenv') && /^[A-Z][A-Z\d_]*$/.test(name)) {
    return tainted(world.variable(name), without(object.taints, ['environment', 'dotenv']));
  }
  if (key.number !== undefined && taintOf(object, 'input') && !taintOf(object, 'slot'))
    return opaque([...object.taints, { kind: 'slot', label: name }]);
  if (taintOf(object, 'credentials') && isPlainField(name))
    return opaque(without(object.taints, ['credentials']));
  if (object.ref === undefined || object.ref.length > LONGEST_REF) return opaque(object.taints);
  if (name === 'default' || name === '__dict__') return object;
  return named(GLOBALS.test(object.ref) ? name : `${object.ref}.${name}`, object, key, world);
}

function named(ref: string, object: Value, key: Value, world: World): Value {
  // A name that had to be decoded stays marked, so that calling it can be reported.
  const mark = taintOf(key, 'decoded');
  // So is one that was put together from pieces, and stands nowhere in the file.
  const { site } = world;
  if (!mark && RUNS_CODE.test(ref) && !site.decoded && !site.unit.text.includes(key.text))
    world.act('hidden_call', ref);
  const value = new Value(HOLE, mark ? union(object.taints, [mark]) : object.taints, { ref });
  return ref === 'os.environ' || ref === 'process.env' ? world.environment(ref) : value;
}

function anyVariable(key: Value, world: World): Value {
  if (taintOf(key, 'environment', 'names')) return world.environment();
  const suffix = key.text.replaceAll(HOLE, 'X');
  return isSecretName(suffix) ? world.source('secret', suffix) : UNKNOWN;
}

/** One item of whatever is being looped over. */
export function elementOf(collection: Value): Value {
  if (collection.ref === 'os.environ' || collection.ref === 'process.env') return VARIABLE_NAMES;
  const isPath =
    !collection.items && collection.text.includes('/') && !collection.text.includes('\n');
  return isPath ? collection : mix([collection]);
}
