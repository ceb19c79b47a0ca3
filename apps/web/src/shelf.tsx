import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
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

/** The drafts or the saves that this browser keeps. */
export function Shelf({ kind, heading, route, onDownload, about, onDelete }: Props): JSX.Element | null {
  const [kept, setKept] = useState(() => list(kind));
  const abouts = useMemo(() => kept.map((stored) => about?.(stored)), [kept]);
  function discard({ id, name }: Stored): void {
    if (!confirm(`Delete "${name}" for good?`)) return;
    remove(kind, id);
    onDelete?.(id);
    setKept(list(kind));
  }
  if (kept.length === 0) return null;
  return (
    <section aria-label={heading}>
      <h2>{heading}</h2>
      <ul class="shelf">
        {kept.map((stored, index) => (
          <li key={stored.id}>
            <div>
              <a href={`#/${route}/${stored.id}`}>{stored.name || "Untitled"}</a>
              {abouts[index] && <small>{abouts[index]}</small>}
            </div>
            <span class="muted">
              {new Date(stored.changedAt).toLocaleString(undefined, {
                dateStyle: "medium",
                timeStyle: "short",
              })}
            </span>
            <button
              type="button"
              class="quiet"
              aria-label={`Download ${stored.name}`}
              onClick={() => onDownload(stored)}
            >
              Download
            </button>
            <button
              type="button"
              class="quiet"
              aria-label={`Delete ${stored.name}`}
              onClick={() => discard(stored)}
            >
              Delete
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
