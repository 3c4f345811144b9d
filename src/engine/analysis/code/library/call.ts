import { groupBy } from '../../../base/collections';
import { HOLE, UNKNOWN, Value, mix, taintOf, taintsOf } from '../world/value';
import { elementOf } from '../world/members';
import { spending } from '../world/secrets';
import { ENCODING_MODELS } from './encodings';
import { EXECUTION_MODELS } from './execution';
import { FILE_MODELS } from './files';
import { type Call, apply, given } from './model';
import { NETWORK_MODELS } from './network';
import { SOURCE_MODELS } from './sources';
import { asUnknownClient } from './strangers';
import { TEXT_MODELS } from './text';

const MODELS = groupBy(
  [SOURCE_MODELS, EXECUTION_MODELS, NETWORK_MODELS, FILE_MODELS, ENCODING_MODELS, TEXT_MODELS]
    .flat()
    .flatMap((model) => model.names.map((name) => ({ name, model }))),
  ({ name }) => name,
);

export function callLibrary(call: Call): Value {
  const { callee, method, receiver, world } = call;
  const ref = callee.ref ?? `?.${method}`;
  if (taintOf(callee, 'decoded') && !taintOf(receiver, 'decoded') && HIDDEN.test(ref)) {
    world.act('hidden_call', ref);
  }
  let result = modelled(ref, call);
  for (const module of call.host.wildcards) result ??= modelled(`${module}.${ref}`, call);
  result ??= new Value(HOLE, spending(taintsOf([callee, ...given(call), asUnknownClient(call)])), {
    ref: callee.ref === undefined ? undefined : `${ref}()`,
  });
  return withCallbacks(call, result);
}

const HIDDEN =
  /(?:^|\.)(?:system|popen|exec\w*|eval|spawn\w*|run|call|Popen|check_output|Function)$/;

function modelled(ref: string, call: Call): Value | undefined {
  const dot = ref.lastIndexOf('.');
  const name = ref.slice(dot + 1);
  for (const { model } of MODELS.get(name) ?? []) {
    const result = model.owner.test(ref.slice(0, Math.max(0, dot)))
      ? model.run(call, name)
      : undefined;
    if (result) return result;
  }
  return undefined;
}

/** A function handed to a library is taken to be called with whatever else is at hand. */
function withCallbacks(call: Call, result: Value): Value {
  const values = given(call);
  const chained = call.method === 'then';
  const callbacks = values.filter((value) => value.routine ?? (chained && value.ref));
  if (callbacks.length === 0 || /^(?:map|forEach|filter|sort|sorted|evaluate)$/.test(call.method))
    return result;
  const data = chained ? call.receiver : result.subject ? result : elementOf(mix([result]));
  const passed = call.named.get('args')?.items;
  const returned = callbacks.map((callback) => {
    const count = callback.routine?.node.parameters.length ?? 1;
    // A promise's executor hands its result to its first parameter.
    if (call.callee.ref === 'Promise') return settled(call, callback);
    return apply(call, callback, passed ?? Array.from({ length: count }, () => data));
  });
  if (chained) return returned[0] ?? UNKNOWN;
  return result.subject ? result : new Value(result.text, taintsOf([result, ...returned]), result);
}

function settled(call: Call, executor: Value): Value {
  const resolve: Value = new Value(HOLE, UNKNOWN.taints, { ref: '<resolve>', items: [] });
  apply(call, executor, [resolve]);
  return mix(resolve.items ?? []);
}
