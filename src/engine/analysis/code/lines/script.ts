import type { Language } from '../../files/language';
import { EMPTY, UNKNOWN, type Value } from '../world/value';
import type { World } from '../world/world';
import { messageFormOf } from './inert';

/** A table that is splatted into a request can hold a body only if the script names one. */
const NAMES_BODY = /\b(?:Body|InFile|Form)['"\]]* *[=,]/i;

/** What is known of a script so far, as it is read a statement at a time. */
export class Script {
  readonly variables = new Map<string, Value>();
  /**
   * A request is often built over several statements, of which only the first names the address.
   */
  address = UNKNOWN;
  connection: Value | undefined;
  stream = EMPTY;
  /** What the variables of a batch file's latest loop, such as `%%a`, derive from. */
  items = EMPTY;
  /** The function, or the table spread over lines, whose value takes in each statement. */
  filling: { readonly name: string; readonly isFunction: boolean } | undefined;
  /** The script's own functions, each with the address to which it posts, if it does. */
  readonly functions = new Map<string, Value | undefined>();
  readonly message: RegExp | undefined;
  readonly splatted: string;
  readonly commandLike: boolean;

  constructor(
    readonly language: Language,
    readonly world: World,
    text: string,
  ) {
    this.message = messageFormOf(language, text);
    this.splatted = `$1 -Headers $$$2${NAMES_BODY.test(text) ? ' -Body' : ''}`;
    this.commandLike = language === 'powershell' || language === 'batch';
  }
}
