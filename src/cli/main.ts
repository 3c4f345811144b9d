#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { runCommand } from './program';
import { openBrowser } from './serve/open-browser';
import { help, helpersRunning } from './system/helpers';
import { parserFilesIn } from './system/parser-files';

const beside = (path: string): URL => new URL(path, import.meta.url);
const loadParserFile = parserFilesIn(beside('parsers/'));

if (isMainThread) {
  process.exitCode = await runCommand(process.argv.slice(2), {
    get stdin() {
      return process.stdin;
    },
    stdout: process.stdout,
    stderr: process.stderr,
    env: process.env,
    cwd: process.cwd(),
    appFolder: fileURLToPath(beside('../app')),
    loadParserFile,
    helpers: helpersRunning(beside('')),
    openBrowser,
  });
} else help(loadParserFile);
