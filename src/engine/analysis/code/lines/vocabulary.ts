import { SCRIPT_ARGUMENTS, type TaintKind } from '../world/taint';

/** How the languages without a grammar here say the things that matter. */
export const VERBS = {
  reads:
    /(?:^|[(&|] ?)type |\b(?<!-)(?:Get-Content|Import-(?:Csv|Clixml)|gc|Copy-Item|x?copy|Compress-Archive|ReadAll\w+|(?:File|IO)\.(?:bin)?read\w*|file_get_contents(?!\(['"]http)|readfile|read_to_string|ReadFile|fopen|open|cat|UploadFile)\b|-InFile\b|\bcurl.{0,500}(?:@|-T |--upload-file)|^bitsadmin.{0,80}\/upload|^certutil.{1,20}-encode/i,
  readsIntoPipe: /^(?:Get-Content|gc|type) [^|]{1,300}\|/i,
  writes:
    /\b(?:(?:Set|Add|Clear)-Content|Out-File|Export-(?:Csv|Clixml)|WriteAll\w+|AppendAll\w+|(?:File|IO)\.write|file_put_contents|WriteFile)\b|\bopen\b.{0,200}['"](?:[aw]|>>?)['"]|^echo\b.{0,500}>/i,
  copies:
    /\b(?:Copy-Item|x?copy|Compress-Archive|Move-Item|FileUtils\.cp)\b|^certutil.{1,20}-encode/i,
  deletes: /\b(?:Remove-Item|rm_rf|rm_r|RemoveAll|remove_dir_all|rmdir|rd|del|rmtree)\b/i,
  /** Unlike the words above, these can mean nothing else, so they count with no path in sight. */
  deletesFile:
    /\b(?:Remove-Item(?! +(?:-\w+ )?["']?(?:env|variable|function|alias):)|File\.(?:delete|unlink)|FileUtils\.rm\w*|unlink|os\.Remove|remove_file|File\]::Delete)\b(?!-)|^(?:del|erase) /i,
  alters:
    /\b(?:(?:Rename|Move)-Item|(?:Set|New|Remove)-ItemProperty|Set-Acl|Clear-RecycleBin|(?:Set|Stop|Restart|Remove|Disable|Unregister)-(?:Service|Process|LocalUser|ScheduledTask|NetFirewall\w+)|File(?:Utils)?\.(?:rename|mv|chmod|truncate)|os\.(?:Rename|Chmod|Truncate))\b(?!.*-WhatIf)|(?<![\w.>])(?:rename|chmod)\(|^(?:ren|move) /i,
  recursive: /-Recurse|\s\/s\b|rm_r|RemoveAll|remove_dir_all|rmtree/i,
  lists: /\b(?:Get-ChildItem|gci|Dir\.glob)\b/i,
  requests:
    /\b(?:Invoke-WebRequest|Invoke-RestMethod|iwr|irm|Download(?:String|File|Data)|Upload(?:String|File|Data|Values)|Start-BitsTransfer|bitsadmin|Net::HTTP|URI\.open|HTTParty|Faraday|RestClient|curl|wget|curl_init|curl_setopt|https?\.(?:Post\w*|Put|Get|NewRequest|request)|reqwest|Send-MailMessage|(?:Post|Put|GetString)Async|LWP|HTTP::Tiny)\b|\| ?nc(?:at)? |-urlcache\b|->post\(|(?:client|http|ua|agent|guzzle)->get\(|->get\(['"]http|\b(?:file_get_contents|open)\s?\(\s?['"]http/i,
  /** These send nothing but an address, unless one of the options below gives them more. */
  fetches:
    /\b(?:Invoke-WebRequest|Invoke-RestMethod|iwr|irm|Download(?:String|File|Data)|curl|wget)\b|file_get_contents\(['"]http[^,]{0,500}$/i,
  carries:
    /\s(?:-(?:Bo?d?y?|InF\w*|Form)\b|--(?:data|form|json|upload|post|body)|@\w)|\b(?:curl|wget)\b[^]{0,1000}\s-[a-z]{0,3}[dFT]|\|\s*(?:Invoke-[WR]|iwr|irm|curl)/i,
  saves: /-OutFile\b|DownloadFile|BitsTransfer|bitsadmin|-urlcache\b|\s-o\s/i,
  resolves:
    /\b(?:Resolve-DnsName|Test-(?:Net)?Connection|Dns\]?(?:::|\.)GetHost(?:Entry|Addresses)|Resolv\.getaddress|gethostbyname|dns_get_record|net\.Lookup\w+)\b/i,
  connects: /\b(?:TCPSocket|TCPClient|fsockopen|IO::Socket|net\.Dial|TcpStream|sockaddr_in)\b/i,
  evaluates:
    /\b(?:Invoke-Expression|iex)\b|(?<![\w.$>-])(?:eval|assert(?=\(\$_)|instance_eval|class_eval|create_function)\b(?!\s?\{)|\$_(?:GET|POST|REQUEST)\[.{1,40}\]\(|ScriptBlock\]::Create|Assembly\]::Load|^(?:include|require)(?:_once)?\W{1,3}\$_/i,
  shells:
    /(?<![\w.$>-])(?:system|shell_exec|passthru|popen|proc_open|exec)\s?[("'$]|\b(?:IO\.popen|Open3\.\w+|os\.execute|getRuntime\(\)\.exec|do shell script)\b|%x[({[]|`[^`]{1,500}`|\bCommand(?:::new)?\("(?:\/bin\/)?(?:ba)?sh"/,
  starts: /\b(?:Start-Process|Invoke-Item|start|call|msiexec|rundll32)\b|^[&.]\s/i,
  /** These take a file for code, whatever its name ends in. */
  runsAnyFile:
    /\b(?:msiexec|rundll32|regsvr32|mshta|[cw]script|powershell|pwsh|cmd|python|node)\b/i,
  deserialises:
    /\b(?:unserialize|Marshal\.(?:load|restore)|(?:YAML|Psych)\.(?:unsafe_)?load|BinaryFormatter|readObject|thaw)\b/,
  queries:
    /\b(?:select\s(?!(?:an?|the|one|your) ).{1,200}\sfrom|insert\sinto|update\s\w{1,40}\sset|delete\sfrom)\s/i,
  decodes:
    /FromBase64String|base64_decode|decode64|decode_base64|gzinflate|gzuncompress|str_rot13|hex2bin|DecodeString|unpack1?\(['"]m|certutil.{1,20}-decode/i,
  escapes:
    /escapeshell|Shellwords|shellescape|intval|\(int\)|\.to_i\b|real_escape|basename|->quote/,
  /** Some sign that a script tests a name or a path before it uses it. */
  screens:
    /realpath|expand_path|cleanpath|filepath\.(?:Clean|Base|Rel)|preg_match|in_array|ctype_|[=!]~|\.match\?|\.include\?/,
  verifies: /Get-FileHash|Get-AuthenticodeSignature|Digest::SHA|hash_file/i,
  skipsTls:
    /-SkipCertificateCheck|ServerCertificateValidationCallback|VERIFY_NONE|InsecureSkipVerify: ?true|SSL_VERIFYPEER, ?(?:false|0)/i,
  blindsScanner: /amsiInitFailed|AmsiScanBuffer|Automation\.AmsiUtils/i,
  takesGigabytes: /\bbyte\[\]\]?(?:::new)?[( ]+\d+GB\b/i,
  /** Keeps only the names of what is listed, or the lines that hold some word. */
  narrows:
    /\| ?(?:Select(?:-Object)? (?:-\w+ )?Name(?! ?,)|findstr (?!.*\/v)|Where(?:-Object)? .{0,20}Name -(?:in|eq|like) )(.*)/i,
  readsClipboard: /Get-Clipboard/i,
  logsKeys: /GetAsyncKeyState|WH_KEYBOARD_LL/,
} as const;

export const SOURCES: readonly (readonly [TaintKind, string, RegExp])[] = [
  [
    'environment',
    'the whole environment',
    /\b(?:Get-ChildItem|gci|dir|ls)\s(?:-Path\s)?env:(?!\w)|GetEnvironmentVariables\(|\bENV\.(?:to_\w+|each|map|inspect)|[( ]ENV\)|\bgetenv\(\)|\$_ENV(?!\[)|%ENV\b(?!%)|os\.Environ\(|env::vars\(|(?:^|[(&]|\/c "?)\s?set\s*(?:[>|]|\)\s*[>|])/i,
  ],
  [
    'request',
    'a web request',
    /\$_(?:GET|POST|REQUEST|COOKIE|SERVER\[['"]HTTP_)|php:\/\/input|\bparams\[|getParameter\(|\bRequest(?:\.\w+)?[[(]"|FormValue\(/,
  ],
  ['input', SCRIPT_ARGUMENTS, /\bARGV\b|\$argv\b|\$args\b|\bSTDIN\b|\$stdin\b|\bgets\b|Read-Host/],
  ['identity', 'the name of the user or machine', /(?:^|[(&] ?)(?:systeminfo|ipconfig|whoami)\b/i],
  ['encoded', 'encoding', /ToBase64String/i],
];
