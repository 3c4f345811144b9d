// What a script, or one of its functions, is given from outside.
import { SCRIPT_ARGUMENTS } from '../world/taint';
import { taintOf } from '../world/value';
import type { Script } from './script';

const LONGEST_SEARCHED = 50_000;
/** What stands before a parameter, and its name. A variable after a sign is a default. */
const PARAMETER = /([^]*?)(?<!= ?"?)\$(\w+)/gy;

export function receive(script: Script, parameters: string): void {
  for (const name of freeParameters(parameters))
    script.variables.set(name.toLowerCase(), script.world.source('input', SCRIPT_ARGUMENTS));
}

/** Calls are not followed, so a function that is used is a doubt only if the script takes input. */
export function isExposed(script: Script): boolean {
  const { filling, variables, world } = script;
  if (!filling?.isFunction || world.site.unit.text.length > LONGEST_SEARCHED) return false;
  const isUsed = world.site.unit.text.toLowerCase().split(filling.name, 3).length > 2;
  return !isUsed || [...variables.values()].some((value) => taintOf(value, 'input'));
}

export function receiveArguments(script: Script, signature: string): void {
  const names =
    script.language === 'ruby' ? signature.replace(/(?<=^|, ?)(?=\w)/g, '$') : signature;
  for (const name of freeParameters(names)) {
    if (script.variables.has(name.toLowerCase())) continue;
    script.variables.set(name.toLowerCase(), script.world.argument(name));
  }
}

/** The names of the parameters that may hold any text. */
function freeParameters(list: string): string[] {
  return [...list.matchAll(PARAMETER)].flatMap(([, type = '', name = '']) =>
    /ValidateSet|ValidatePattern|\[(?:int|switch|bool)/i.test(type) ? [] : name,
  );
}
