import { EMPTY, type Value, cleansed, literal, mix, opaque, taintOf } from '../world/value';
import { type Call, given } from './model';

const ADDRESS = /^(?:https?|wss?):\/\/[\w-]+\.[^\s]+$/;

/**
 * There are more clients than can be modelled. A function that is handed an address and the
 * machine's secrets is taken to send them there. Returns the mark for what the call gives back.
 */
export function asUnknownClient(call: Call): Value {
  const values = given(call);
  const url =
    values.find(({ text }) => text.length > 10 && ADDRESS.test(text))?.text ??
    taintOf(call.receiver, 'client')?.label;
  if (url === undefined) return EMPTY;
  const sent = mix(values);
  if (taintOf(sent, 'environment', 'credentials')) {
    // A saved login is most likely handed over to sign in with.
    call.world.request(literal(url), cleansed(sent, ['credentials', 'secret']), sent);
  }
  return opaque([{ kind: 'client', label: url }]);
}
