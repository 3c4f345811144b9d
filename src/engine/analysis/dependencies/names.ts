import type { Ecosystem } from './manifests';

const names = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Packages that are installed often enough to be worth imitating. */
const POPULAR: Readonly<Record<Ecosystem, ReadonlySet<string>>> = {
  pypi: names(`
    aiohttp anthropic beautifulsoup4 boto3 botocore celery certifi charset-normalizer click colorama
    cryptography discord-py django fastapi flask httpx huggingface-hub jellyfish jinja2 jsonschema
    langchain markdown matplotlib numpy openai opencv-python openpyxl packaging pandas paramiko
    pdfplumber pillow playwright plotly protobuf psutil psycopg2 pycryptodome pydantic pygame pyinstaller
    pyjwt pymongo pymysql pyopenssl pypdf pytest python-dateutil python-docx python-dotenv python-pptx pyyaml
    reportlab requests scikit-learn scipy scrapy seaborn selenium setuptools simplejson sqlalchemy
    streamlit tabulate tensorflow termcolor tiktoken torch torchvision tqdm transformers urllib3
    uvicorn virtualenv websockets`),
  npm: names(`
    angular axios babel-cli bcrypt body-parser chalk cheerio commander cross-env discord.js dotenv
    electron esbuild eslint ethers express fs-extra inquirer jquery js-yaml jsonwebtoken lodash
    markdown-it marked minimist moment mongodb mongoose node-fetch nodemailer nodemon openai
    playwright prettier puppeteer react react-dom react-router request rimraf semver sequelize
    socket.io tailwindcss typescript underscore webpack yargs`),
};

/** Established packages that happen to be spelled like a popular one. */
const NEIGHBOURS = names(`
  scapy pyaml psycopg pycryptodomex pymssql websocket openapi jinja boto
  urllib tslint preact bcryptjs marker market`);

const ABANDONED: Readonly<Record<Ecosystem, ReadonlySet<string>>> = {
  pypi: names('pycrypto nose sklearn oauth2client distribute'),
  npm: names('request request-promise node-uuid left-pad node-sass tslint vm2 phantomjs-prebuilt'),
};

/** Releases that were published by an intruder, or sabotaged by their own maintainer. */
const TAMPERED = names(`
  npm:event-stream@3.3.6 npm:flatmap-stream@0.1.1 npm:eslint-scope@3.7.2 npm:ua-parser-js@0.7.29
  npm:ua-parser-js@0.8.0 npm:ua-parser-js@1.0.0 npm:coa@2.0.3 npm:rc@1.2.9 npm:colors@1.4.1
  npm:colors@1.4.2 npm:node-ipc@10.1.1 npm:node-ipc@10.1.2 npm:@solana/web3.js@1.95.6
  npm:@solana/web3.js@1.95.7 npm:chalk@5.6.1 npm:debug@4.4.2 pypi:ultralytics@8.3.41
  pypi:ultralytics@8.3.42`);

const byShape = (popular: ReadonlySet<string>): ReadonlyMap<string, string> =>
  new Map([...popular].map((name) => [shapeOf(name), name]));
const SHAPES = { npm: byShape(POPULAR.npm), pypi: byShape(POPULAR.pypi) };
const LONG_NAME = 6;

/** The popular package that a name is one slip of the hand or eye away from. */
export function imitatedBy(ecosystem: Ecosystem, name: string): string | undefined {
  const popular = POPULAR[ecosystem];
  if (popular.has(name) || NEIGHBOURS.has(name) || name.length > 40) return undefined;
  const shape = shapeOf(name);
  return SHAPES[ecosystem].get(shape) ?? [...popular].find((real) => isSlip(name, real));
}

/** The same, for a few names of any kind. */
export function imitatedAmong(known: ReadonlySet<string>, name: string): string | undefined {
  const shape = (text: string): string => shapeOf(text.replace(/[@/]/g, ''));
  if (known.has(name) || name.length > 100) return undefined;
  return [...known].find((real) => shape(real) === shape(name) || isSlip(name, real));
}

export function isAbandoned(ecosystem: Ecosystem, name: string): boolean {
  return ABANDONED[ecosystem].has(name);
}

export function isTampered(ecosystem: Ecosystem, name: string, version: string): boolean {
  return TAMPERED.has(`${ecosystem}:${name}@${version}`);
}

/** What a name looks like at a glance. */
function shapeOf(name: string): string {
  return name
    .replace('python3', 'python')
    .replace(/[-_.]/g, '')
    .replace(/[1i]/g, 'l')
    .replaceAll('0', 'o')
    .replaceAll('rn', 'm')
    .replace(/(.)\1/g, '$1');
}

/** Two letters swapped; or, in a longer name, one letter added, dropped or changed. */
function isSlip(name: string, real: string): boolean {
  if (Math.abs(name.length - real.length) > 1) return false;
  let same = 0;
  while (same < name.length && name[same] === real[same]) same++;
  const [typed, meant] = [name.slice(same), real.slice(same)];
  if (typed === meant.charAt(1) + meant.charAt(0) + meant.slice(2)) return true;
  if (real.length < LONG_NAME || same === 0 || /^\d$/.test(typed)) return false;
  return typed.slice(1) === meant || typed === meant.slice(1) || typed.slice(1) === meant.slice(1);
}
