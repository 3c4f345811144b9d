// Help and messages speak of commands without running them.
import { regex } from '../../../base/regex';
import type { Language } from '../../files/language';

/** PowerShell's strings and comments are all matched, so that none is seen inside another. */
const POWERSHELL_TEXT = regex('gim')`
  (^[\t ]*<#[^]*?#>|
  ^[\t ]*Write-(?:Host|Warning) @["']\r?\n(?:(?!\$\(|^["']@)[^]){0,4000}^["']@[\w -]*$)|
  <#[^]*?(?:#>|(?![^]))|@["']\r?\n[^]*?(?:^["']@|(?![^]))|\x60[^]|#.*|['‘’][^'‘’]*['‘’]?|
  ["“”](?:\x60[^]|\$\([^()]{0,200}\)|[^"“”]){0,20000}["“”]?`;

/** Blanks block comments and printed here-strings, and keeps every offset. */
export function withoutHelp(powershell: string): string {
  return powershell.replace(POWERSHELL_TEXT, (all: string, help?: string) =>
    help === undefined ? all : '\n'.repeat(all.length),
  );
}

const POWERSHELL_MESSAGE = regex('i')`
  ^(?:Write-(?:Output|Host|Warning|Error|Verbose|Debug|Information)|throw)(?: -\w+)? +
  (?:'(?:[^']|'')*'|"(?:[^"$]|\$(?!\()|\$\(\$[\w.]+\))*")(?: -\w+(?: \w+)?)*$`;
const BATCH_MESSAGE = /^echo[ .](?:"[^"]*"|\^.|[^"^|&<>])*$/i;
const GROUP_REDIRECTED = /^[\t ]*\) ?[>|]/m;

/** The form of a statement that only prints, in a script of this language. */
export function messageFormOf(language: Language, script: string): RegExp | undefined {
  if (language === 'powershell') return POWERSHELL_MESSAGE;
  return language === 'batch' && !GROUP_REDIRECTED.test(script) ? BATCH_MESSAGE : undefined;
}

/** Inside a string a backtick is only a mark, unless code is interpolated around it. */
export function withoutQuotedTicks(code: string): string {
  return code.replace(/`[^`]*`|"[^"]*"|'[^']*'/g, (text) =>
    /^`|\{[^}]{0,200}`/.test(text) ? text : text.replaceAll('`', ''),
  );
}
