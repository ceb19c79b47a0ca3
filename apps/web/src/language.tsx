import type { JSX } from "preact";
import { useSetting } from "./use-setting.ts";

export type Language = "fi" | "en";

const NAMES: [Language, string][] = [
  ["fi", "Suomi"],
  ["en", "English"],
];

/** The language of everything but the workshop and the stories, and the buttons that change it. */
export function useLanguage(): [Language, JSX.Element] {
  const [tag, choose] = useSetting("language", navigator.language);
  const language = tag.startsWith("fi") ? "fi" : "en";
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
