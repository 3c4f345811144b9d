import { getNodeValue, type ParseError, parseTree } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { isList } from '../../base/validate';

/** Reads JSON that may hold comments and trailing commas, as editors' settings do. */
export function tryJson(text: string): unknown {
  try {
    // Agents use this parser, which takes any depth; the other would run out of stack.
    return JSON.parse(text);
  } catch {
    return tryJsonWithComments(text);
  }
}

function tryJsonWithComments(text: string): unknown {
  try {
    const errors: ParseError[] = [];
    const tree = parseTree(text, errors, { allowTrailingComma: true });
    return tree && errors.length === 0 ? getNodeValue(tree) : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined when the text is not TOML. */
export function tryToml(text: string): unknown {
  try {
    return parseToml(text, { integersAsBigInt: 'asNeeded' });
  } catch {
    return undefined;
  }
}

export function textsOf(value: unknown): string[] {
  return (isList(value) ? value : [value]).filter((item) => typeof item === 'string');
}
