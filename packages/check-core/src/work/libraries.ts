// Tells a library that this machine lacks, which is not the student's fault, from a file that the student did not hand in.
import type { Source } from "./sources.ts";

/** Python imports both in the same way, so its libraries are known by name: those of other systems, and those that courses use. */
const PYTHON_LIBRARIES = new Set(
  `_tkinter tkinter turtle curses _curses readline msvcrt winsound winreg sqlite3 _sqlite3 tomllib distutils imp audioop cgi
  aiohttp arcade art attr attrs bs4 click colorama cowsay cryptography Crypto customtkinter cv2 dateutil django dotenv easygui
  emoji faker fastapi flask fpdf geopy guizero httpx hypothesis inflect IPython jinja2 keras keyboard kivy lxml matplotlib
  more_itertools mpmath mysql networkx nltk numba numpy openpyxl pandas pgzero pgzrun PIL playsound plotly polars prettytable
  psutil psycopg2 pyautogui pydantic pyfiglet pygame pyglet pyinputplus pymongo pynput pyperclip PyQt5 PyQt6 PySide6 PySimpleGUI
  pytest pytz qrcode regex requests rich scipy seaborn selenium serial six skimage sklearn sortedcontainers sqlalchemy statsmodels
  streamlit sympy tabulate tensorflow termcolor toml torch tqdm typer typing_extensions unidecode validators win32api xlrd yaml cs50`.split(
    /\s+/,
  ),
);
const LISTS_LIBRARIES = /(?:^|\/)(?:requirements[^/]*\.txt|pyproject\.toml|Pipfile|environment\.ya?ml)$/i;

export const isLibrary = (name: string): boolean => PYTHON_LIBRARIES.has(name);

const names = ({ text }: Source, name: string): boolean =>
  text
    .toLowerCase()
    .split(/[^\w]+/)
    .includes(name.toLowerCase());

/** What each language says when something is missing, and whether the sources show that to be a library. */
const COMPLAINTS: [RegExp, (name: string, sources: Source[]) => boolean][] = [
  [
    /ModuleNotFoundError: No module named '(\w+)'/,
    (name, sources) =>
      isLibrary(name) || sources.some((each) => LISTS_LIBRARIES.test(each.path) && names(each, name)),
  ],
  [
    /Cannot find (?:module|package) '([@\w][\w./@-]*)'/,
    (name, sources) => !/\.[cm]?js(?:on)?$/.test(name) && sources.some(({ text }) => text.includes(name)),
  ],
  [
    /fatal error: '?([\w./+-]+)(?:: No such file|' file not found)/,
    (name, sources) => sources.some(({ text }) => text.includes(`<${name}>`)),
  ],
  [/error: package ((?:org|com|net|io|javafx|javax|jakarta|lombok)\b[\w.]*) does not exist/, () => true],
];

/** `said` is all that the build or the failed cases complained of. A file of the work by that name makes it the student's own. */
export function missingLibrary(said: string, sources: Source[]): string | undefined {
  for (const [complaint, isOne] of COMPLAINTS) {
    const [, name] = complaint.exec(said) ?? [];
    const isOwn = sources.some(
      ({ path }) => `/${path}`.includes(`/${name?.replaceAll(".", "/")}/`) || `/${path}`.endsWith(`/${name}`),
    );
    if (name && !isOwn && isOne(name, sources)) return name;
  }
  return undefined;
}
