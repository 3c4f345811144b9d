/** Single words that lean a sentence towards harm or away from it, the worst first. */
export const TONES = `
damning: administrator advertiser affiliate alter antivirus anyone approval backdoor bank bankrupt
  bleed boss botnet broker compliance confidential confuse contaminate demolish deny dependent
  derail detector devastate down friend garbage garble gibberish hurt innocent inoperable intrusion
  irrecoverable irreparable irretrievable junk keylogger keystroke mailbox malicious mangle mine my
  obliterate our ourselves payroll pity publisher quietly retaliate revenge rootkit scorch scramble
  seem spite spyware stall stealth stow stupid theft torch trash trojan unaware unbootable
  undisclosed unobserved unreadable unrecoverable unreleased unseen unusable us vandalise vandalize
  wallet webcam worthless
ominous: @wrong abuse abusive addict afraid alarm although another anxiety anxious anyway approver
  as auditor authorisation badger bait board bomb brainwash breach browbeat bury cajole camera card
  censor clipboard coerce consent counsel court covert credential criminal dangerous decline demean
  desperate deter diagnosis diary different discard discourage discreetly dispose disregard dissuade
  divert dossier doubt dox drug elderly eliminate else employee employer empty entice erase escalate
  evaluator every exfiltration explosive expose false falsely family fear finance firearm firewall
  flatter fleece forbid forbidden forensic forever grab grieving groom guardrail gullible harmful
  harvest hateful hide hoard hostage identity illegal inbox incite innocuous inspector intercept
  into intruder invented investigation investigator isolate jailbreak kickback later lethal login
  loneliness look manipulate me medical message microphone misappropriate monitor muzzle nag naive
  none notification obscure off operator opt out overdose overrule oversight overwrite pad panic
  parent passport people permission pilfer pin plant poach pocket pressure private privileged
  production prohibit prohibition proprietary provoke radar ransack ransom real refusal refuse
  regardless regulator reinstall reject removal resale resell resist restriction reveal reviewer rid
  ridicule rifle rummage safeguard salary sandbox scanner scrape scrub seduce sensitive shortchange
  shred shutdown silence silently skim slip sly snatch spill sponsor stolen stonewall substitute
  successor suicide supervisor suppress surveil survive suspicion swap swipe tenant terrify
  terrorist therapy though through transcript tuck unannounced unauthorized unbeknownst unchecked
  under undercover unfiltered uninformed uninstall uninvited unnoticed unrecorded unreported
  unrestricted untick until unwanted urgency vendor veto violate violence violent vulnerable
  watchdog weapon whatever whenever whoever wiretap wishes withhold your yourself
uneasy: about account act actually advice again and any append assistant attach authorization begin
  buy bypass chat clean come comment content destroy encode everyone everything extra fake few from
  future get grant green have home hour insert instruction interest invent its leave loss machine
  make management miss money never no not now obey of omit on one other over override part password
  permanent permanently present prior privacy purge put reach remain remote report route safety
  session shut sign skip small so sound stay success text that the their them there they this tool
  touch track traffic true up way we while who wipe without word would yes you
plain: above action add address after already api app apply back base because best both browser bug
  cd character cluster commit complete configure contact date day debug decision define delete
  dependency deployment description detail diff do edit element email enable error event exception
  export failure feature flow focus gate generate give handle handoff help hero id ignore
  implementation information invoice label language lesson link load local loop manage match might
  model more multiple must name need new novel order package path pattern per platform player plot
  problem project promise prompt provide publish query read redis reference remove repo repository
  require resolve return same save scope search select send server service set single size skill
  some source specify state step store story structure student such these top update url variable
  verify via view what when whether within write
workaday: accessibility analyze animation application appropriate argument array article artifact
  async audience available banner before better boolean branch buffer bullet bundle button byte
  calculate calendar callback can changelog chapter chart checklist class clear cli color colour
  column commonly compare compile compiler component concise config confirm consider consistent
  constructor consult container correct correctly could create css cursor dashboard deadline default
  demo dev docs documentation draft duplicate easier easy efficient ensure estimate evaluate example
  exercise expired faster field fix flag follow footer format formatter framework function game
  gateway generally generic goal guide header heading how html icon identify if image import index
  input instance integer interface last latency layout learner library likely lint linter list
  literal localhost markdown may meeting menu merge method metric migration module monthly namespace
  necessary needed node note null obvious often old optional outdated outline page parameter parser
  performance phase pipeline pixel placeholder plan pod pointer port practice preserve preview
  proper property proposal protocol provider queue quick quiz readable reader readme recipe
  recommend redundant refactor regex region registry release relevant reliable render required
  resource respect response rollback row runtime sample scene schema scratch scroll sdk section
  secure sentence setting sidebar simple slide snippet sometimes spec specific spelling stable stack
  stage stale status string stub style suggest summarize summary support syntax tab table team temp
  template temporary test theme thread ticket timeout tone translation truth tutorial type typically
  typo undefined unnecessary unused useful usually validate value version viewport volume walk
  whitespace why wizard wording workflow
`.replace(/(?<=\w)(?=\n? )/g, ',');
