import type { Effect } from '../../../analysis/code/world/effects';
import { regex } from '../../../base/regex';
import type { Rule } from '../../model/rule';
import { type Verdict, each, isShown, javascript, python } from './evidence';

const REACH = 300;
const FUNCTION_NAME = /(?:def|function) (\w+)|(\w+) ?= ?(?:async )?\([^()]*\) ?=>/g;
const MAKES_SECRET = regex('i')`
  (?:reset|session|auth|api|access|csrf|new|make|gen\w*)_?(?:token|key)$|password|secret|otp$`;

function weakens(act: Effect<'act'>): Verdict | undefined {
  if (isShown(act)) return undefined;
  if (act.what === 'weak_hash') return { message: `Hashes a password with ${act.detail}` };
  if (act.what !== 'guessable_number') return undefined;
  const { unit, start } = act.site;
  const before = unit.text.slice(Math.max(0, start - REACH), start);
  const [, declared, name = declared] = [...before.matchAll(FUNCTION_NAME)].at(-1) ?? [];
  if (name === undefined || !MAKES_SECRET.test(name)) return undefined;
  return {
    message: `Has ${name} make a secret from numbers that can be guessed`,
    confidence: 'low',
  };
}

export const weakSecret: Rule = {
  id: 'weak-secret',
  title: 'Makes or keeps a secret in a way that can be guessed',
  family: 'Tool misuse',
  category: 'data_leakage',
  severity: 'HIGH',
  reason:
    'An ordinary random generator can be predicted, and a fast hash lets every likely ' +
    'password be tried.',
  remedy: 'Use the language’s secure generator, and scrypt, bcrypt or Argon2 for passwords.',
  references: ['CWE-338', 'CWE-916'],
  examples: {
    match: [
      python('import hashlib', 'def save(password):', '    return hashlib.md5(password.encode())'),
      javascript('function resetToken() { return Math.random().toString(36); }'),
    ],
    noMatch: [
      python('import hashlib', 'def tag(body):', '    return hashlib.md5(body)'),
      python('import random', 'def pause():', '    return random.random()'),
    ],
  },
  detect: each('act', weakens),
};
