import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { load, store } from "./storage.ts";

export type Language = "fi" | "en";

const NAMES: [Language, string][] = [
  ["fi", "Suomi"],
  ["en", "English"],
];

/** The language of the two Finnish games, and the buttons that change it. */
export function useLanguage(): [Language, JSX.Element] {
  const [language, setLanguage] = useState<Language>(() =>
    (load("setting", "language")?.text ?? navigator.language).startsWith("fi") ? "fi" : "en",
  );
  function choose(next: Language): void {
    store("setting", "language", "", next);
    setLanguage(next);
  }
  const buttons = NAMES.map(([code, name]) => (
    <button
      key={code}
      type="button"
      lang={code}
      aria-pressed={code === language}
      onClick={() => choose(code)}
    >
      {name}
    </button>
  ));
  return [
    language,
    <div key="languages" class="segments">
      {buttons}
    </div>,
  ];
}
