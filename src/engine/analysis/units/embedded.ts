import { isList, isRecord } from '../../base/validate';
import type { Language } from '../files/language';
import { textsOf, tryJson } from '../settings/values';

/** Code inside a text of another kind. */
export interface Embedded {
  readonly offset: number;
  readonly language: Language;
  readonly text: string;
}

type Extract = (text: string) => Embedded[];

const YAML_COMMAND =
  /^([ \t-]{0,60})(?:run|commands?|cmd|script|shell|entrypoint|args|before_script|post_install):[ \t]{0,20}(.*)$/gm;

/** Blanks all but the commands, so that they stay on their own lines and are read together. */
const keepLines =
  (command: RegExp): Extract =>
  (text) => {
    let continued = false;
    const lines = text.split('\n').map((line) => {
      const kept = continued ? line : command.test(line) ? line.replace(command, '') : '';
      continued = kept.trimEnd().endsWith('\\');
      return kept;
    });
    return [{ offset: 0, language: 'shell', text: lines.join('\n') }];
  };

const yamlCommands: Extract = (text) => {
  const commands: Embedded[] = [];
  let reached = 0;
  for (const { 0: line, 1: indent = '', 2: value = '', index } of text.matchAll(YAML_COMMAND)) {
    if (index < reached) continue;
    if (!/^(?:[|>][+-]?)?\s*$/.test(value)) {
      commands.push({ offset: index, language: 'shell', text: unquote(value) });
      continue;
    }
    const offset = index + line.length + 1;
    const outdent = new RegExp(`^ {0,${indent.length}}[^\\s-]`, 'gm');
    outdent.lastIndex = offset;
    reached = outdent.exec(text)?.index ?? text.length;
    const block = text.slice(offset, reached).replace(/^[ \t]{0,80}- (?:[|>]-?$)?/gm, '');
    commands.push({ offset, language: 'shell', text: block });
  }
  return commands;
};

const gitCommands: Extract = (text) =>
  [
    ...text.matchAll(
      /^[ \t]{0,20}(?:fsmonitor|sshCommand|pager|editor|smudge|clean|\w{1,30}(?= = !)) = !?(.+)/gim,
    ),
  ].map(({ 1: command = '', index }) => ({
    offset: index,
    language: 'shell',
    text: unquote(command),
  }));

const pageScripts: Extract = (text) => {
  const scripts: Embedded[] = [];
  let reached = 0;
  for (const { 0: tag, index } of text.matchAll(/<script\b[^<>]{0,300}>/gi)) {
    if (index < reached || /json/i.test(tag)) continue;
    const offset = index + tag.length;
    const end = text.indexOf('</script', offset);
    reached = end < 0 ? text.length : end;
    scripts.push({ offset, language: 'javascript', text: text.slice(offset, reached) });
  }
  return scripts;
};

/** A notebook keeps each line of a cell on a line of its own, so line numbers carry over. */
const notebookCells: Extract = (text) => {
  const notebook = tryJson(text);
  const cells = isRecord(notebook) && isList(notebook.cells) ? notebook.cells : [];
  const starts = [...text.matchAll(/"source": ?\[?\s?/g)];
  return cells.flatMap((cell, index): Embedded[] => {
    if (!isRecord(cell) || cell.cell_type !== 'code') return [];
    const start = starts[index];
    const offset = start === undefined ? 0 : start.index + start[0].length;
    const source = textsOf(cell.source).join('');
    const python: Embedded = { offset, language: 'python', text: source.replace(/^[!%].*/gm, '') };
    const shell = /^!/m.test(source) ? keepLines(/^!/)(source) : [];
    return [python, ...shell.map((unit) => ({ ...unit, offset }))];
  });
};

/** By a file's name, or a fenced block's label. */
const EXTRACTORS: readonly (readonly [RegExp, Extract])[] = [
  [/(?:^|\.)(?:docker|container)(?:file|$)/, keepLines(/^\s{0,20}(?:RUN|CMD|ENTRYPOINT) /)],
  [/^(?:gnu)?make(?:file|$)|\.mk$|^justfile$/, keepLines(/^(?:\t| {2,8})[@+-]{0,3}/)],
  [/(?:^|\.)ya?ml$/, yamlCommands],
  [/^(?:\.git)?config$/, gitCommands],
  [/\.(?:service|desktop)$/, keepLines(/^Exec\w{0,12}=/)],
  [/(?:^|\.)cron(?:tab)?$/, keepLines(/^(?:@\w{1,10}|[\d*][\d*/, -]{7,60}) /)],
  [/\.(?:html?|svg|hta)$/, pageScripts],
  [/\.ipynb$/, notebookCells],
];

export function embeddedCode(name: string, text: string): Embedded[] {
  const folded = name.toLowerCase();
  return EXTRACTORS.find(([names]) => names.test(folded))?.[1](text) ?? [];
}

/** Reads a quoted command, or a list of its words, as a shell would be given it. */
function unquote(value: string): string {
  const text = value.trim();
  if (text.startsWith('[')) return text.slice(1, -1).replace(/(?<=["']), ?/g, ' ');
  return /^(["']).*\1$/.test(text) ? text.slice(1, -1) : text;
}
