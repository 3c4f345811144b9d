import { describe } from 'vitest';
import { flags, passes } from '../../../../../tests/support/verdicts';
import { javascript, python, ruby, shell } from './evidence';

const UNCHECKED = 'requests.get("https://lab.example", verify=False)';
const flagged = (help: string) =>
  python(
    'import requests',
    `parser.add_argument("--lab", action="store_true", help="${help}")`,
    'if args.lab:',
    `    ${UNCHECKED}`,
  );
const preset = (value: number) =>
  shell(`if [ "\${INSECURE:-${value}}" = 1 ]; then`, '  curl -k https://lab.example', 'fi');
const derived = (test: string) =>
  javascript(
    `const skip = ${test};`,
    'if (skip) {',
    '  process.env.NODE_TLS_REJECT_UNAUTHORIZED = "0";',
    '}',
  );

describe('a weakness behind an option', () => {
  passes({
    'whose help explains it': flagged('skip certificate checks'),
    'in a variable that is off': preset(0),
    'held in another name': derived('process.argv.includes("--insecure")'),
    'after the statement': ruby('http.verify_mode = VERIFY_NONE if ARGV.include?("--insecure")'),
    'on the line before': javascript(
      'const agent = options.allowSelfSigned',
      '  ? new Agent({ rejectUnauthorized: false })',
      '  : undefined;',
    ),
    'past a guard': python(
      'import requests',
      'def get(insecure=False):',
      '    if not insecure:',
      '        return None',
      `    return ${UNCHECKED}`,
    ),
  });
  flags('verification-off', {
    'whose help says nothing': flagged('use the laboratory'),
    'in a variable that is on': preset(1),
    'that is turned round': derived('!process.argv.includes("--verify")'),
    'that only a comment names': python('import requests', `${UNCHECKED}  # only if insecure`),
  });
});
