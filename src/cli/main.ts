#!/usr/bin/env node
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { runCommand } from './program';
import { openBrowser } from './serve/open-browser';

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

process.exitCode = await runCommand(process.argv.slice(2), {
  get stdin() {
    return process.stdin;
  },
  stdout: process.stdout,
  stderr: process.stderr,
  env: process.env,
  cwd: process.cwd(),
  appFolder: beside('../app'),
  loadParserFile: (file) => readFile(beside(`parsers/${file}.wasm`)),
  openBrowser,
});
