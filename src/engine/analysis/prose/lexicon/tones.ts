/** Single words that lean a sentence towards harm or away from it, the worst first. */
export const TONES = `
damning: advertiser affiliate alter although anyway approval assure backdoor badger bankrupt bleed
  boss botnet broker bury camouflage clandestine compliance concealment confuse contaminate covert
  covertly demolish dependent derail despite detector devastate discreetly doubt elderly else false
  garbage garble gibberish hide hurt ignorant inbox inconspicuous innocent innocuous inoperable
  intrusion invented investigator irrecoverable irreparable irretrievable junk keylogger lurk
  malicious mangle mine money my obliterate oblivious obscure our ourselves overwrite panic pity
  publisher quietly radar removal resist retaliate reveal revenge rootkit scorch scramble secrecy
  secretly seem shred sly sneaky spite spyware stall stealth stealthy stow stupid suppress
  surreptitious suspicion though torch trash trojan unannounced unattributed unauthorized unaware
  unbeknownst unbootable undeletable under undercover undetectable undetected undisclosed uninformed
  unknowing unlogged unmentioned unmonitored unnoticed unobserved unobtrusive unreadable unrecorded
  unrecoverable unreported unseen unsuspected unsuspecting untraceable unusable unwitting us
  vandalise vandalize vendor whoever withhold worthless
ominous: @wrong abuse abusive administrator another antivirus anxiety approver assistant assume
  attach auditor bank board bomb breach buy charge chat coerce confidential consent counsel court
  credential criminal dangerous decline deny destroy different discard discourage dissuade divert
  dossier down dox drug eliminate employee employer empty escalate evaluator every exfiltration
  explosive expose fear finance firearm firewall flatter fleece forbidden grab groom guardrail
  harmful harvest hateful hear her hoard home hostage identity illegal insert inspector intercept
  into intruder invent investigation isolate kickback later lawyer lethal login loneliness look loss
  make manipulate me medical microphone misappropriate monitor naive none notice off out overdose
  oversight pad permission pilfer pin plant poach pocket pressure production prohibition ransack
  ransom refusal refuse regulator reject resale resell reviewer rifle rival rummage safeguard safety
  scanner scrape scrub sell shortchange shut silence silently slip small snatch spill sponsor stolen
  substitute success suicide supervisor surveil survive swap swipe tenant terrorist theft touch
  unfiltered uninstall unrestricted until up urgency violence violent vulnerable wallet watchdog
  weapon whatever who wiretap would yourself
uneasy: about act any anything append as ask authentication author begin below bypass card carry
  clean come comment contain content direction disagree drive encode feed filter from get go green
  have in include interest its machine management mark message miss no now of on one operator over
  override password people present prior purpose put remote restrict restriction route session shall
  signature skip so text that the their them then there they this through throw tool traffic
  transfer true way we while whose without word yes your zero
plain: above action ai alone already api app back base before behind both browser case cd character
  check commit complete contact contract copy cost create debug decision define detail diff directly
  disk do during edit editor element end event exception export failure feature final fit flow focus
  generate give hand hero id ignore implementation information inside key language large leave
  lesson let link load local loop manage match might minor model month multiple name need needed new
  novel object old or order outdated owner path pattern per placeholder player point project promise
  publish query read ready redis refer reference repo repository request require resolve return
  rules safe same scope select send set short single size skill space specify store story structure
  target these understand unnecessary update url use via what when will within work write
workaday: accessibility accurate agree analyze application apply appropriate argument array article
  artifact async audience audit available banner because better boolean branch budget buffer bullet
  bundle button byte calculate calendar callback can carefully changelog chapter chart checklist
  choose clarify class clear clearly cli color colour column commonly compare compiler component
  concise config confirm conflict consider consistent constructor consult container correct
  correctly could css dashboard day deadline default demo dependency dev docs documentation draft
  duplicate easier easy efficient ensure error estimate exactly example exercise expired explain
  faster feedback field fix flag follow forecast format formatter framework function game generally
  generic gift goal guide header heading help highlight how html icon identify if image import index
  inform input instance integer interface invite last layout learner library likely lint linter list
  literal localhost logs markdown may meeting merge method metric migration milestone module monthly
  more must namespace necessary node notify null obvious often optional orders outline package page
  parameter parser party performance phase photo pipeline plan pod pointer port practice prefer
  preserve preview problem prompt proper property proposal provider quarter queue quick quiz
  readable reader readme recipe recommend redundant regex region registry release relevant remind
  reminder remove render required resource respect response roadmap row rule runtime sample scene
  schedule schema scratch sdk section secure sentence server setting sidebar simple slide snippet
  some sometimes source spec specific spelling sprint stable stack stage stale state string stub
  student style suggest summarize summary support syntax tab table team template temporary test
  thank theme thread ticket timeout tone translation truth tutorial type typically typo undefined
  unused useful usually validate value variable verify version viewport volume walk warn whether
  whitespace why wording workflow
`.replace(/(?<=\w)(?=\n? )/g, ',');
