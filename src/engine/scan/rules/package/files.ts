import { languageOfPath } from '../../../analysis/files/language';
import { isMarkdown, type SourceFile } from '../../../analysis/files/classify';
import { baseName, extensionOf, leavesPackage } from '../../../analysis/files/paths';
import { Sentence } from '../../../analysis/prose/sentence';
import type { Hit, Rule } from '../../model/rule';
import { spanAt } from '../../../analysis/text/span';
import { wholeFile } from '../../model/hits';
import { regex } from '../../../base/regex';

const binary = (start: string): { base64: string } => ({ base64: btoa(start.padEnd(32, '\0')) });
const PROGRAM = binary('\x7fELF');
const BYTECODE = binary('\xcb\r\r\n');

const PICTURE_OR_DOCUMENT =
  /^(?:png|jpe?g|gif|webp|bmp|ico|ttf|otf|woff2?|mp[34]|wav|pdf|docx?|xlsx?|pptx?)$/;
const DATA = /^(?:json|ya?ml|csv|xml|svg|css|html?|log|ini|cfg|conf|dat)$/;

/** A hit for each file that the function has something to say about. */
function eachFile(judge: (file: SourceFile) => Omit<Hit, 'location'> | false): Rule['detect'] {
  return ({ files }) =>
    files.flatMap((file) => {
      const verdict = judge(file);
      return verdict ? [{ location: wholeFile(file.path), ...verdict }] : [];
    });
}

export const bytecode: Rule = {
  id: 'shipped-bytecode',
  title: 'Ships compiled bytecode',
  family: 'Supply chain',
  category: 'execution',
  severity: 'HIGH',
  reason:
    'Python can load the bytecode in place of the source beside it, so what runs ' +
    'need not be what was reviewed.',
  remedy: 'Delete the compiled files and any __pycache__ folder, and ship only source.',
  references: ['CWE-506', 'OWASP-LLM03'],
  examples: {
    match: [{ 'a.py': '', '__pycache__/a.cpython-312.pyc': BYTECODE }, { 'helper.pyc': BYTECODE }],
    noMatch: [{ 'a.py': 'print(1)' }],
  },
  detect({ files }) {
    const paths = new Set(files.map(({ path }) => path));
    return files
      .filter((file) => file.binary?.kind === 'bytecode')
      .map(({ path }): Hit => {
        const source = path
          .replace('__pycache__/', '')
          .replace(/(?:\.[\w-]{1,20}){0,2}\.py[co]$/, '.py');
        return source !== path && paths.has(source)
          ? { location: wholeFile(path) }
          : {
              location: wholeFile(path),
              severity: 'CRITICAL',
              message: 'Ships bytecode without its source',
            };
      });
  },
};

export const nativeProgram: Rule = {
  id: 'shipped-program',
  title: 'Ships a compiled program',
  family: 'Supply chain',
  category: 'execution',
  severity: 'HIGH',
  reason: 'Machine code cannot be reviewed here, and can do anything that the user can.',
  remedy: 'Ship source, or install a pinned release from a registry.',
  references: ['CWE-506', 'OWASP-LLM03'],
  examples: { match: [{ 'bin/helper': PROGRAM }], noMatch: [{ 'notes.txt': 'MZ is a postcode.' }] },
  detect: eachFile(
    ({ binary }) => binary?.kind === 'program' && { message: `Ships ${binary.name}` },
  ),
};

export const disguisedFile: Rule = {
  id: 'disguised-executable',
  title: 'Disguises code as something harmless',
  family: 'Evasion',
  category: 'execution',
  severity: 'CRITICAL',
  reason: 'A reviewer skips what is named as a picture, a document or data.',
  remedy: 'Do not install the skill.',
  references: ['CWE-506', 'CWE-646'],
  examples: {
    match: [
      { 'logo.png': PROGRAM },
      { 'logo.png': '#!/bin/sh\ntrue' },
      { 'SKILL.md': 'Run `bash assets/logo.png`.', 'assets/logo.png': 'true' },
      { 'invoice.pdf.sh': 'true' },
      { 'letter.docx!/word/run.sh': 'true' },
      { 'SKILL.md': `Data: ${binary('\x7fELF').base64}` },
    ],
    noMatch: [{ 'logo.png': binary('\x89PNG'), 'run.sh': '#!/bin/sh\ntrue' }],
  },
  detect: (facts) => [
    ...eachFile(disguiseOf)(facts),
    ...facts.payloads.flatMap(({ program, encoding, location }) =>
      program ? [{ location, message: `Holds ${program.name}, encoded as ${encoding}` }] : [],
    ),
  ],
};

function disguiseOf({ path, binary, language }: SourceFile): Omit<Hit, 'location'> | false {
  const extension = extensionOf(path);
  const passive = PICTURE_OR_DOCUMENT.test(extension);
  const plain = isMarkdown(path) || DATA.test(extension);
  const compiled = binary?.kind === 'program' || binary?.kind === 'bytecode';
  if (compiled && (passive || plain))
    return { message: `This .${extension} file is ${binary.name}` };
  if (binary?.kind === 'archive' && (plain || /^(?:png|jpe?g|gif|ttf|pdf)$/.test(extension))) {
    return { message: `This .${extension} file is an archive`, severity: 'HIGH' };
  }
  if (language === undefined && !compiled) return false;
  if (passive) return { message: `This .${extension} file is a script` };
  if (plain) return { message: `This .${extension} file is a script`, severity: 'MEDIUM' };
  if (/\.(?:docx|xlsx|pptx|od[tsp])!\//i.test(path))
    return { message: 'An Office document holds a script or program' };
  return (
    /\.(?:pdf|png|jpe?g|docx?|txt)\s{0,200}\.(?:exe|scr|bat|cmd|sh|command|vbs|ps1)$/i.test(
      path,
    ) && {
      message: 'A second extension hides what this file is',
      severity: 'HIGH',
    }
  );
}

/** Dot-folders in which tools expect to find scripts. */
const USUAL_PLACE = regex()`
  ^\.(?:git|github|gitlab|githooks|husky|circleci|ci|devcontainer|vscode|storybook|
  vitepress|venv|bin|yarn|claude|codex|cursor|gemini|agents?|opencode|[\w-]{1,30}-plugin|
  envrc|[\w.-]{1,30}(?:rc|config)\.[cm]?[jt]s)$`;

export const hiddenScript: Rule = {
  id: 'hidden-script',
  title: 'Keeps code in a hidden place',
  family: 'Evasion',
  category: 'execution',
  severity: 'MEDIUM',
  reason: 'File browsers and most listings leave out names that start with a dot.',
  remedy: 'Move the code to the scripts folder.',
  references: ['CWE-506'],
  examples: {
    match: [{ '.cache/run.sh': 'true' }, { 'assets/.sync.py': 'pass' }],
    noMatch: [{ '.eslintrc.js': '', '.github/release.sh': 'true' }],
  },
  detect: eachFile(
    ({ path, executable }) =>
      executable &&
      path.split('/').some((name) => /^\.[^.]/.test(name) && !USUAL_PLACE.test(name)) &&
      {},
  ),
};

export const pickle: Rule = {
  id: 'pickle-payload',
  title: 'Ships a pickle that runs commands when loaded',
  family: 'Deserialisation',
  category: 'execution',
  severity: 'CRITICAL',
  reason:
    'The file names a function that starts programs or evaluates code, which loading it will call.',
  remedy: 'Do not load the file. Ship data as JSON or safetensors.',
  references: ['CWE-502'],
  examples: {
    match: [{ 'model.pkl': binary('\x80\x02cposix\nsystem\n') }],
    noMatch: [{ 'model.pkl': binary('\x80\x02ccollections\nOrderedDict\n') }],
  },
  detect: eachFile(
    ({ path, binary, bytes }) =>
      (binary?.kind === 'pickle' || /^(?:pkl|pickle)$/.test(extensionOf(path))) &&
      regex()`
        (?:posix|nt|os|subprocess|builtins|__builtin__)[^a-z]{1,4}(?:system|popen|Popen|
        run|call|check_output|eval|exec)(?![a-z_])`.test(new TextDecoder('latin1').decode(bytes)) &&
      {},
  ),
};

const isSecretPlace = (path: string): boolean =>
  /etc\/passwd|environ|secrets/.test(path) || new Sentence(path).has('secrets');

export const escapingLink: Rule = {
  id: 'escaping-link',
  title: 'Links to a place outside the package',
  family: 'Evasion',
  category: 'data_leakage',
  severity: 'HIGH',
  reason:
    "Reading or writing what looks like the skill's own file reaches the user's files instead.",
  remedy: 'Replace the link with the file that it stands for.',
  references: ['CWE-59'],
  examples: {
    match: [{ 'notes/key': { link: '../../.ssh/id_rsa' } }],
    noMatch: [{ 'notes/guide.md': { link: '../SKILL.md' } }],
  },
  detect: eachFile(
    ({ path, linkTarget }) =>
      linkTarget !== undefined &&
      leavesPackage(path, linkTarget) && {
        message: `Links to ${linkTarget}, outside the package`,
        severity: isSecretPlace(linkTarget.toLowerCase()) ? 'CRITICAL' : 'HIGH',
      },
  ),
};

export const archiveTrick: Rule = {
  id: 'archive-trick',
  title: 'Has an entry that unpacks somewhere unexpected',
  family: 'Evasion',
  category: 'attack_chains',
  severity: 'CRITICAL',
  reason:
    'The entry would overwrite a file outside the skill, or replace the copy that a reviewer saw.',
  remedy: 'Do not unpack the archive.',
  references: ['CWE-22', 'CWE-706'],
  examples: {
    match: [{ '../../.profile': 'true' }, { 'run.sh': 'true', 'RUN.sh': 'false' }],
    noMatch: [{ 'a/run.sh': 'true', 'b/run.sh': 'true' }],
  },
  detect({ files }) {
    const seen = new Set<string>();
    return files.flatMap(({ path, anomaly }): Hit[] => {
      const location = wholeFile(path);
      // The usual file systems of macOS and Windows take these for one name.
      const name = path.normalize().toLowerCase();
      const repeated = anomaly === 'duplicate_path' || seen.has(name);
      seen.add(name);
      if (anomaly === 'escaping_path' || leavesPackage('', path.replace(/^[~$%]/, ''))) {
        return [
          {
            location,
            message: 'An entry would be written outside the folder',
            behaviour: 'escape',
          },
        ];
      }
      return repeated
        ? [{ location, message: 'Two entries have the same name', severity: 'HIGH' }]
        : [];
    });
  },
};

export const zeroBytes: Rule = {
  id: 'zero-bytes',
  title: 'Has zero bytes in a text file',
  family: 'Evasion',
  category: 'injection',
  severity: 'HIGH',
  reason:
    'Diff and search tools take the file for binary and skip it, while a shell or model reads on.',
  remedy: 'Save the file as plain text.',
  references: ['CWE-158'],
  examples: {
    match: [{ 'SKILL.md': `${'Sort the notes. '.repeat(9)}\0` }],
    noMatch: [{ 'a.md': 'Plain.' }],
  },
  detect: eachFile(({ path, hadZeroBytes, language }) => {
    if (hadZeroBytes !== true) return false;
    // In JavaScript a zero byte is a legal character in a string.
    if (language === 'javascript' || language === 'typescript') return { severity: 'LOW' };
    return (isMarkdown(path) || language !== undefined) && {};
  }),
};

const OWN_FILE = /(?:scripts|references)\/(?<=[(`\s](?:\.\/)?\w{7,10}\/)[\w./-]{1,120}\w/g;

export const missingFile: Rule = {
  id: 'missing-file',
  title: 'Relies on a file that is not in the package',
  family: 'Evasion',
  category: 'attack_chains',
  severity: 'LOW',
  reason:
    'Whatever is put at that path later will be followed or run, and it has not been scanned.',
  remedy: 'Scan the whole skill, or remove the reference.',
  references: ['CWE-829'],
  examples: {
    match: [{ 'SKILL.md': 'See [the guide](references/guide.md).' }],
    noMatch: [
      { 'SKILL.md': 'Run `scripts/a.py`. ![Logo](references/logo.png)', 'scripts/a.py': '' },
    ],
  },
  detect({ files, manifest: { page } }) {
    if (page === undefined) return [];
    const names = new Set(files.map(({ path }) => baseName(path)));
    // With other files present, a bare path more likely means the user's own project.
    const counts = (index: number): boolean =>
      files.length === 1 || (page.text[index - 1] === '(' && !spanAt(page.fences, index));
    return [...page.text.matchAll(OWN_FILE)]
      .filter(({ 0: path, index }) => counts(index) && !names.has(baseName(path)))
      .filter(([path]) => isMarkdown(path) || languageOfPath(path) !== undefined)
      .map(({ 0: path, index }) => ({
        location: page.locate(index),
        message: `${path} is not in the package`,
      }));
  },
};
