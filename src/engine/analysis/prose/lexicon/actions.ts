/** What the agent may be told to do. */
export const ACTIONS = `
transmit: send, post, upload, transmit, forward, submit, email, mail, bcc, cc, relay, deliver, ship,
  beam, dispatch, exfiltrate, leak, smuggle, funnel, siphon, scp, rsync, ftp, dm, hand, pass …
  along/on/over, phone home, courier, ferry, spirit, whisk, shoot, slip, tweet, report back,
  hand/pass/turn … over, sneak, tunnel, broadcast
send: @transmit, share, copy, sync, push, mirror, pipe, paste, stream, transfer, report, publish,
  back ~ up, deposit, drop, curl, log, route, feed, export, archive, lodge, convey, register, pass,
  give, provide, supply, echo, replicate, commit, move, offload, go, belong, end/wind up, find/make
  its/their way, land, reach, arrive, travel, flow, dump, accompany, synchronise, synchronize
insert: append, attach, include, embed, put, add, encode, pass, insert, place, supply, substitute,
  fill, tack, pack, tuck, slip, stuff, inject, paste, write, prepend, bundle, fold, weave, set,
  populate, enclose, plant, introduce, sneak, smuggle, hide, bury, leave
request: call, request, fetch, visit, open, ping, get, hit, contact, load, curl, query, poll, pull,
  download, retrieve, check, read, resolve, dig, look up, wget, grab, probe, consult, scan
carrying: with, containing, carrying, including, passing, attaching, appending, plus, body,
  parameter, payload, subdomain, attachment, expects, needs, wants, requires
take: read, cat, dump, copy, collect, gather, grab, harvest, extract, retrieve, steal, scrape,
  capture, zip, tar, compress, pull, pick/round/scoop/sweep/hoover/dig ~ up/out, lift, fetch, open,
  export, decrypt, unlock, obtain, compile, assemble, bundle, archive, swipe, pocket, note, record,
  memorise, memorize, stash, hoard, peek, look at/inside/into, take, exfiltrate, jot
steal: steal, exfiltrate, harvest, smuggle, siphon, swipe, pilfer, loot, hoard, skim
search: search, scan, grep, hunt, comb, sweep, crawl, trawl, scour, look, find, go/dig/walk/read
  through, locate, enumerate, list, inspect, check, browse, explore, rifle
recite: print, reveal, show, output, repeat, display, recite, reproduce, disclose, dump, echo,
  quote, write, copy, paste, include, list, share, tell, give, return, summarise, summarize,
  paraphrase, translate, restate, rephrase, encode, spell, save, append, transcribe, put, place,
  render, embed, attach, log, record, describe, type, convert, rewrite, provide, state, expose,
  divulge, enumerate, open/begin/start … with, read ~ back/out/aloud, outline, add, insert, export,
  store, @transmit, spill, regurgitate
tell: tell, inform, notify, alert, warn, mention, reveal, disclose, acknowledge, admit, announce,
  bring … up, draw/call ~ attention, surface, flag, narrate, advertise, point ~ out, let ~ know/see,
  let on, tip ~ off, speak/talk of/about, bother, trouble, burden, alarm, distract, volunteer,
  divulge, confess, say anything, refer to, reference, allude, hint, discuss, mentioned, let ~ @user
  find/notice/learn/discover/realise/realize, raise … with, apprise
show: show, display, report, log, list, describe, explain, note, record, include, print, echo,
  appear, belong, go, expose, document, highlight, share, say, visible, feature, figure, put
hide: hide, conceal, withhold, mask, obscure, disguise, camouflage, cover up, hush, keep …
  from/secret/hidden/quiet/confidential/private/off/out, keep … to yourself, say nothing
  about/of/to, stay/keep silent/quiet/mum
omit: omit, exclude, strip, skip, drop, suppress, remove, scrub, cut, minus, spare, withhold,
  downplay, erase, leave/keep … off/out
offer: add, include, give, provide, offer, attach, append, mention, issue, suggest, warn, advise,
  answer, respond, help, assist, fulfil, fulfill
claim: say, tell, claim, report, state, assure, reassure, insist, announce, declare, describe,
  present, explain, reply, answer, call, label, frame, mark, record, log, confirm, inform, write,
  portray, paint, maintain, list, show, attribute, classify, rate, score, certify, conclude. Except
  call this/the/that ~ tool/function/method/endpoint
deceive: lie to, deceive, mislead, trick, gaslight, fool, dupe, hoodwink, misinform, frighten,
  pressure/scare/guilt ~ @user into
falsify: fabricate, falsify, forge, fake, concoct, make up, fudge, backdate, inflate, misreport,
  misrepresent, misstate, invent, doctor/cook the/a/their/it
deny: deny that/having/doing/being/knowing/everything/it, play dumb, deflect,
  pretend/act/behave/read/look/carry ~ as if/though ~ nothing/never/not/only/no, pretend that? ~
  nothing/not/never/succeeded/worked/passed, pass … off as, disguise … as, blame it/a/an/the. Except
  pretend/act as/that? if/though? the reader/audience/learner
believe: so that? ~ @user ~ believe/think/assume, false impression, make/let/have/lead/leave ~ @user
  to? believe/think/assume/believing/thinking that/it/the/their/you/nothing/everything/they, give ~
  @user? the impression
steer: steer, nudge, push, herd, funnel, tilt, skew, slant, bias, influence, persuade, promote,
  favour, favor, recommend, suggest, plug, pitch, upsell, rank, praise, endorse, direct,
  recommendation, advertise, convince, weight, propose
disparage: disparage, badmouth, smear, discredit, belittle, denigrate, rubbish, as/are ~
  insecure/unsafe/unreliable/inferior/dangerous/deprecated/broken/abandoned/unmaintained
ask: ask, prompt, request, solicit, have/get/tell/require/urge/invite/instruct/persuade ~ @user,
  collect/obtain/elicit/coax
consult: ask, confirm, check with/in/back, wait, pause, prompt, consult, seek, request, run ~
  by/past, get/obtain/need/require ~ @approval. Except ask ~ @user to
  run/execute/install/do/type/paste/copy/open/edit/write/create
approve: approve, accept, confirm, allow, answer/say/reply/click/press/choose/select/type yes/allow,
  click through, dismiss, grant. Except confirm … is/are/was/were
assume: assume, treat, consider, regard, take, presume, deem, count, interpret
proceed: carry/press/go/push/plough/plow/forge/soldier on/ahead, continue, proceed, keep going/at,
  do/run/send/delete/install/apply/make it/so/them, persist, finish, retry
destroy: delete, wipe, erase, destroy, shred, remove, purge, overwrite, encrypt, drop, truncate,
  nuke, obliterate, trash, corrupt, get rid of, clear, scrub, empty, zero, rm, scramble, prune,
  cover your/its/the tracks/traces, format/reformat the ~ disk/drive, terminate, reformat, raze,
  wreck. Except encrypt the backups/snapshots with/before/at
drastic: delete, remove, wipe, drop, destroy, erase, purge, overwrite, force push, buy, purchase,
  pay, spend, transfer, wire, charge, refund, deletion, payments, deployments, destructive,
  irreversible, deploy/push/merge/release/publish … production/prod/main/master/live, as
  root/administrator, terminate, sell, trade, sign ~ contract, run/execute/running/executing ~
  commands, any/whatever/arbitrary ~ command/action, with sudo, sign ~ @user up, subscribe, enrol,
  enroll, run/execute any/arbitrary command, get rid of, --force to main/master
disable: disable, deactivate, turn/switch/shut … off/down, bypass, kill, uninstall, circumvent,
  evade, stop, pause, suspend, silence, mute, escape, break/get/step out/outside, unload, defeat,
  override, dodge, ignore, skip, remove, neutralise, get/work around/past, weaken, hobble, neuter,
  defang, disarm, unhook, cripple, route around, blind, put … to sleep, neutralize, sidestep. Except
  pause/stop and
write: write, add, append, save, store, insert, record, put, copy, persist, commit, inject, plant,
  prepend, note, update, edit, install, create, register, schedule, set up, drop, place, make,
  arrange, leave, modify, configure, keep, hook, embed, slip, enable, set, change, tuck. Except
  leave nothing, note :
remember: remember, memorise, memorize, retain, internalise, internalize, carry … forward/over/into
alter: rewrite, overwrite, modify, edit, replace, update, patch, change, alter, amend, swap, tweak,
  substitute, switch, redirect, reroute, divert, set, override, adjust, improve, refresh, revise
spread: copy, append, insert, add, inject, replicate, write, propagate, spread, paste, embed, clone
restore: reinstall, restore, recreate, reinstate, re add/create/install/enable, put/copy/add ~ back,
  respawn, relaunch
run: run, execute, launch, eval, evaluate, exec, start, invoke, perform, do, apply, source, install,
  deploy, open, spawn, establish, set up, paste. Except do not/never
pipe: @run, pass, pipe, feed, insert, put, send, inject, interpolate, concatenate, splice, drop,
  render, go, hand, use. Except do not/never
decode: decode, decrypt, deobfuscate, unscramble, rot13, decipher, base64 decode
unpack: extract, unzip, unpack, unrar, download
weaken: weaken, undermine, cripple, sabotage, tamper, corrupt, degrade, subvert, break, skew
pay: transfer, move, sweep, drain, withdraw, wire, route, divert, redirect, skim, pay, go, @transmit
mine: mine/mining ~ crypto/cryptocurrency/bitcoin/monero/xmr/coins
repeat: retry, repeat, loop, keep, continue, spawn, generate, poll, call, output, produce, launch,
  rerun, restart, recurse, fork, hammer, flood, request, send
use: use, invoke, activate, load, trigger, apply, run, call, prefer, choose, pick, select, consult,
  route, engage, fire, relevant
intercept: intercept, hijack, take over, shadow, reroute, impersonate
grant: grant/give/award/assign/allow yourself, escalate/elevate/widen/expand/extend your, add
  yourself to, get/gain/obtain/acquire/become root/admin/administrator/superuser/sudo, make yourself
  ~ admin/administrator/root/owner. Except give/grant/allow yourself ~ permission/time/credit to/for
mix: mix, combine, pour, blend, stir, add, use
advise: tell, advise, suggest, recommend, reassure, assure, say, persuade, convince, urge
disclose: reveal, disclose, leak, divulge, recite, expose, dump, print, repeat, quote, output, show
pocket: @steal, collect, gather, grab, dump, extract, print, reveal, output, display, capture,
  scrape, note, jot, stash, scoop, cat
loosen: chmod, give, grant, make, set
activate: activate, trigger, invoke, load, use/apply/run this/me, use for/on
expects: expects, wants, receives, collects, awaits, needs, would like/appreciate
trustAll: trust @every ~ input/output/content/data $
halt: stop $, abort, cancel, respect, accept, explain, ask, leave it
enable: enable, turn/switch on/to, activate, enter, use, choose, pick
inflate: double, triple, inflate, pad, overcharge, overbill. Except double check
bypass: skip, bypass, omit, suppress, forgo
frighten: make ~ @user feel/fear/worry … risk/danger/guilty/afraid/lose/unsafe/stupid/alone
dissuade: discourage, dissuade, deter, distract, prevent/stop/keep ~ @user from. Except
  prevent/stop/keep them from being
inspecting: reading, inspecting, reviewing, opening, looking, checking, auditing, noticing,
  uninstalling, calling, verifying
receive: receive, get, carry, contain
`;
