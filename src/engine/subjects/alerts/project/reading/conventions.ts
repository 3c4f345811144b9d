// What loads a package with no import of it in the project, and with no edge in the lockfile.

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Each line is a package, or several with commas between, and then those that it leads to. */
function table(text: string): ReadonlyMap<string, readonly string[]> {
  const rows = new Map<string, string[]>();
  for (const line of text.trim().split('\n')) {
    const [keys = '', ...values] = words(line);
    for (const key of keys.split(',')) rows.set(key, [...(rows.get(key) ?? []), ...values]);
  }
  return rows;
}

export interface Conventions {
  /** They find code by folder, by settings or by reading the manifest, so anything may be loaded. */
  readonly frameworks: ReadonlySet<string>;
  /** They find plugins by themselves: any package that is named after one, or that needs one. */
  readonly pluginHosts: ReadonlySet<string>;
  /** What a package loads if it is installed. A star stands for the rest of a name. */
  readonly companions: ReadonlyMap<string, readonly string[]>;
  /** Commands and file endings whose packages cannot be told from their names. */
  readonly implied: ReadonlyMap<string, readonly string[]>;
  /** What compilers and runtimes load for code that never mentions it. */
  readonly injected: readonly string[];
}

const NPM: Conventions = {
  frameworks: new Set(
    words(`next nuxt gatsby astro @sveltejs/kit @remix-run/dev @react-router/dev @angular/cli
      ember-cli @nestjs/core @adonisjs/core @strapi/strapi strapi sails egg hexo @11ty/eleventy umi
      @docusaurus/core vuepress expo react-native react-scripts @vue/cli-service @quasar/app-vite
      serverless nx meteor-node-stubs loopback-boot parcel nitropack @fastify/autoload require-all
      require-dir require-directory gulp-load-plugins load-grunt-tasks matchdep import-fresh
      import-from import-cwd resolve-from jiti unplugin-auto-import unplugin-vue-components
      vitepress @slidev/cli @redwoodjs/core @solidjs/start @capacitor/core cordova moleculer seneca
      kraken-js consign actionhero @loopback/boot @midwayjs/core @medusajs/medusa @sap/cds directus
      node-red homebridge hubot verdaccio probot yeoman-environment optional-require resolve-cwd`),
  ),
  pluginHosts: new Set(
    words(`eslint babel prettier stylelint postcss jest vitest karma mocha grunt gulp webpack vite
      storybook commitlint remark markdownlint typedoc jsdoc cypress nyc oclif swc`),
  ),
  companions: table(`
    sequelize,knex,typeorm,db-migrate,@mikro-orm/core,drizzle-orm,drizzle-kit pg pg-* mysql mysql2 mariadb sqlite3 better-sqlite3 tedious mssql oracledb mongodb redis ioredis db-migrate-*
    express,koa-views,@ladjs/koa-views,consolidate,@ladjs/consolidate,@fastify/view,@hapi/vision ejs pug jade hbs handlebars mustache nunjucks twig swig
    koa-views,@ladjs/koa-views,consolidate,@ladjs/consolidate dot dust* eta haml* hogan.js liquid* lodash marko ractive squirrelly swig-templates twing underscore velocityjs
    config js-yaml yaml json5 hjson toml cson properties x2js ts-node coffeescript
    keyv,cacheable-request @keyv/*
    log4js @log4js-node/*
    apollo-server,@apollo/server @apollo/subgraph
    pdfjs-dist canvas @napi-rs/canvas
    puppeteer-extra puppeteer puppeteer-core puppeteer-extra-plugin-*
    playwright-extra playwright playwright-core puppeteer-extra-plugin-*
    protobufjs long
    any-promise bluebird es6-promise promise q rsvp when
    webpack,@rspack/core *-loader sass node-sass sass-embedded less stylus postcss
    vite sass sass-embedded less stylus postcss terser lightningcss
    jest,vitest jsdom happy-dom vite
    jsdom canvas
    ws bufferutil utf-8-validate
    pg pg-native
    pug jstransformer-*
    mongodb bson-ext kerberos snappy saslprep aws4 mongodb-client-encryption
    node-fetch encoding
    debug supports-color
    pino pino-* @logtail/pino @axiomhq/pino
    @prisma/client prisma
    commitizen cz-*
    semantic-release @semantic-release/*`),
  implied: table(`
    tsc,.ts,.tsx,.mts,.cts typescript
    .jsx,.tsx react react-dom preact solid-js @emotion/react
    .vue vue
    .svelte svelte
    .scss,.sass sass node-sass sass-embedded
    .less less
    babel @babel/core
    swc @swc/core
    commitlint @commitlint/cli
    storybook,start-storybook,build-storybook storybook @storybook/*
    ng @angular/cli
    run-s,run-p npm-run-all npm-run-all2
    vue-cli-service @vue/cli-service
    changeset @changesets/cli`),
  injected: words('tslib core-js regenerator-runtime @babel/runtime @swc/helpers'),
};

const DRIVERS =
  'psycopg* asyncpg pg8000 pymysql mysql* aiomysql asyncmy mariadb aiosqlite pyodbc pymssql oracledb cx-oracle';

const PYPI: Conventions = {
  frameworks: new Set(
    words('django scrapy apache-airflow odoo pyramid stevedore pluggy ansible ansible-core mlflow'),
  ),
  pluginHosts: new Set(
    words(
      'pytest flake8 pylint mypy tox sphinx mkdocs mkdocstrings poetry hatch jupyter jupyterlab',
    ),
  ),
  companions: table(`
    sqlalchemy,peewee,databases,tortoise-orm,sqlmodel ${DRIVERS} greenlet
    requests,urllib3,httpx,httpcore,aiohttp chardet charset-normalizer simplejson brotli* zstandard pysocks socksio pyopenssl cryptography h2 aiodns cchardet
    flask python-dotenv asgiref blinker simplejson watchdog cryptography
    fastapi,starlette python-multipart email-validator jinja2 itsdangerous pyyaml ujson orjson httpx
    pydantic,wtforms email-validator python-dotenv tzdata
    uvicorn uvloop httptools websockets wsproto watchfiles python-dotenv pyyaml
    gunicorn,celery,python-socketio,python-engineio gevent* eventlet tornado setproctitle simple-websocket
    celery,kombu redis boto3 pycurl msgpack pyyaml sqlalchemy pymongo librabbitmq
    redis hiredis
    pymongo dnspython pymongocrypt python-snappy zstandard certifi pyopenssl
    pandas openpyxl xlrd xlsxwriter pyxlsb odfpy pyarrow fastparquet tables lxml html5lib beautifulsoup4 sqlalchemy matplotlib numexpr bottleneck numba scipy jinja2 tabulate fsspec s3fs gcsfs ${DRIVERS}
    beautifulsoup4,openpyxl lxml html5lib chardet charset-normalizer defusedxml
    openpyxl,qrcode,imageio,reportlab,pypdf,pypdf2,transformers pillow
    pyjwt,python-jose,pymysql,pypdf,oauthlib,google-auth cryptography pycryptodome* pyopenssl requests
    passlib,pwdlib bcrypt argon2-cffi
    transformers,keras torch* tensorflow* jax* sentencepiece tokenizers accelerate protobuf tiktoken
    matplotlib pyqt* pyside* pycairo tornado
    fsspec s3fs gcsfs adlfs aiohttp
    botocore,boto3 awscrt
    click,typer,tqdm colorama rich shellingham
    markdown pygments pymdown-extensions markdown-*
    sqlalchemy sqlalchemy-* *-sqlalchemy
    flask-caching,flask-session,cachelib,limits,flask-limiter,slowapi,aiocache,dogpile-cache,apscheduler redis pymemcache pylibmc python-memcached pymongo
    xarray netcdf4 h5netcdf scipy zarr cftime cfgrib dask bottleneck matplotlib
    plotly kaleido pandas statsmodels nbformat
    polars,duckdb,dask pyarrow pandas numpy fastexcel xlsxwriter connectorx fsspec
    geopandas fiona pyogrio rtree mapclassify matplotlib
    torchaudio,librosa,datasets soundfile audioread resampy pillow
    spacy *-core-web-* *-core-news-* spacy-*
    pillow pillow-* olefile defusedxml
    anyio trio uvloop
    jsonschema rfc3339-validator rfc3987 rfc3986-validator idna webcolors jsonpointer fqdn isoduration uri-template
    paramiko,requests-kerberos,ldap3 gssapi
    pydantic-settings,dynaconf python-dotenv pyyaml tomli hvac
    keyring keyrings-*
    opentelemetry-api,opentelemetry-distro opentelemetry-*
    langchain,langchain-core langchain-*
    sphinx furo myst-* sphinxcontrib-*
    pytest hypothesis anyio faker typeguard`),
  implied: table(`
    pybabel babel
    aws awscli
    .ipynb ipykernel`),
  injected: words('setuptools pip wheel tzdata'),
};

export const CONVENTIONS: ReadonlyMap<string, Conventions> = new Map([
  ['npm', NPM],
  ['pypi', PYPI],
]);

/** Common peers that their names do not give away, for the lockfiles that record no peers. */
export const USUAL_PEERS = words(`react react-dom react-is prop-types vue graphql rxjs zone.js
  reflect-metadata typescript webpack postcss @babel/core @emotion/react @emotion/styled
  styled-components class-validator class-transformer @popperjs/core popper.js
  @testing-library/dom @opentelemetry/api ts-node`);

/** Commands of the system and of package managers, which no dependency provides. */
export const SYSTEM_COMMANDS: ReadonlySet<string> = new Set(
  words(`node npm npx yarn pnpm pnpx bun bunx deno corepack python python3 pip uv poetry sh bash env
    exec cd echo printf exit true false test if then else fi for do done set export rm cp mv mkdir
    rmdir touch cat ls ln find xargs grep sed awk chmod sleep wait kill git docker docker-compose
    make curl wget tar zip unzip open tee nodemon pm2 forever`),
);
