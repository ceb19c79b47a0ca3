import { type ComponentType, type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { openFiles } from "./actions.ts";
import { ignoreDoubleTaps } from "./double-tap.ts";
import { Home } from "./home.tsx";
import { inLanguage } from "./in-language.ts";
import { useLanguage } from "./language.tsx";
import { changeScreen, Notices, tell } from "./notices.tsx";
import { StoredGame } from "./play/stored-game.tsx";
import { withSeed } from "./seed-field.tsx";
import { SharedGame } from "./shared-game.tsx";

type Screen = ComponentType<{ id: string }>;

/** These load when they are first opened, so that the first screen needs neither the editor nor the pet. */
const LATER: Record<string, () => Promise<{ default: Screen }>> = {
  workshop: () => import("./workshop/workshop.tsx"),
  try: () => import("./workshop/trial.tsx"),
  pet: () => import("./pet/pet.tsx"),
  lukupeli: () => import("./lukupeli.tsx"),
};
const LINKS = [
  ["", { en: "Play", fi: "Pelaa" }],
  ["workshop", { en: "Workshop", fi: "Työpaja" }],
  ["pet", { en: "Eekotsi", fi: "Eekotsi" }],
  ["lukupeli", { en: "Lukupeli", fi: "Lukupeli" }],
] as const;
const WORDS = {
  en: { sections: "Sections", dismiss: "Dismiss" },
  fi: { sections: "Osiot", dismiss: "Sulje" },
};

function Later({ name, id }: { name: string; id: string }): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ default: Screen }>();
  useEffect(
    () =>
      void LATER[name]?.().then(setLoaded, () =>
        tell(
          inLanguage(
            "This part of Pelikone could not be loaded. Reload the page.",
            "Tätä osaa ei voitu ladata. Lataa sivu uudelleen.",
          ),
        ),
      ),
    [name],
  );
  return loaded ? <loaded.default id={id} /> : null;
}

function Screen({ name, id }: { name: string; id: string }): JSX.Element {
  if (name === "play") return <StoredGame id={id} />;
  if (name === "game") return <SharedGame fragment={id} />;
  return Object.hasOwn(LATER, name) ? <Later name={name} id={id} /> : <Home />;
}

function App({ hash }: { hash: string }): JSX.Element {
  const [, name = "", id = ""] = hash.split("/");
  const section = name === "try" ? "workshop" : Object.hasOwn(LATER, name) ? name : "";
  const [language] = useLanguage();
  document.documentElement.lang = language;
  return (
    <>
      <header class="top">
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" width="26" height="26" />
          <span>Pelikone</span>
        </a>
        <nav aria-label={WORDS[language].sections}>
          {LINKS.map(([path, label]) => (
            <a key={path} href={`#/${path}`} aria-current={path === section ? "page" : undefined}>
              {label[language]}
            </a>
          ))}
        </nav>
      </header>
      <main tabIndex={-1} lang={name === "workshop" ? "en" : language}>
        <Notices dismiss={WORDS[language].dismiss} />
        <Screen key={hash} name={name} id={id} />
      </main>
    </>
  );
}

const draw = (): void => render(<App hash={location.hash} />, document.body);

addEventListener("hashchange", () => {
  changeScreen();
  scrollTo(0, 0);
  document.querySelector("main")?.focus({ preventScroll: true });
  draw();
});
addEventListener(
  "dragover",
  (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
// Before the editor sees it, or the file would be pasted into the open draft.
addEventListener(
  "drop",
  (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    // A screen that wants the files for itself cancels this event.
    const isFree = dispatchEvent(new CustomEvent("files", { detail: files, cancelable: true }));
    if (isFree) withSeed((start) => openFiles(files, location.hash.startsWith("#/workshop"), start));
  },
  { capture: true },
);
ignoreDoubleTaps();
document.querySelector("#unstarted")?.remove();
draw();
