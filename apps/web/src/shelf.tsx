import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { inLanguage } from "./in-language.ts";
import { list, remove, type Stored } from "./storage.ts";

interface Props {
  kind: "draft" | "save";
  heading: string;
  route: string;
  onDownload: (stored: Stored) => void;
  /** A few words that tell one from another. */
  about?: (stored: Stored) => string;
  onDelete?: (id: string) => void;
}

const FIRST_SHOWN = 3;

/** The drafts or the saves that this browser keeps, the latest first. */
export function Shelf({ kind, heading, route, onDownload, about, onDelete }: Props): JSX.Element | null {
  const [kept, setKept] = useState(() => list(kind));
  const [isOpen, setOpen] = useState(false);
  const shown = useMemo(
    () =>
      kept
        .slice(0, isOpen ? undefined : FIRST_SHOWN)
        .map((stored) => ({ stored, standing: about?.(stored) })),
    [kept, isOpen],
  );
  function discard(id: string, which: string): void {
    if (!confirm(inLanguage(`Delete ${which} for good?`, `Poistetaanko ${which} lopullisesti?`))) return;
    remove(kind, id);
    onDelete?.(id);
    setKept(list(kind));
  }
  function entry({ stored, standing }: (typeof shown)[number]): JSX.Element {
    const when = new Date(stored.changedAt).toLocaleString(inLanguage(navigator.language, "fi"), {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const which = `"${stored.name}" (${[standing, when].filter(Boolean).join(" · ")})`;
    const action = (label: string, act: () => void): JSX.Element => (
      <button type="button" class="quiet" aria-label={`${label} ${which}`} onClick={act}>
        {label}
      </button>
    );
    return (
      <li key={stored.id}>
        <div>
          <a href={`#/${route}/${stored.id}`}>{stored.name || inLanguage("Untitled", "Nimetön")}</a>
          {standing && <small>{standing}</small>}
        </div>
        <span class="muted">{when}</span>
        {action(inLanguage("Download", "Lataa"), () => onDownload(stored))}
        {action(inLanguage("Delete", "Poista"), () => discard(stored.id, which))}
      </li>
    );
  }
  if (kept.length === 0) return null;
  return (
    <section aria-label={heading}>
      <h2>{heading}</h2>
      <ul class="shelf">{shown.map(entry)}</ul>
      {shown.length < kept.length && (
        <button type="button" class="quiet" onClick={() => setOpen(true)}>
          {inLanguage("Show all", "Näytä kaikki")} {kept.length}
        </button>
      )}
    </section>
  );
}
