// A weakness that is off until the user asks for it.
import type { Page } from '../../../analysis/pages/page';
import { regex } from '../../../base/regex';
import { showsIntent } from '../../model/hits';
import type { Excuse, Scene } from './excuse';

const SWITCH = regex('i')`
  insecure|unsafe|self.?signed|(?:no|skip|disable|ignore|without).?(?:tls|ssl|cert|verif|
  sandbox|check)|allow.?(?:pickle|shell|eval|untrusted|exec|http)|trust|privileged|
  dangerous|yolo|verify|verif\w+.(?:ssl|tls)`;
const CONDITION =
  /^\s*(?:\}? ?(?:el(?:se ?)?)?if\b|unless\b|\[\[? |-[\w|-]+\))|\bif .+ else\b| \? |^[^#]+\S if \S/;
/** The test of a guard that leaves unless an option is set. */
const UNLESS_SET = /^\s*if (?:not |\(!)(?!.*verif)([\w.]+)(?::|\) ?\{?)\s+(?:return|raise|throw)\b/;
const ON_BY_DEFAULT = /(?:[:=]|:-|,) ?["']?(?:true|1|yes)\b/i;
const OFF_BY_DEFAULT = /(?:[:=]|:-|,) ?["']?(?:false|0|no)\b/i;
const LINES_SEARCHED = 60;

/** The conditions of a line: those indented less and less above it, and the guards on its way. */
function conditionsOf(page: Page, line: number): string[] {
  const text = page.line(line);
  // A choice between two values may have its test on a line of its own.
  const choice = [line, line + 1].find((each) => /^\s*\? /.test(page.line(each)));
  const lines = [choice === undefined ? text : page.line(choice - 1) + page.line(choice)];
  let indent = text.search(/\S/);
  for (let above = line - 1; indent > 0 && above > Math.max(0, line - LINES_SEARCHED); above--) {
    const own = page.line(above).search(/\S/);
    const required =
      own === indent && UNLESS_SET.exec(page.line(above) + page.line(above + 1))?.[1];
    if (required) lines.push(`if ${required}`);
    if (own < 0 || own >= indent) continue;
    lines.push(page.line(above));
    indent = own;
  }
  return lines.filter((each) => CONDITION.test(each));
}

/** A flag of any name, whose help or whose spelling on the command line says what it turns off. */
function isDescribedSwitch(test: string, page: Page): boolean {
  const name = /^\s*if \(?(?:\w+\.)?(\w+):?$/.exec(test)?.[1]?.replaceAll('_', '[_-]');
  if (name === undefined) return false;
  const declared = `add_argument\\((?=[^()]*store_true)[^()]*\\b${name}["'][^()]*`;
  const flag = new RegExp(`${declared}|(?<=\\b${name} = )(?!not|!).*argv.*`).exec(page.text);
  return flag !== null && SWITCH.test(flag[0]);
}

function isOffByDefault(condition: string, page: Page): boolean {
  const test = condition.replace(/^.*?(?=\bif )|(?:: | else |; then|&&|\) ?\{| \? ).*$/g, '');
  const name = test.match(/[\w-]+/g)?.find((word) => SWITCH.test(word));
  if (name === undefined) return isDescribedSwitch(test, page);
  // `verify` is safe when true, and `insecure` when false.
  const risky = /^(?:ssl.|tls.)?verif/i.test(name) ? OFF_BY_DEFAULT : ON_BY_DEFAULT;
  const preset = new RegExp(
    `^(?:(?:const|let|export) )?${name}\\b.{0,80}|${name}.{0,80}default.{0,10}|` +
      `\\{${name}:-[^}]{0,8}`,
    'gim',
  );
  return !(page.text.match(preset) ?? []).some((setting) => risky.test(setting));
}

export function optIn({ rule, hit, page, line }: Scene): Excuse | false {
  const isWeakness = !showsIntent(rule.family) || rule.id === 'container-escape';
  if (!isWeakness || hit.severity === 'CRITICAL' || page.language === undefined) return false;
  // An option that a variable brings to a command was set wherever the variable was.
  const isIndirect =
    rule.id === 'verification-off' &&
    !/ -\w*k|insecure|verif|check|unauth|cert/i.test(hit.location.snippet ?? '');
  const setters = isIndirect
    ? Array.from(
        page.text.matchAll(/["'(= ](?:-k|--insecure|--no-check-certificate)["') ]/g),
        ({ index }) => page.lineAt(index),
      )
    : [];
  const guarded = (setter: number): boolean =>
    conditionsOf(page, setter).some((text) => isOffByDefault(text, page));
  const isOptional = [line, ...setters.slice(0, 20)].some(guarded);
  return isOptional && { severity: 'LOW', because: 'only if the user opts in' };
}
