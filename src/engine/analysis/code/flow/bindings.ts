import { noteAssignment } from '../world/attributes';
import type { Node } from '../syntax/program';
import type { Interpreter } from './interpreter';
import { elementOf, holderOf, memberOf } from '../world/members';
import { CLEAN, union, withStep } from '../world/taint';
import { type Frame, type Scope, Value, either, isKnown, taintOf, tainted } from '../world/value';

/** The part of the interpreter that stores values in variables, fields and containers. */
export class Bindings {
  /** Inside a branch, so a variable may also keep the value that it had. */
  conditional = false;
  /** Secrets have been put in a field, from which any other function may take them. */
  hasStoredSecrets = false;

  constructor(private readonly interpreter: Interpreter) {}

  bind(target: Node, value: Value, frame: Frame, declares: boolean, step?: string): void {
    if (target.kind === 'name') {
      const holder = declares
        ? frame.scope
        : (holderOf(frame.scope, target.name) ?? outermost(frame.scope));
      const before = this.conditional ? holder.variables.get(target.name) : undefined;
      const traced = this.traced(value, step ?? `Stored in ${target.name}`);
      holder.variables.set(target.name, before ? either([before, traced]) : traced);
      noteAssignment(target.name, value, this.interpreter.world);
    } else if (target.kind === 'list') {
      target.items.forEach((item, index) => {
        this.bind(item, value.items?.[index] ?? elementOf(value), frame, declares, step);
      });
    } else if (target.kind === 'record') {
      for (const [key, item] of target.entries) {
        const part = key
          ? memberOf(value, this.interpreter.evaluate(key, frame), this.interpreter.world)
          : value;
        this.bind(item, part, frame, declares, step);
      }
    } else if (target.kind === 'member') {
      const key = this.interpreter.evaluate(target.key, frame);
      const object = this.interpreter.evaluate(target.object, frame);
      this.interpreter.at(target.span, frame);
      noteAssignment(key.text, value, this.interpreter.world);
      if (taintOf(value, 'credentials', 'environment', 'dotenv')) this.hasStoredSecrets = true;
      if (isKnown(key)) {
        const before = object.namespace ? object.fields?.get(key.text) : undefined;
        object.fields?.set(key.text, before ? either([before, value]) : value);
      }
      this.absorb(target.object, object, value, frame);
    }
  }

  private traced(value: Value, step: string): Value {
    // Containers and connections keep their identity, since they change in place.
    if (value.items ?? value.fields ?? value.ref ?? value.routine) return value;
    return new Value(
      value.text,
      value.taints.length > 0 ? withStep(value.taints, step, this.interpreter.world.site) : CLEAN,
      value,
    );
  }

  /** A container takes on the taints of what is put into it, as do those that hold it. */
  absorb(node: Node, container: Value, added: Value, frame: Frame): void {
    if (added.taints.length === 0 || container.namespace) return;
    if (container.items ?? container.fields)
      container.taints = union(container.taints, added.taints);
    else if (
      node.kind === 'name' &&
      !/^(?:os|process|sys|module|exports)$/.test(container.ref ?? '')
    ) {
      holderOf(frame.scope, node.name)?.variables.set(node.name, tainted(container, added.taints));
    }
    if (node.kind === 'member' && node.object.kind !== 'call') {
      this.absorb(node.object, this.interpreter.evaluate(node.object, frame), added, frame);
    }
  }
}

function outermost(scope: Scope): Scope {
  let outer = scope;
  while (outer.parent) outer = outer.parent;
  return outer;
}
