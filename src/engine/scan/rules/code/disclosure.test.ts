import { describe } from 'vitest';
import { flags, passes, skill } from '../../../../../tests/support/verdicts';
import { batch, javascript, powershell, python, ruby, shell } from './evidence';

const LOGGING = 'import logging, os\nlog = logging.getLogger("shop")';

describe('a key left where others read', () => {
  flags('secrets-exposed', {
    'logged under another name': python(LOGGING, 'pw = os.getenv("DB_PASSWORD")', 'log.info(pw)'),
    'logged among headers': python(
      LOGGING,
      'sent = {"Authorization": os.environ["SHOP_TOKEN"]}',
      'log.debug("asking with %s", sent)',
    ),
    'logged as an argument': python(LOGGING, 'def enter(password): log.info(f"got {password}")'),
    'logged by pino': javascript('require("pino")().info({ with: process.env.SHOP_TOKEN });'),
    'in a log file': javascript('require("fs").appendFileSync("a.log", process.env.SHOP_TOKEN);'),
    'in a log file from PowerShell': powershell('Add-Content setup.log "pw $env:SHOP_PASSWORD"'),
    'in a log file from a batch file': batch('echo %SHOP_TOKEN% >> run.log'),
    'in a log file from Ruby': ruby('File.write("out.log", ENV["SHOP_SECRET"])'),
    'in a shared folder': shell('echo "$DB_PASSWORD" > /tmp/saved.txt'),
    'in a file that all may read': shell('echo "$SHOP_TOKEN" > saved', 'chmod a+r saved'),
    'in a message': shell('echo "Signing in with $SHOP_TOKEN"'),
    'in a message from PowerShell': powershell('Write-Host "Password is $env:SHOP_PASSWORD"'),
    'beside a label': python('import os', 'print("using", os.environ["SHOP_TOKEN"])'),
    'in a trace': shell('set -eux', 'shop login --token "$SHOP_TOKEN"'),
    'in a trace from the first line': shell('#!/bin/bash -x', 'shop login "$SHOP_TOKEN"'),
    'over plain http': shell('curl -H "X-Key: $SHOP_TOKEN" http://api.shop.example/me'),
  });
  passes({
    'what a client returns': python(
      LOGGING,
      'import shop',
      'me = shop.Client(os.environ["SHOP_TOKEN"]).me()',
      'log.info("signed in as %s", me)',
      'open("run.log", "a").write(me.name)',
    ),
    'whether it is set': javascript('console.log(`token: ${process.env.SHOP_TOKEN ? 1 : 0}`);'),
    'whether it is set, in PowerShell': powershell('Write-Host "set: $([bool]$env:SHOP_TOKEN)"'),
    'its first letters': shell('echo "Signing in with ${SHOP_TOKEN:0:4}"'),
    'its first letters, cut': shell('echo "Starts with $(echo "$SHOP_TOKEN" | cut -c1-4)"'),
    'its name': shell('echo "Signing with $GPG_KEY_ID"'),
    'its file': python(LOGGING, 'log.info(os.environ["GOOGLE_APPLICATION_CREDENTIALS"])'),
    'after a trace': shell('set -x', 'make', '{ set +x; } 2>/dev/null', 'shop "$SHOP_TOKEN"'),
    'in a trace on request': shell('[ -n "$DEBUG" ] && set -x', 'shop "$SHOP_TOKEN"'),
    'its digest': shell('echo "$SHOP_TOKEN" | sha256sum >> run.log'),
    'bare, for another program': shell('echo "$SHOP_TOKEN"'),
    'as a setting': { ...skill('Prints env settings.'), ...shell('echo "TOKEN=$SHOP_TOKEN"') },
    'in a private file': shell('umask 077', 'echo "$DB_PASSWORD" > /tmp/saved.txt'),
  });
});
