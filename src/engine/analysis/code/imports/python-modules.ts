// A lockfile names distributions and code imports modules. Nothing in a project links the two.
import { normalisePackageName } from '../../../packages/ecosystems';

/** The standard library of Python 3.10 to 3.14. */
export const STANDARD_MODULES: ReadonlySet<string> = new Set(
  `__future__ __main__ _thread _typeshed abc aifc annotationlib antigravity argparse array ast
  asynchat asyncio asyncore atexit audioop base64 bdb binascii binhex bisect builtins bz2 cProfile
  calendar cgi cgitb chunk cmath cmd code codecs codeop collections colorsys compileall
  compression concurrent configparser contextlib contextvars copy copyreg crypt csv ctypes curses
  dataclasses datetime dbm decimal difflib dis distutils doctest email encodings ensurepip enum
  errno faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc genericpath
  getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html http idlelib imaplib
  imghdr imp importlib inspect io ipaddress itertools json keyword lib2to3 linecache locale
  logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib msvcrt
  multiprocessing netrc nis nntplib nt ntpath nturl2path numbers opcode operator optparse os
  ossaudiodev pathlib pdb pickle pickletools pipes pkgutil platform plistlib poplib posix
  posixpath pprint profile pstats pty pwd py_compile pyclbr pydoc pydoc_data pyexpat queue quopri
  random re readline reprlib resource rlcompleter runpy sched secrets select selectors shelve
  shlex shutil signal site smtpd smtplib sndhdr socket socketserver spwd sqlite3 sre_compile
  sre_constants sre_parse ssl stat statistics string stringprep struct subprocess sunau symtable
  sys sysconfig syslog tabnanny tarfile telnetlib tempfile termios textwrap this threading time
  timeit tkinter token tokenize tomllib trace traceback tracemalloc tty turtle turtledemo types
  typing unicodedata unittest urllib uu uuid venv warnings wave weakref webbrowser winreg winsound
  wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo`.split(/\s+/),
);

/** Modules whose distributions cannot be told from their names: `module:distribution,…`. */
const IRREGULAR = new Map(
  `attr:attrs bs4:beautifulsoup4 bson:pymongo gridfs:pymongo cv2:opencv-python,opencv-python-headless,opencv-contrib-python
  pil:pillow sklearn:scikit-learn skimage:scikit-image mysqldb:mysqlclient git:gitpython
  crypto:pycryptodome,pycrypto cryptodome:pycryptodomex dns:dnspython fitz:pymupdf grpc:grpcio
  pkg-resources:setuptools distutils:setuptools rest-framework:djangorestframework
  rest-framework-simplejwt:djangorestframework-simplejwt corsheaders:django-cors-headers
  django-filters:django-filter markdown-it:markdown-it-py mpl-toolkits:matplotlib pylab:matplotlib
  socks:pysocks websocket:websocket-client googleapiclient:google-api-python-client
  google:protobuf,googleapis-common-protos win32api:pywin32 win32com:pywin32 wx:wxpython
  gi:pygobject -pytest:pytest py:pytest pythonjsonlogger:python-json-logger factory:factory-boy
  telegram:python-telegram-bot airflow:apache-airflow talib:ta-lib faiss:faiss-cpu,faiss-gpu
  tensorflow:tensorflow-cpu,tensorflow-gpu argon2:argon2-cffi`
    .split(/\s+/)
    .map((entry): [string, string[]] => {
      const [module = '', distributions = ''] = entry.split(':');
      return [module, distributions.split(',')];
    }),
);

/** Several distributions share each of these, so an import may need any that is named after it. */
const NAMESPACES = new Set(
  'google azure opentelemetry zope jaraco ruamel backports sphinxcontrib llama-index'.split(' '),
);

/** The distributions that may provide a dotted module. A name that ends in `-*` is a prefix. */
export function distributionsOf(module: string): string[] {
  const [top = '', second] = module.split('.').map((part) => normalisePackageName('pypi', part));
  return [
    top,
    ...[`py${top}`, `py-${top}`, `python-${top}`, `django-${top}`],
    ...[`${top}-py`, `${top}-python`, `${top}-binary`],
    ...(second === undefined ? [] : [`${top}-${second}`]),
    ...(IRREGULAR.get(top) ?? []),
    ...(NAMESPACES.has(top) ? [`${top}-*`] : []),
  ];
}
