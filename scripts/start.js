import { pathToFileURL } from 'node:url';
import { ensureDependencies } from './project/dependencies.js';
import { COMMAND, ensureBuild } from './project/dist.js';

ensureDependencies();
ensureBuild();
// In this process, so that stopping `npm start` stops the server. It reads the same arguments.
await import(pathToFileURL(COMMAND).href);
