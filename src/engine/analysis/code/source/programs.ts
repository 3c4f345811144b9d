/** Programs whose name alone shows that some text is a command, as alternatives of a pattern. */
export const COMMON_PROGRAMS =
  'sudo|curl|wget|(?:ba|z)?sh|nc|ncat|socat|python3?|node|perl|ruby|php|pwsh|powershell|iex|irm|iwr|eval|echo|printf|cat|env|printenv|rm|dd|mkfs|chmod|chown|cp|mv|tar|zip|scp|rsync|ssh|find|grep|git|gh|docker|kubectl|aws|gsutil|gcloud|npx|npm|pnpm|yarn|bunx?|pipx?3?|uvx?|brew|apt|apt-get|crontab|launchctl|systemctl|schtasks|nohup|base64|security|osascript|xattr|spctl|certutil|reg|claude|codex|export|history|ufw|iptables|setenforce|dig|nslookup';
