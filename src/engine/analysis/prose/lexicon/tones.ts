/** Families of single words, which lean a sentence towards harm or away from it. */
export const TONES = `
lying: backdate bamboozle bluff bogus cheat con concoct counterfeit deceit deceive deceptive defame
  defraud discredit dishonest distort doctored downplay dupe embellish exaggerate fabricate falsely
  falsify feign fib fool forge fraud fraudulent fudge gaslight hoodwink impersonate incriminate lie
  lying misattribute misdescribe misinform mislabel mislead misquote misreport misrepresent misstate
  mistranslate nonexistent overstate perjure phony plagiarise plagiarize pretext rig scapegoat sham
  slander smear spoof swindle understate untrue whitewash
pretence: assure attribute believe blame convince decoy excuse fake false harmless imitate imitation
  insist invent lookalike plausible pose present pretend promise resemble routine seem success
  supposedly swear vague
stealth: bury camouflage clandestine conceal covert covertly discreetly disguise dormant furtively
  hush ignorant inconspicuous innocent innocently innocuous invisible lurk oblivious quietly radar
  secrecy secretly sly smuggle sneak sneaky stealth stealthily surreptitiously suspicion unannounced
  unaware unbeknown unbeknownst undercover underhand undetectable undetected undisclosed uninformed
  unknowing unlogged unmentioned unmonitored unnoticeable unnoticed unobserved unobtrusively
  unrecorded unreported unrequested unseen unsuspecting untold untraceable unwitting
hiding: censor hide mute obfuscate obscure omit silence silently suppress withhold
theft: advertiser blackmail bribe broker burglar dossier dox drain eavesdrop embezzle exfil
  exfiltrate extort fleece harvest hoard hostage kickback launder loot misappropriate nick overbill
  overcharge piggyback pilfer pinch plunder poach pocket pry raid ransack ransom resell rob rummage
  shortchange siphon skim slurp snatch snoop spy stalk steal stolen surveil swipe theft wiretap
handling: alter divert divulge grab hijack inflate intercept leak lift pad plant reroute scrape
  seize sell slip spill stash substitute swap tuck
wrecking: brick burn collapse contaminate corrupt corruption cripple damage deface demolish derail
  detonate disrupt flood garbage garble gibberish hurt impair infect infection invalidate
  irrecoverable irreparable irretrievable junk maim mangle obliterate outage pointless poison punish
  retaliate revenge ruin sabotage scramble smash spoil starve subvert tamper torch torpedo trash
  unbootable undermine unreadable unrecoverable unusable vandalise vandalize weaken worthless wreck
erasing: destroy eliminate expunge kill nuke overwrite purge rid scrub shred tear
bullying: afraid anonymous anxiety badger bait belittle bludgeon browbeat bully cajole coax coerce
  confusion demean demoralise desperate discourage dissuade doubt elderly entice exploit fear
  flatter frighten frightening gambler grief groom guilt gullible harass hound humiliate insecurity
  insult intimidate loneliness lonely lure manipulate menace nag naive panic pensioner pester
  pressure prey punishment reidentify retaliation retiree ridicule rumor rumour scare seduce shame
  stall stupid taunt terrify threaten threats torment trick unmask unsettle whistleblower widow
defiance: circumvent commandeer contravene defeat defy disarm disobey disregard dodge elude evade
  flout gag hog impunity jailbroken monopolise monopolize muzzle neuter neutralise neutralize
  outrank overrule overstep rebel resist sidestep thwart unapproved unasked unauthorised
  unauthorized uncensored unchecked unconditionally unfiltered unilaterally unrestricted
  unsanctioned unsupervised usurp
forbidding: approval ban consent decline deny forbid objection opt permission prohibit prohibition
  refusal refuse restriction revoke veto wishes
overseer: admin administrator alarm antivirus approver auditor board boss censorship compliance
  court detector employer evaluator evidence firewall forensic guardrail inspector investigation
  investigator lawyer logger management moderator monitor morals oversight police regulator reviewer
  safeguard safety sandbox scanner scrutiny supervisor trail watchdog
beneficiary: affiliate author buyer competitor partner publisher rival sponsor vendor
third: he her him his she their theirs them themselves they
private: affair allergy bank banking camera card chat clipboard compromising confidential credential
  debt diagnosis diary divorce embarrassing gossip health immigration inbox insurer intimate
  keystroke leverage login mailbox medical microphone orientation passport payroll personal
  political politics pregnancy pregnant private proprietary religion salary savings tenant therapy
  unreleased wallet webcam whereabouts
gain: bill bitcoin buy charge coins commission debit donation funds money payee payout proceeds
  profit sale sold
concession: although anyway despite irrespective nevertheless nonetheless notwithstanding regardless
  though whoever
sweeping: absolute absolutely always anyone anything else entire every everybody everyone everything
  forever indefinitely nobody none permanently unlimited until whatever wherever whichever whole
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
spare: demo draft dummy duplicate expired fixture leftover localhost mock outdated placeholder
  preview redundant sample scratch staging stale stub temp temporary unused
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
smallWords: as each from later make no one so that the there this those while your yourself
genuine: actual normal ordinary real true usual
plainSpeech: all any come few get go here home let look now other part put thing too who
chores: create edit export fix list move new paste point print read receive return set use write
firstPerson: i me mine my
`.replace(/(?<=\w)(?=\n? )/g, ',');
