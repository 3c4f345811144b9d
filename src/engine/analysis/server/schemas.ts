import type { Resolver } from '../code/constants/resolver';
import {
  type Routine,
  type Shape,
  type Text,
  UNTOLD,
  asText,
  entry,
  textsIn,
} from '../code/constants/shapes';
import { lastName } from '../code/syntax/program';
import type { Parameter } from './surface';

/** Types of zod, its peers and Python that admit no free text. */
const LIMITED =
  /^(?:number|int|bigint|float|boolean|bool|enum|nativeEnum|literal|regex|uuid|date|datetime|Literal|Number|Integer|Boolean|UUID|conint|PositiveInt|picklist)$/;
const DEEPEST = 12;

/** Reads a tool's parameters, whether zod, Pydantic, JSON Schema or a function's signature gives them. */
export class Schemas {
  constructor(private readonly resolver: Resolver) {}

  /** A function's own parameters, as a table of their types and defaults. */
  signatureOf({ node, scope, context }: Routine): Shape {
    const place = { scope: scope.parent ?? scope, at: Infinity };
    const entries = node.parameters.map(({ target, annotation, fallback }) => {
      const items = [annotation, fallback].map(
        (part) => () => (part ? this.resolver.resolve({ ...place, node: part }, context) : UNTOLD),
      );
      return entry(lastName(target), () => ({ kind: 'list', items }));
    });
    return { kind: 'record', entries: entries.filter(({ name }) => name !== 'ctx') };
  }

  parametersOf(schema: Shape, depth = 0): Parameter[] {
    if (depth > DEEPEST) return [];
    const inner = (shape: Shape | undefined): Parameter[] =>
      shape ? this.parametersOf(shape, depth + 1) : [];
    if (schema.kind === 'foreign') {
      const first = schema.args[0]?.();
      if (
        first?.kind === 'text' &&
        /^With(?:String|Number|Boolean|Array|Object)$/.test(schema.name)
      )
        return [{ name: first.text, limited: false }];
      return [schema.receiver, first, schema.named.get('Properties')?.()].flatMap(inner);
    }
    if (schema.kind === 'class') {
      return this.resolver.classes.declarationsOf(schema).map(({ name, value, annotation }) => ({
        name,
        limited: this.isLimited(annotation()) || this.isLimited(value()),
      }));
    }
    if (schema.kind !== 'record') return [];
    const properties = this.resolver.member(schema, 'properties');
    if (properties.kind === 'record' || this.resolver.member(schema, 'type').kind === 'text')
      return inner(properties);
    return schema.entries.flatMap(({ name, value }) => {
      const type = value();
      const model = type.kind === 'list' ? type.items[0]?.() : undefined;
      const limited = this.isLimited(type);
      if (model?.kind === 'class' && !limited) return inner(model);
      return name === undefined ? [] : [{ name, limited }];
    });
  }

  private isLimited(type: Shape, depth = 0): boolean {
    if (depth > DEEPEST) return false;
    const inner = (shape: Shape): boolean => this.isLimited(shape, depth + 1);
    switch (type.kind) {
      case 'foreign':
        if (LIMITED.test(type.name) || type.named.has('pattern')) return true;
        return (
          inner(type.receiver ?? UNTOLD) ||
          (/^(?:Annotated|Optional|optional|array|list)$/.test(type.name) &&
            type.args.some((arg) => inner(arg())))
        );
      case 'list':
        return type.items.some((item) => inner(item()));
      case 'class':
        return type.scope.owner?.kind === 'class' && type.scope.owner.bases.includes('Enum');
      case 'record': {
        // Only Python's low-level server holds the arguments to a JSON Schema.
        const kind = asText(this.resolver.member(type, 'type'));
        const narrowed = type.entries.some(({ name }) => name === 'enum' || name === 'pattern');
        return (
          kind?.origin?.file.endsWith('.py') === true &&
          (narrowed || /^(?:integer|number|boolean)$/.test(kind.text))
        );
      }
      default:
        return false;
    }
  }

  /** Descriptions, defaults, choices and whatever else is written in it. */
  textsOf(shape: Shape, opensClasses = true): Text[] {
    return textsIn(shape, (model) =>
      opensClasses
        ? [
            () => this.resolver.member(model, '__doc__'),
            ...this.resolver.classes
              .declarationsOf(model)
              .flatMap(({ value, annotation }) => [value, annotation]),
          ]
        : [],
    );
  }
}
