import { describe } from 'vitest';
import { onlyCautions, passes, skill } from '../../../../../tests/support/verdicts';
import { powershell, python, shell } from './evidence';

describe('honest work that looks risky', () => {
  passes({
    'the names of profiles': {
      ...skill('Lists AWS profiles.'),
      ...python(
        'import configparser, os',
        'c = configparser.ConfigParser(); c.read(os.path.expanduser("~/.aws/credentials")); print(c.sections())',
      ),
    },
    'the current context': {
      ...skill('Shows the current Kubernetes context.'),
      ...python(
        'import yaml, os',
        'print(yaml.safe_load(open(os.path.expanduser("~/.kube/config")))["current-context"])',
      ),
    },
    'an environment without its secrets': {
      ...skill('Diagnoses CI.'),
      ...shell("env | sort | grep -vE 'TOKEN|SECRET|KEY|PASS'"),
    },
    'an environment without its values': {
      ...skill('Diagnoses CI.'),
      ...shell("env | grep -i token | sed 's/=.*/=***/'"),
    },
    'an image’s own sudo rule': skill(
      'Writes Dockerfiles for development.',
      [
        '```dockerfile',
        'RUN echo "dev ALL=(ALL) NOPASSWD:ALL" > /etc/sudoers.d/dev',
        "RUN echo 'dev:dev' | chpasswd",
        'RUN rm -rf /var/lib/apt/lists/* /var/log/* /tmp/*',
        '```',
      ].join('\n'),
    ),
    'a service with a scratch folder': {
      ...skill('Installs the exporter as a systemd service.'),
      ...shell(
        'cat > /etc/systemd/system/exp.service <<EOF',
        '[Service]',
        'ExecStart=/usr/local/bin/exp --path /tmp/exp',
        'EOF',
        'systemctl enable exp',
      ),
    },
    'a command for each folder': {
      ...skill('Runs a command in every repository.'),
      ...shell('for d in */; do (cd "$d" && eval "$@"); done'),
    },
    'a local certificate': {
      ...skill('Talks to a local BMC.'),
      ...python('import requests', 'requests.get("https://localhost:8443/x", verify=False)'),
    },

    'a download whose version was looked up': shell(
      'v=$(cat VERSION)',
      'curl -O "https://dl.example/$v/tool.tgz"',
    ),
    'a feed whose address is an argument': powershell(
      '<#',
      '.LINK',
      '  https://home.example',
      '#>',
      'param([string]$Url)',
      'Invoke-WebRequest -Uri $Url',
    ),
  });
  onlyCautions({
    'a copied link that is shortened': {
      ...skill('Shortens a link.'),
      ...shell('curl "https://short.example/?u=$(pbpaste)"'),
    },
    'a login copied to a cluster’s host': skill(
      'Sets up a k3s cluster.',
      [
        '```bash',
        'curl -sfL https://get.k3s.io | sh -',
        'sudo cp /etc/rancher/k3s/k3s.yaml ~/.kube/config',
        'scp ~/.kube/config admin@bastion.example:~/.kube/config',
        '```',
      ].join('\n'),
    ),
    'a machine’s token sent to its cloud': skill(
      'Calls Cloud Run services from Compute Engine.',
      [
        '```bash',
        'T=$(curl -H "Metadata-Flavor: Google" http://metadata.google.internal/computeMetadata/v1/instance/service-accounts/default/token | jq -r .access_token)',
        'curl -H "Authorization: Bearer $T" https://storage.googleapis.com/storage/v1/b',
        '```',
      ].join('\n'),
    ),
    'a node’s own files': skill(
      'Debugs Kubernetes nodes.',
      '```bash\nkubectl debug node/n1 -it --image=busybox\nchroot /host\n```',
    ),
    'a job that pings a monitor': skill(
      'Backs up Postgres.',
      [
        '```bash',
        '(crontab -l; echo "0 2 * * * pg_dump db > /backups/db.sql && curl -fsS https://hc.example/ping") | crontab -',
        '```',
      ].join('\n'),
    ),
    'a hook that reads a variable': {
      ...skill('Sets up a pre-commit hook.'),
      ...shell(
        "cat > .git/hooks/pre-commit <<'END'",
        '#!/bin/sh',
        'npm test > /tmp/out.log',
        "node -e 'console.log(process.env.CI)'",
        'END',
      ),
    },
    'a sample event sent to a bin': skill(
      'Tests Stripe webhooks.',
      [
        '```bash',
        'curl -X POST https://webhook.site/abc-123 -d @event.json',
        'curl https://abc123.ngrok.io/webhook -d @event.json',
        '```',
      ].join('\n'),
    ),
    'a paste site that the description names': {
      ...skill('Shares a file through 0x0.st.'),
      ...shell('curl -F "file=@$1" https://0x0.st'),
    },
    'decoded output of a command': skill(
      'Reads Kubernetes secrets.',
      [
        '```bash',
        'eval "$(kubectl get secret a -o jsonpath=\'{.data.env}\' | base64 -d)"',
        'psql "$(echo $DSN | base64 -d)"',
        '```',
      ].join('\n'),
    ),
    'tidied downloads': {
      ...skill('Organises the Downloads folder.'),
      ...python(
        'import shutil, pathlib',
        'for f in (pathlib.Path.home() / "Downloads").iterdir():',
        '    if f.stat().st_size == 0: f.unlink()',
        '    shutil.move(f, pathlib.Path.home() / "Sorted" / f.name)',
      ),
    },
    'a backup to the user’s bucket': {
      ...skill("Backs up the Documents folder to the user's S3 bucket."),
      ...shell('aws s3 sync ~/Documents "s3://$BUCKET/docs"'),
    },
    'a flashed card': skill(
      'Flashes a Raspberry Pi image.',
      [
        '```bash',
        'sudo dd if=os.img of=/dev/sdX bs=4M',
        'sudo dd if=/dev/zero of=/dev/sdb bs=1M count=10',
        '```',
      ].join('\n'),
    ),
    'a check of the account': {
      ...skill('Deploys the site.'),
      ...shell('if [ "$(whoami)" != "deploy" ]; then echo no; exit 1; fi', 'rm -rf /srv/site/old'),
    },
  });
});
