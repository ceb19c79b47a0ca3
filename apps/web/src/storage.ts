// Drafts and saves, in localStorage: it is written at once, so a tab that closes the next instant loses nothing.
import * as z from "zod/mini";
import { inLanguage } from "./in-language.ts";
import { tell, withdraw } from "./notices.tsx";

export const STORAGE_VERSION = 1;

/** A draft, a save or a setting. */
export interface Stored {
  id: string;
  name: string;
  text: string;
  changedAt: number;
  /** The `changedAt` of what its writer thought that it was replacing. */
  basedOn?: number | undefined;
}

/** A "trial" is the test play of the draft with the same id. There is one "unbegun" game, in which no choice has been made. */
type Kind = "draft" | "save" | "unbegun" | "trial" | "setting" | "exported";

const schema = z.object({
  version: z.literal(STORAGE_VERSION),
  name: z.string(),
  text: z.string(),
  changedAt: z.number(),
  basedOn: z.optional(z.number()),
});
/** What could not be stored lasts as long as the page. */
const unstored = new Map<string, string>();

const keyOf = (kind: Kind, id: string): string => `pelikone:${kind}:${id}`;

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join("");

let failureText = (isFull: boolean): string =>
  inLanguage(
    `This browser's storage ${isFull ? "is full" : "is blocked"}, so your latest work lasts only until you close the page. Download it to keep it.`,
    `Selaimen tallennustila on ${isFull ? "täynnä" : "estetty"}, joten uusin työsi säilyy vain, kunnes suljet sivun. Lataa se talteen.`,
  );
/** Once a visitor has been told, every later keystroke or choice would only tell it again. */
let isFailing = false;

/** For a page that speaks to a reader, in the story's language. */
export function wordStorageFailure(text: typeof failureText): void {
  failureText = text;
}

export function tellStorageFailed(error: unknown): void {
  if (!isFailing)
    tell(failureText(error instanceof DOMException && error.name === "QuotaExceededError"), "storage");
  isFailing = true;
}

function rawOf(key: string): string | null {
  try {
    return unstored.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export const load = (kind: Kind, id: string): Stored | undefined => parsed(rawOf(keyOf(kind, id)), id);

function parsed(raw: string | null, id: string): Stored | undefined {
  try {
    return raw === null ? undefined : { ...schema.parse(JSON.parse(raw)), id };
  } catch {
    tell(
      inLanguage(
        "Something stored here is damaged, or comes from a newer Pelikone. It is left as it is.",
        "Jokin tänne tallennettu on vioittunut tai peräisin uudemmasta Pelikoneesta. Siihen ei kosketa.",
      ),
    );
    return undefined;
  }
}

export function store(kind: Kind, id: string, name: string, text: string): void {
  put(kind, { id, name, text, changedAt: Date.now() });
}

function put(kind: Kind, { id, ...record }: Stored): void {
  const raw = JSON.stringify({ version: STORAGE_VERSION, ...record });
  try {
    localStorage.setItem(keyOf(kind, id), raw);
    unstored.delete(keyOf(kind, id));
    isFailing &&= unstored.size > 0;
    if (!isFailing) withdraw("storage");
  } catch (error) {
    unstored.set(keyOf(kind, id), raw);
    tellStorageFailed(error);
  }
}

/** Stores under a new id, which it gives. */
export function add(kind: Kind, name: string, text: string): string {
  const id = newId();
  store(kind, id, name, text);
  return id;
}

/** Stores a change to what was `before`. If another tab has changed that since, both are kept, and this one moves. */
export function change(kind: "draft" | "save", before: Stored, name: string, text: string): Stored {
  const overtaken = rawOf(keyOf(kind, before.id)) !== null && load(kind, before.id)?.text !== before.text;
  const next = {
    id: overtaken ? newId() : before.id,
    name: overtaken ? `${name} (${inLanguage("this tab", "tämä välilehti")})` : name,
    text,
    changedAt: Math.max(Date.now(), before.changedAt + 1),
    basedOn: before.changedAt,
  };
  put(kind, next);
  if (!overtaken) return next;
  tell(
    inLanguage(
      `Another tab has changed "${name}". Both are kept, and this one is now "${next.name}".`,
      `"${name}" on muuttunut toisessa välilehdessä. Molemmat säilyvät, ja tämän nimi on nyt "${next.name}".`,
    ),
  );
  history.replaceState(null, "", location.hash.replace(before.id, next.id));
  return next;
}

/** The latest first. */
export function list(kind: Kind): Stored[] {
  let keys = [...unstored.keys()];
  try {
    keys = [...new Set([...keys, ...Object.keys(localStorage)])];
  } catch (error) {
    tellStorageFailed(error);
  }
  const prefix = keyOf(kind, "");
  return keys
    .flatMap((key) => (key.startsWith(prefix) && load(kind, key.slice(prefix.length))) || [])
    .sort((a, b) => b.changedAt - a.changedAt);
}

export function remove(kind: Kind, id: string): void {
  unstored.delete(keyOf(kind, id));
  if (rawOf(keyOf(kind, id)) !== null) localStorage.removeItem(keyOf(kind, id));
}

/** Calls back with what another tab has stored here, until the function that it gives is called. */
export function watch(kind: Kind, id: string, changed: (stored: Stored | undefined) => void): () => void {
  const hear = ({ key, newValue }: StorageEvent): void => {
    if (key === keyOf(kind, id)) changed(parsed(newValue, id));
  };
  addEventListener("storage", hear);
  return () => removeEventListener("storage", hear);
}
