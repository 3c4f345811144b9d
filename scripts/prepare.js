// npm runs this when it packs the project or installs it from git.
import { ensureDependencies } from './project/dependencies.js';
import { ensureBuild } from './project/dist.js';

ensureDependencies();
ensureBuild();
