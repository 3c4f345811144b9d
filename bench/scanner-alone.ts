import { report } from './ratio';
import { benchScanner } from './scanner';

report(await benchScanner(process.argv[2]));
