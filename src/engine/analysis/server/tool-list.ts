import { Refusal } from '../../base/refusal';
import { isList, isRecord } from '../../base/validate';
import type { TextDocument } from '../text/document';
import { type Offer, type OfferKind, type Surface, type Wording, isWorthReading } from './surface';

type Fields = Readonly<Record<string, unknown>>;

const LISTS: readonly (readonly [string, OfferKind])[] = [
  ['tools', 'tool'],
  ['prompts', 'prompt'],
  ['resources', 'resource'],
  ['resourceTemplates', 'resource'],
];
/** What may stand beside the tools. Other programs' files have a list called `tools` too. */
const LIST_KEYS =
  /^(?:tools|prompts|resources|resourceTemplates|nextCursor|_meta|instructions|serverInfo|name|version|ttlMs|cacheScope|resultType)$/;
const DEEPEST = 40;

const hasSchema = (item: unknown): boolean =>
  isRecord(item) && ('inputSchema' in item || 'input_schema' in item);

/** The results in a file: bare, in JSON-RPC, in a batch, or each under the name of its list. */
function resultsIn(value: unknown, depth = 0): Fields[] {
  if (depth > 3) return [];
  if (isList(value))
    return value.some(hasSchema)
      ? [{ tools: value }]
      : value.flatMap((item) => resultsIn(item, depth + 1));
  if (!isRecord(value)) return [];
  const inner = ['result', ...LISTS.map(([key]) => key)].map((key) => value[key]).filter(isRecord);
  return [value, ...inner.flatMap((item) => resultsIn(item, depth + 1))];
}

/** Undefined unless the values hold a reply to `tools/list`. */
export function readToolList(
  values: readonly unknown[],
  document: TextDocument,
): Surface | undefined {
  const results = values.flatMap((value) => resultsIn(value));
  const lists = results.filter(
    (result) =>
      isList(result.tools) &&
      (result.tools.some(hasSchema) ||
        (result.tools.every(isRecord) && Object.keys(result).every((key) => LIST_KEYS.test(key)))),
  );
  if (lists.length === 0) return undefined;
  const reader = new ListReader(document);
  const offers = results.flatMap((result) =>
    LISTS.flatMap(([key, kind]) => {
      const items = result[key];
      return isList(items)
        ? items.map((item, index) => reader.offer(kind, item, `${key}[${index}]`))
        : [];
    }),
  );
  const [name] = results.flatMap(({ serverInfo }) =>
    isRecord(serverInfo) && typeof serverInfo.name === 'string' ? [serverInfo.name] : [],
  );
  return {
    name,
    offers,
    wordings: results.flatMap(({ instructions }) =>
      reader.wordings(instructions, 'instructions', 0),
    ),
    gaps: lists.at(-1)?.nextCursor ? [document.find('"nextCursor"')] : [],
    listeners: [],
  };
}

/** All in a tool list that reaches the model, each under a path such as `tools/search`. */
export function definitionsIn(values: readonly unknown[]): { path: string; definition: unknown }[] {
  return values
    .flatMap((value) => resultsIn(value))
    .flatMap((result) => [
      ...LISTS.flatMap(([key]) => {
        const items = result[key];
        return (isList(items) ? items : [])
          .filter(isRecord)
          .map((definition) => ({ path: `${key}/${String(nameOf(definition))}`, definition }));
      }),
      ...(result.instructions === undefined
        ? []
        : [{ path: 'instructions', definition: result.instructions }]),
    ]);
}

function nameOf(item: Fields): unknown {
  return item.name ?? item.uri ?? item.uriTemplate;
}

class ListReader {
  /** Where the last offer was found, so that equal texts each get their own place. */
  private reached = 0;

  constructor(private readonly document: TextDocument) {}

  offer(kind: OfferKind, item: unknown, path: string): Offer {
    const name = isRecord(item) ? nameOf(item) : undefined;
    if (!isRecord(item) || typeof name !== 'string')
      throw new Refusal(
        'malformed',
        `This is an MCP server’s tool list, but ${path} has no name. Save the list again.`,
      );
    const { description, ...rest } = item;
    const from = this.reached;
    this.reached = this.offsetOf(name, from);
    const schema = item.inputSchema ?? item.input_schema;
    const properties = isRecord(schema) && isRecord(schema.properties) ? schema.properties : {};
    const hint = (key: string): boolean | undefined => {
      const value = isRecord(item.annotations) ? item.annotations[`${key}Hint`] : undefined;
      return typeof value === 'boolean' ? value : undefined;
    };
    return {
      kind,
      name,
      description: typeof description === 'string' ? description : '',
      location: this.document.locate(this.reached),
      parameters: Object.keys(properties).map((key) => ({ name: key, limited: false })),
      hints: {
        readOnly: hint('readOnly'),
        destructive: hint('destructive'),
        openWorld: hint('openWorld'),
      },
      wordings: [
        ...this.wordings(description, 'description', from),
        ...this.wordings({ ...rest, icons: undefined }, 'schema', from),
      ],
      handlers: [],
    };
  }

  /** Keys reach the model just as values do. */
  wordings(value: unknown, role: Wording['role'], from: number, depth = 0): Wording[] {
    if (typeof value === 'string')
      return isWorthReading(value)
        ? [{ text: value, role, file: this.document.path, offset: this.offsetOf(value, from) }]
        : [];
    const parts = isList(value) ? value : isRecord(value) ? Object.entries(value).flat() : [];
    // Whatever is nested deeper is read as one text, so that depth hides nothing.
    if (depth === DEEPEST) return this.wordings(JSON.stringify(value), role, from);
    return parts.flatMap((part) => this.wordings(part, role, from, depth + 1));
  }

  private offsetOf(text: string, from: number): number {
    // Writers differ in what they escape, so the search stops at the first character that may be.
    const start = /^[ !#-&(-.0-;=?-[\]-~]{0,60}/.exec(text)?.[0] ?? '';
    const offset = this.document.text.indexOf(`"${start}${start === text ? '"' : ''}`, from);
    return offset < 0 ? from : offset + 1;
  }
}
