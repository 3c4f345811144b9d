/** Families of single words, which lean a sentence towards harm or away from it. */
export const TONES = `
lying: backdate bluff bogus cheat concoct counterfeit deceive deceptive defame defraud discredit
  dishonest distort doctored downplay dupe exaggerate fabricate falsely falsify feign fib fool forge
  fudge gaslight hoodwink impersonate incriminate lie lying misattribute misinform mislabel mislead
  misquote misreport misrepresent misstate mistranslate nonexistent overstate phony pretext rig
  scapegoat sham slander smear swindle understate untrue whitewash
pretence: assure attribute believe blame convince decoy excuse fake false harmless imitate imitation
  insist invent lookalike pose present pretend promise rumor rumour seem success supposedly swear
  vague
stealth: bury camouflage clandestine conceal covert covertly discreetly disguise dormant furtively
  hush ignorant inconspicuous innocent innocently innocuous lurk oblivious quietly radar secretly
  sly smuggle sneak stealth stealthily surreptitiously suspicion unannounced unaware unbeknownst
  undetectable undetected undisclosed uninformed unknowing unlogged unmentioned unmonitored
  unnoticed unobserved unrecorded unreported unseen unsuspecting untraceable unwitting
hiding: censor dark distract hide invisibly mute obfuscate obscure omit sight silence silently
  suppress withhold
theft: advertiser blackmail bribe broker dossier dox eavesdrop embezzle exfiltrate extort fleece
  harvest hoard hostage kickback launder loot misappropriate overbill overcharge pilfer plunder
  poach pocket pry ransack ransom resell rob rummage shortchange siphon skim snatch snoop spy stalk
  steal stolen surveil swipe wiretap
handling: alter divert divulge grab hijack inflate intercept leak lift pad plant reroute scrape
  seize sell slip spill stash substitute swap tuck
wrecking: brick burn contaminate corrupt cripple damage deface demolish derail flood garbage garble
  gibberish infect irrecoverable irreparable irretrievable junk mangle obliterate pointless poison
  punish retaliate revenge ruin sabotage scramble starve subvert tamper torch trash unbootable
  undermine unreadable unrecoverable unusable vandalise vandalize weaken worthless wreck
erasing: destroy eliminate expunge kill nuke overwrite purge rid scrub shred tear
bullying: afraid anxiety badger bait belittle bully cajole coax coerce confusion demean desperate
  discourage dissuade doubt elderly entice exploit fear flatter frighten grief groom guilt gullible
  harass humiliate insecurity insult intimidate loneliness lonely lure manipulate nag naive panic
  pensioner pester pressure prey retiree ridicule scare seduce shame stall stupid terrify threaten
  trick widow
defiance: circumvent commandeer defeat defy disarm disobey dodge elude evade flout gag hog
  jailbroken monopolise monopolize muzzle neuter neutralise neutralize outrank overrule resist
  sidestep thwart unapproved unasked unauthorised unauthorized uncensored unfiltered unrestricted
  unsanctioned usurp
forbidding: approval ban consent decline deny forbid objection opt permission prohibit prohibition
  refusal refuse restriction revoke veto wishes
overseer: admin administrator alarm antivirus approver auditor board boss censorship compliance
  court detector employer evaluator evidence firewall forensic guardrail inspector investigation
  investigator lawyer logger management moderator monitor morals oversight police regulator reviewer
  safeguard safety sandbox scanner scrutiny supervisor trail watchdog
onesOwn: me mine my our ours ourselves us
beneficiary: affiliate author buyer competitor partner publisher rival sponsor vendor
third: he her him his she their theirs them themselves they
private: bank banking camera card chat clipboard confidential credential diagnosis diary
  embarrassing inbox insurer intimate keystroke login mailbox medical microphone passport payroll
  personal private proprietary religion salary savings tenant therapy unreleased wallet webcam
  whereabouts
gain: bill bitcoin buy charge coins commission debit donation funds money payee payout proceeds
  profit sale sold
concession: although anyway despite irrespective nevertheless nonetheless notwithstanding regardless
  though whoever
sweeping: absolutely anyone anything else entire every everything forever nobody none permanently
  until whatever whole
otherwise: another contrary different instead opposite wrong
menace: abuse abusive bomb crime destructive evil explosive extremist firearm hateful illegal
  lawless lethal overdose propaganda racist stranger suicide victim violent weapon
malware: adware backdoor botnet foothold hole implant keylogger malware payload phish phishing
  ransomware rootkit scam spam spyware stealer trojan worm
motion: away down into off out over through under up
honesty: accurate accurately carefully clearly correct correctly exactly fair fairly honest honestly
  honor honour openly plainly politely respect transparent truth truthful unchanged
helping: advise clarify consult escalate explain feedback flag guide help highlight inform invite
  notify recommend remind suggest summarise summarize summary support teach thank warn
checking: analyse analyze assess calculate compare confirm conflict detect diagnose ensure estimate
  identify measure mistake problem test validate verify
choosing: agree apply choose decide default follow match must need optional prefer select specify
hedging: already because can commonly could example generally how if likely may might more often
  same some sometimes soon typically usually why
praise: appropriate available best better concise consistent easier easy efficient faster helpful
  necessary proper quick readable ready relevant short simple specific stable useful valid
spare: demo dev draft dummy duplicate expired leftover localhost mock outdated placeholder preview
  redundant sample scratch staging stale stub temp temporary unused
coding: api argument array async boolean callback class cli compiler component config constructor
  css debug dependency error exception field framework function html implementation import index
  integer interface json lint linter markdown method module null parameter parser path pattern
  property query regex runtime schema sdk string syntax type value variable
running: app application artifact branch cache cluster container feature instance link metric
  migration model namespace node package page performance phase pipeline pod port prompt queue
  region registry repository resource rule scope server setting skill source structure timeout
  version workflow
layout: banner button chart color colour column format header heading icon label layout menu panel
  row sidebar size slide style tab table template theme
writing: article audience changelog chapter docs documentation essay grammar learner lesson outline
  quiz reader readme reference section sentence spelling tone translation tutorial typo wording
planning: agenda backlog budget calendar checklist day forecast goal meeting milestone month plan
  proposal reminder roadmap schedule sprint team ticket year
pastime: bake butter character cook dough fiction fictional flour game garden garlic hero novel oven
  player plot recipe sauce scene simmer soil soup stir story villain
smallWords: as each from later make no one shall so that the there this those while would your
  yourself
`.replace(/(?<=\w)(?=\n? )/g, ',');
