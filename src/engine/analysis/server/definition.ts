import type { Resolver } from '../code/constants/resolver';
import {
  type Arguments,
  type Foreign,
  NO_ARGUMENTS,
  type Routine,
  type Shape,
  type Term,
  type Text,
  UNTOLD,
  asText,
  entry,
} from '../code/constants/shapes';
import { HOLE } from '../code/world/value';

/** The fields under which the SDKs, and the frameworks built on them, keep each part of a tool. */
const FIELDS = {
  name: [
    'name',
    'toolName',
    'tool_name',
    'Name',
    'NAME',
    'id',
    'uri',
    'URI',
    'uriTemplate',
    'uri_template',
  ],
  description: [
    'description',
    'Description',
    'DESCRIPTION',
    'desc',
    'tool_description',
    'toolDescription',
  ],
  schema: [
    'inputSchema',
    'input_schema',
    'InputSchema',
    'parameters',
    'argsSchema',
    'argsShape',
    'paramsSchema',
    'args_schema',
    'schema',
    'params',
    'arguments',
    'args',
    'input',
  ],
  handler: [
    'execute',
    'handler',
    'handle',
    'run',
    'call',
    'invoke',
    'callback',
    'cb',
    'fn',
    'func',
    'function',
    'load',
    'createTask',
    'run_tool',
    '__call__',
    'implementation',
    'action',
  ],
  annotations: ['annotations', 'Annotations'],
  more: ['title', 'Title', 'outputSchema', 'output_schema', 'text', '_meta'],
  inner: ['definition', 'tool', 'Tool', 'metadata', 'meta', 'spec', 'config', 'schema'],
} as const;
const LONGEST_NAME = 200;
/** One word, or a few short ones. */
const NAME = /^\S+$|^(?:[\p{L}\d_-]+ ){1,3}[\p{L}\d_-]+$/u;
const LIBRARY_TOOL =
  /^(?!With).*(?:tool|prompt|resource|template)(?:WithRawSchema)?$|^from_(?:function|tool)$|^$/i;

/** Of a name that is partly unknown, enough must be known to tell it by. */
function isName(text: string): boolean {
  return (
    text.length <= LONGEST_NAME &&
    NAME.test(text) &&
    (!text.includes(HOLE) || (text.startsWith(HOLE) && /[a-z]{3}$/i.test(text)))
  );
}

/**
 * One tool, prompt or resource as the code defines it: by the arguments of a call, an object, an
 * instance of a class, a function, or several of these.
 */
export class Definition {
  private readonly texts: Text[] = [];
  private readonly holders: Shape[] = [];
  private readonly routines: Routine[] = [];
  /** Arguments that are none of the above: schemas, and Go's options. */
  private readonly rest: Foreign[] = [];
  private readonly pending: Term[];

  constructor(
    private readonly resolver: Resolver,
    { args, named }: Arguments,
  ) {
    this.pending = [...args];
    this.holders.push(recordOf(named));
  }

  /** Reads no more arguments than it takes, since each may depend on yet another caller. */
  name(): Text | undefined {
    for (;;) {
      const found = this.texts[0] ?? asText(this.field('name'));
      if (found) return isName(found.text) ? found : undefined;
      if (this.next()) continue;
      const routine = this.ownRoutine();
      if (!routine || routine.node.name === '') return undefined;
      const origin = { file: routine.scope.file, start: routine.node.span.start };
      return { kind: 'text', text: routine.node.name, origin };
    }
  }

  /** Must come before everything below. */
  readAll(): this {
    while (this.next());
    return this;
  }

  description(): Text | undefined {
    const option = this.rest.find(({ name }) => /^With\w*Description$/.test(name));
    const documented = this.ownRoutine() ?? this.holders.find(({ kind }) => kind === 'class');
    return (
      asText(this.field('description')) ??
      (option && asText(option)) ??
      this.texts.find(({ text }, index) => index > 0 && /\s/.test(text)) ??
      (documented && asText(this.resolver.member(documented, '__doc__'))) ??
      this.texts[1]
    );
  }

  hasSchema(): boolean {
    return this.field('schema').kind !== 'unknown';
  }

  schemas(): Shape[] {
    const own = this.field('schema');
    if (own.kind !== 'unknown') return [own];
    // `server.tool` takes a bare table of parameters, and another of annotations.
    const tables = this.holders
      .slice(1)
      .filter(
        (holder) =>
          holder.kind === 'record' &&
          holder.entries.every(({ value }) => !/^(?:text|function)$/.test(value().kind)),
      );
    return [...tables, ...this.rest];
  }

  /** Further fields that reach the model. */
  extras(): Shape[] {
    return [...FIELDS.more, ...FIELDS.annotations].flatMap((key) =>
      this.holders.map((holder) => this.own(holder, key)),
    );
  }

  hint(name: 'readOnly' | 'destructive' | 'openWorld'): boolean | undefined {
    const pattern = new RegExp(`^(?:with)?${name}hint(?:annotation)?$`, 'i');
    const entries = [this.field('annotations'), ...this.holders].flatMap((holder) => {
      const table = holder.kind === 'foreign' ? recordOf(holder.named) : holder;
      return table.kind === 'record' ? table.entries : [];
    });
    const found =
      entries.find((each) => pattern.test(each.name?.replaceAll('_', '') ?? ''))?.value() ??
      this.rest.find((option) => pattern.test(option.name));
    const text = found && asText(found)?.text;
    return text === 'true' ? true : text === 'false' ? false : undefined;
  }

  handler(): Routine | undefined {
    const held = this.holders.flatMap((holder) =>
      FIELDS.handler.map((key) => () => routineIn(this.own(holder, key))),
    );
    return this.ownRoutine() ?? this.routines.at(-1) ?? held.find((find) => find())?.();
  }

  /** In Python a function is a whole definition. */
  ownRoutine(): Routine | undefined {
    const routine =
      this.routines[0] ??
      this.holders.map((holder) => routineIn(this.own(holder, 'fn'))).find(Boolean);
    return routine?.scope.file.endsWith('.py') ? routine : undefined;
  }

  private next(): boolean {
    const shape = this.pending.shift()?.();
    if (shape?.kind === 'text') this.texts.push(shape);
    else if (shape?.kind === 'function') this.routines.push(shape);
    else if (shape?.kind === 'foreign') this.takeForeign(shape);
    else if (shape && /^(?:record|class|module)$/.test(shape.kind)) this.hold(shape);
    return shape !== undefined;
  }

  private takeForeign(shape: Foreign): void {
    const { receiver, name, called, args } = shape;
    // A library's own tool, such as `Tool(name=…)` or `Tool.from_function(f)`, is opened.
    if (called && LIBRARY_TOOL.test(name)) {
      this.hold(recordOf(shape.named));
      this.pending.unshift(...(name === '' && receiver ? [() => receiver] : []), ...args);
      return;
    }
    const routine = routineIn(shape);
    const text = /^(?:dedent|cleandoc|t|_|getenv)$/.test(name) ? asText(shape) : undefined;
    if (routine) this.routines.push(routine);
    else if (text) this.texts.push(text);
    else if (called) this.rest.push(shape);
  }

  private hold(holder: Shape): void {
    this.holders.push(holder);
    if (this.holders.length > 8 || this.field('name', [holder]).kind !== 'unknown') return;
    for (const key of FIELDS.inner) {
      const inner = this.valueOf(this.own(holder, key));
      if (inner.kind === 'foreign' && LIBRARY_TOOL.test(inner.name)) this.takeForeign(inner);
      else if (this.field('name', [inner]).kind === 'text') this.holders.splice(-1, 0, inner);
    }
  }

  private field(part: keyof typeof FIELDS, holders: readonly Shape[] = this.holders): Shape {
    const isText = part === 'name' || part === 'description';
    for (const holder of holders) {
      for (const key of FIELDS[part]) {
        const value = this.valueOf(this.own(holder, key));
        if (isText ? isWording(value) : !/^(?:unknown|text|function)$/.test(value.kind))
          return value;
      }
    }
    return UNTOLD;
  }

  private own(holder: Shape, key: string): Shape {
    return holder.kind === 'foreign' ? UNTOLD : this.resolver.member(holder, key);
  }

  /** A method without parameters may be a getter. */
  private valueOf(shape: Shape): Shape {
    return shape.kind === 'function' && shape.node.parameters.length === 0
      ? this.resolver.apply(shape, NO_ARGUMENTS)
      : shape;
  }
}

function recordOf(named: Arguments['named']): Shape {
  return { kind: 'record', entries: [...named].map(([name, value]) => entry(name, value)) };
}

/** A schema may well have a parameter that is called `name` or `description`. */
function isWording(shape: Shape): boolean {
  if (shape.kind !== 'foreign') return shape.kind === 'text';
  return (
    !/^(?:describe|default|min|max|regex|literal)$/.test(shape.name) && asText(shape) !== undefined
  );
}

/** A function, or one that a library's function has wrapped. A schema's `refine` wraps none. */
function routineIn(shape: Shape): Routine | undefined {
  if (shape.kind !== 'foreign') return shape.kind === 'function' ? shape : undefined;
  if (shape.receiver?.kind === 'foreign' && shape.receiver.called && shape.name !== '')
    return undefined;
  return shape.args.map((arg) => arg()).find((arg) => arg.kind === 'function');
}
