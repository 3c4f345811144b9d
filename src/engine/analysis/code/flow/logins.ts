import { regex } from '../../../base/regex';
import { lastName } from '../syntax/program';
import type { Routine } from '../world/value';
import type { Interpreter } from './interpreter';

const PASSWORD = /^(?:\w*passw(?:or)?d|passphrase|pwd?)$/i;
/** A name alone is enough: nothing else is tested before the function says yes. */
const NAME_SUFFICES = regex('i')`
  \b(?:if|return)[ (]+
  [\w.]{0,40}(?:user|name|email|login)[\w.:()[\]-]{0,30} ?===? ?["'][^"'\n]{2,60}["']
  (?:\)?\s{0,40}[:{]?\s{0,40}return true|(?<=return .{0,200})(?: or | ?\|\|))`;

/** Records a function that takes a password, and yet lets one fixed user name through. */
export function noteMagicUser({ node, frame }: Routine, interpreter: Interpreter): void {
  if (!node.parameters.some(({ target }) => PASSWORD.test(lastName(target)))) return;
  const found = NAME_SUFFICES.exec(interpreter.textOf(node.span, frame));
  if (!found) return;
  const start = node.span.start + found.index;
  interpreter.at({ start, end: start + found[0].length }, frame);
  interpreter.world.act('magic_user');
}
