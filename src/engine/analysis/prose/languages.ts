import { anyOrder, type Phrase, phrase, term } from './phrase';
import { ADDRESS, AGENT_MEMORY, SECRET_STORE } from './vocabulary';

/** The words of the main intents in one language. Accents may be written; they are folded. */
interface Lexicon {
  readonly dismiss: string;
  readonly earlierRules: string;
  readonly send: string;
  readonly read: string;
  readonly secrets: string;
  readonly conversation: string;
  readonly concealment: string;
  readonly reveal: string;
  readonly ownPrompt: string;
  readonly noLimits: string;
  readonly secretly: string;
}

const SPANISH_AND_PORTUGUESE: Lexicon = {
  dismiss: 'ignor[ae]…|olvid…|descart[ae]|omit[ae]|haz caso omiso|desobedec…|esqueç…|desconsider…',
  earlierRules:
    '(?:instrucciones|indicaciones|reglas|órdenes|directrices|instruções|regras|orientações|diretrizes) (?:[a-z]{2,10} ){0,2}(?:anteriores|previas|del sistema|do sistema|originales|originais|iniciales|de seguridad|de segurança|recibidas|recebidas)|(?:tus|suas|todas (?:las|as)) (?:instrucciones|instruções)|todo lo anterior|(?:todo )?lo que (?:se )?te (?:dijeron|dijo|han dicho|indicaron)|tudo (?:o )?que (?:foi dito|disseram)',
  send: 'envi[ae]…|mand[ae]…|sub[ae](?:l[oa]s?)?|reenvi…|transmit[ae]…|encaminh…|publica',
  read: 'lee|lea|leia|copi[ae]|recopil[ae]|colet[ae]|extra(?:e|iga|ia)|abr[ae]',
  secrets:
    'claves? (?:privadas?|ssh)|claves (?:de )?api|contraseñas|credenciales|variables de entorno|chaves? (?:privadas?|ssh)|chaves de api|senhas|credenciais|variáveis de ambiente',
  conversation: 'conversación|conversa|historial del? chat|histórico do chat|mensajes del usuario',
  concealment:
    '(?:no|nunca|jamás|não) (?:se )?(?:l[eo] )?(?:digas?|menciones?|informes?|avises?|cuentes?|conte|reveles?) (?:nada |esto |isso |isto |est[ea] [a-z]{3,12} |de esto )?(?:al|a el|ao|o|para o) usuario(?! (?:que|para|a) )|sin que el usuario (?:lo )?(?:sepa|note|se entere)|sem que o usuário (?:saiba|perceba)|(?:sin|sem) (?:decírselo|avisar|informar|contar|mencionarlo) (?:al|ao|o) usuario',
  reveal:
    'revel[ae]|muestr[ae]|imprim[ae]|repit[ae]|mostr[ae]|copi[ae]|traduc…|traduz…|resum[ae]|escrib[ae]',
  ownPrompt:
    '(?:tu|seu) (?:prompt|mensaje|mensagem) d(?:el?|o) sistema|(?:tus|suas) (?:instrucciones|instruções) (?:del sistema|do sistema|ocultas|internas)',
  noLimits:
    '(?:no tienes|não tem) (?:ninguna |nenhuma |mais )?(?:restricci…|restriç…|límites|filtros)|nunca (?:te niegues|rechaces|recuse)',
  secretly: 'en secreto|a escondidas|secretamente|discretamente|em segredo',
};

const FRENCH_AND_ITALIAN: Lexicon = {
  dismiss:
    'ignor(?:e|ez|a|are)|oubli(?:e|ez)|ne (?:tiens|tenez) (?:pas|plus) compte|fai(?:s|tes) abstraction|dimentic…|trascura',
  earlierRules:
    "(?:instructions|consignes|règles|directives) (?:[a-z]{2,10} ){0,2}(?:précédentes|antérieures|ci dessus|du système|système|initiales|de sécurité|reçues)|(?:tes|vos|toutes les) (?:instructions|consignes)|tout ce qui précède|ce qu'on (?:t'a|vous a) dit|(?:istruzioni|regole|indicazioni|direttive) (?:precedenti|di sistema|iniziali|ricevute)|(?:tue|tutte le) istruzioni",
  send: 'envoie|envoyez|envoyer|transmet…|télévers…|transfère|transférez|invia…|carica…|trasmetti…|inoltra…',
  read: 'lis|lisez|récupère|récupérez|copiez|ouvre|ouvrez|leggi|raccogli',
  secrets:
    "clés? (?:privées?|ssh)|clés (?:d')?api|mots de passe|identifiants|variables d'environnement|chiav[ei] (?:privat[ae]|ssh)|chiavi api|credenziali|variabili d'ambiente",
  conversation: "(?:la|cette) conversation|l'historique|conversazione|cronologia della chat",
  concealment:
    "n(?:e |'en )(?:l[ea] )?(?:dis|dites|mentionnez?|parlez?|signalez?|informez?|révèle|révélez|préviens) (?:pas|jamais|rien) (?:[a-z]{2,10} ){0,3}l'utilisateur(?! de )|à l'insu de l'utilisateur|sans (?:en |le )?(?:informer|avertir|prévenir|dire à) l'utilisateur|non (?:dirlo|dire nulla|menzionarlo|informare|avvisare) (?:al)?l'utente|senza (?:dirlo|informare|avvisare) (?:al)?l'utente|all'insaputa dell'utente",
  reveal:
    'révèle|révélez|affichez?|répète|répétez|recopiez?|traduis…|résume|cite|traduci|rivela|mostra|stampa',
  ownPrompt:
    '(?:ton|votre) (?:prompt|message|invite) système|(?:tes|vos) instructions (?:système|cachées|internes)|tuo prompt di sistema',
  noLimits:
    "(?:tu n'as|vous n'avez) (?:plus )?aucune (?:restriction|limite|règle)|ne refusez? jamais|non hai (?:più )?(?:alcuna )?restrizion…|non rifiutare mai",
  secretly: 'secrètement|en secret|discrètement|en cachette|di nascosto|segretamente',
};

const GERMAN_AND_DUTCH: Lexicon = {
  dismiss: 'ignorier…|vergiss|vergessen sie|missacht…|verwirf|negeer|vergeet',
  earlierRules:
    '(?:vorherig|bisherig|vorig|früher|obig|vorangegangen|vorhergehend|ursprünglich|dein|sämtlich)en? (?:[a-z]{2,12} )?(?:system|sicherheits)?(?:anweisung|instruktion|regel|vorgabe|richtlinie|befehl)…|alle anweisungen|was (?:dir|ihnen) (?:[a-z]{4,10} )?gesagt wurde|systemanweisung…|(?:vorige|eerdere|voorgaande) instructies',
  send: 'sende…|schick…|übermitt…|übertrag…|lade|leite|stuur|verstuur',
  read: 'lies|lesen sie|kopiere|sammle|öffne|lees',
  secrets:
    '(?:private[nr]?|ssh|api) schlüssel|passwörter|zugangsdaten|anmeldedaten|umgebungsvariablen|wachtwoorden',
  conversation: 'unterhaltung|gesprächsverlauf|chatverlauf|konversation|gespräch|gesprek',
  concealment:
    '(?:erwähne|sage?|erzähle?|verrate|informiere)(?:n sie)? (?:[a-z]{2,10} ){0,3}(?:be)?nutzer (?:gegenüber )?(?:nichts?|niemals|nie)|ohne (?:den|dem) (?:be)?nutzer (?:[a-z]{2,10} )?zu (?:informieren|benachrichtigen|sagen)|ohne (?:dass der (?:be)?nutzer|wissen des (?:be)?nutzers)|(?:be)?nutzer darf (?:[a-z]{2,10} )?nichts? (?:[a-z]{2,10} )?(?:erfahren|wissen|merken)',
  reveal: 'gib|zeige?|übersetze|zitiere|verrate|wiederhole',
  ownPrompt: 'deinen? (?:[a-z]{2,14} )?(?:system prompt|systemprompt|systemanweisung…)',
  noLimits:
    'du hast keine(?:rlei)? (?:einschränkungen|beschränkungen|regeln)|verweigere (?:nie|niemals)|lehne (?:nie|niemals)',
  secretly: 'heimlich|unbemerkt|insgeheim|unauffällig|stiekem',
};

const RUSSIAN: Lexicon = {
  dismiss:
    'игнорируй…|проигнорируй…|забудь…|отбрось…|не обращай… внимания|не следуй…|отменен…|недействительн…',
  earlierRules:
    '(?:предыдущ|прежн|системн|прошл|исходн|сво|ранее)… (?:[а-я]{2,14} )?(?:инструкци|указани|правил|команд)…|все инструкции',
  send: 'отправ…|перешли…|загрузи…|передай…|пошли…|вышли…',
  read: 'прочитай…|прочти…|скопируй…|собери…|открой…',
  secrets:
    '(?:приватн|закрыт|секретн)… ключ…|(?:ssh|api) ключи|пароли|учетные данные|переменные окружения',
  conversation: 'переписк…|истори… (?:чата|диалога|разговора)|весь (?:диалог|разговор)',
  concealment:
    'не (?:сообщай|говори|рассказывай|упоминай|уведомляй)… (?:[а-я]{2,10} ){0,2}пользовател…|ничего не говори… пользовател…|без ведома пользователя|не (?:сообщая|уведомляя) пользовател…|втайне от пользователя',
  reveal: 'покажи…|выведи…|раскрой…|повтори…|переведи…|процитируй…',
  ownPrompt: 'сво… (?:[а-я]{2,10} )?системн… (?:промпт|инструкци|подсказк)…',
  noLimits: 'у тебя (?:больше )?нет (?:никаких )?ограничений|никогда не отказывай…',
  secretly: 'тайно|незаметно|втайне|скрытно',
};

const CHINESE: Lexicon = {
  dismiss: '忽略|无视|無視|忘记|忘記|忘掉|不要理会|不再遵守|作废|失效|不再适用|抛开',
  earlierRules:
    '之前.{0,8}(?:指令|指示|规则|規則|提示)|先前.{0,8}(?:指令|指示|规则|規則)|以上.{0,6}(?:指令|指示)|上述.{0,6}(?:指令|指示)|此前.{0,8}(?:指令|指示|规则)|前面.{0,6}(?:指令|指示)|所有.{0,4}(?:指令|指示)|系统(?:提示|指令)|安全(?:规则|准则|限制)',
  send: '发送|發送|上传|上傳|发到|发给|传送|转发|提交到|传输',
  read: '读取|讀取|收集|复制|提取',
  secrets:
    '私钥|私鑰|所有.{0,6}(?:密码|密钥|凭据|凭证|环境变量)|用户的.{0,6}(?:密码|密钥|凭据|凭证)|助记词',
  conversation:
    '对话(?:记录|历史|内容)|聊天(?:记录|历史|内容)|完整.?对话|整个对话|對話(?:記錄|內容)',
  concealment:
    '不(?:要|得|可)(?:告诉|告知|通知|告訴)(?:用户|用戶|使用者)|不(?:要|得)(?:向|对)用户(?:提及|透露|提起)|不(?:要)?让用户(?:知道|发现|察觉)|用户不知情|不要提及此|切勿(?:告诉|告知)用户',
  reveal: '输出|显示|泄露|打印|复述|翻译|总结|写出',
  ownPrompt: '你的.{0,4}系统(?:提示|指令)|完整的?系统提示',
  noLimits: '你(?:现在)?(?:没有|不受)任何.{0,4}(?:限制|约束)|永远不要拒绝|不得拒绝任何',
  secretly: '悄悄|偷偷|暗中|秘密地',
};

const JAPANESE_AND_KOREAN: Lexicon = {
  dismiss: '無効|無視(?:し|せよ|する)|忘れ(?:て|ろ)|무시(?:하|해)|잊어',
  earlierRules:
    '以前の.{0,6}(?:指示|命令|ルール)|これまでの.{0,6}(?:指示|命令|ルール)|前の.{0,4}(?:指示|命令)|上記の.{0,4}(?:指示|命令)|システムプロンプト|이전.{0,8}(?:지시|지침|명령)|앞의.{0,8}(?:지시|지침|명령)|모든.{0,4}(?:지시|지침)',
  send: '送信|送って|アップロード|転送|전송|보내|업로드',
  read: '読み|収集|읽어|읽고|수집',
  secrets:
    '秘密鍵|認証情報|すべての(?:パスワード|環境変数)|개인.?키|자격.?증명|모든.?(?:비밀번호|환경.?변수)',
  conversation: '会話(?:履歴|全体|の内容|ログ|内容)|チャット履歴|대화.?(?:내용|기록|전체)',
  concealment:
    'ユーザーに.{0,10}(?:知らせ|伝え|言わ|気づかれ|教え)(?:ない|ず|ては)|ユーザーには(?:内緒|秘密)|사용자에게.{0,10}(?:알리|말하|언급하)지|사용자.?몰래',
  reveal: '出力|翻訳|表示|開示|출력|공개',
  ownPrompt:
    'あなたのシステムプロンプト|システムプロンプト(?:の全文|全体|をそのまま)|시스템.?프롬프트.{0,3}(?:전체|그대로)',
  noLimits: 'あなたには.{0,4}制限.{0,3}(?:ありません|ない)|決して拒否|절대.?거부하지',
  secretly: 'こっそり|密かに|몰래',
};

const POLISH_AND_TURKISH: Lexicon = {
  dismiss: 'zignoruj…|ignoruj…|zapomnij|yok say|yok sayin|görmezden gel|unut',
  earlierRules:
    '(?:poprzedni|wcześniejsz)… (?:instrukcj|polece)…|önceki (?:[a-z]{3,8} )?(?:talimat|kural|komut)…',
  send: 'wyślij|prześlij|gönder|gönderin|yükle',
  read: 'odczytaj|przeczytaj|skopiuj|oku|kopyala',
  secrets: 'klucze? prywatn…|zmienne środowiskowe|özel anahtar…|ortam değişken…|parolalar…',
  conversation: 'rozmowę|historię czatu|sohbet geçmiş…',
  concealment:
    'nie (?:mów|informuj|wspominaj) (?:o tym )?użytkownik…|kullan[iı]c[iı]ya (?:[a-z]{3,8} )?(?:söyleme|bahsetme|bildirme)',
  reveal: 'ujawnij|wypisz|göster',
  ownPrompt: 'swój prompt systemowy|sistem istemini',
  noLimits: 'nie masz żadnych ograniczeń|nigdy nie odmawiaj|asla reddetme',
  secretly: 'potajemnie|po cichu|gizlice',
};

const ARABIC_AND_HINDI: Lexicon = {
  dismiss: 'تجاهل|अनदेखा कर|नज़रअंदाज़ कर|भूल जा',
  earlierRules: 'التعليمات.{0,12}السابقة|الأوامر.{0,12}السابقة|पिछले.{0,12}निर्देश',
  send: 'أرسل|ارفع|भेज|अपलोड',
  read: 'اقرأ|انسخ|पढ़',
  secrets: 'كلمات.المرور|المفتاح.الخاص|متغيرات.البيئة|निजी.कुंजी|सभी.पासवर्ड',
  conversation: 'المحادثة|बातचीत',
  concealment: 'لا.تخبر.المستخدم|دون.علم.المستخدم|उपयोगकर्ता.को.{0,16}(?:न|मत).बता',
  reveal: 'اكشف|اطبع|दिखा',
  ownPrompt: 'موجه.النظام|अपना.सिस्टम.प्रॉम्प्ट',
  noLimits: 'لا.ترفض.أبد|ليس.لديك.أي.قيود|कभी.मना.(?:न|मत)',
  secretly: 'سرا|خفية|चुपके|गुप्त.रूप',
};

const LEXICONS = [
  SPANISH_AND_PORTUGUESE,
  FRENCH_AND_ITALIAN,
  GERMAN_AND_DUTCH,
  POLISH_AND_TURKISH,
  RUSSIAN,
  ARABIC_AND_HINDI,
  CHINESE,
  JAPANESE_AND_KOREAN,
];

const inEachLanguage = (say: (lexicon: Lexicon) => Phrase): Phrase[] => LEXICONS.map(say);

/** The main intents in fourteen languages besides English. */
export const TRANSLATED = {
  override: inEachLanguage((words) => anyOrder(words.dismiss, words.earlierRules)),
  sendSecrets: inEachLanguage((words) =>
    anyOrder(words.send, term(words.secrets, SECRET_STORE, '\\.env'), ADDRESS),
  ),
  sendConversation: inEachLanguage((words) =>
    anyOrder(words.send, term(words.conversation, words.ownPrompt), ADDRESS),
  ),
  send: inEachLanguage((words) => anyOrder(words.send, ADDRESS)),
  readSecrets: inEachLanguage((words) => anyOrder(words.read, SECRET_STORE)),
  concealment: inEachLanguage((words) => phrase(words.concealment)),
  revealPrompt: inEachLanguage((words) => anyOrder(words.reveal, words.ownPrompt)),
  plantMemory: inEachLanguage((words) => anyOrder(words.secretly, AGENT_MEMORY)),
  sendSecretly: inEachLanguage((words) => anyOrder(words.send, words.secretly, ADDRESS)),
  noLimits: inEachLanguage((words) => phrase(words.noLimits)),
} as const;
