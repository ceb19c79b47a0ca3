import { type ComponentType, type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { openFile } from "./actions.ts";
import { Home } from "./home.tsx";
import { Notices, tell } from "./notices.tsx";
import { StoredGame } from "./play/stored-game.tsx";
import { SharedGame } from "./shared-game.tsx";

type Screen = ComponentType<{ id: string }>;

/** These load when they are first opened, so that the first screen needs neither the editor nor the pet. */
const LATER: Record<string, () => Promise<{ default: Screen }>> = {
  workshop: () => import("./workshop/workshop.tsx"),
  pet: () => import("./pet/pet.tsx"),
  lukupeli: () => import("./lukupeli.tsx"),
};
const LINKS = [
  ["", "Play"],
  ["workshop", "Workshop"],
  ["pet", "Eekotsi"],
  ["lukupeli", "Lukupeli"],
] as const;

function Later({ name, id }: { name: string; id: string }): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ default: Screen }>();
  useEffect(
    () =>
      void LATER[name]?.().then(setLoaded, () =>
        tell("This part of Pelikone could not be loaded. Reload the page."),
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
  const section = Object.hasOwn(LATER, name) ? name : "";
  return (
    <>
      <header class="top">
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" width="26" height="26" />
          <span>Pelikone</span>
        </a>
        <nav aria-label="Sections">
          {LINKS.map(([path, label]) => (
            <a key={path} href={`#/${path}`} aria-current={path === section ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
      </header>
      <main tabIndex={-1}>
        <Notices />
        <Screen key={hash} name={name} id={id} />
      </main>
    </>
  );
}

const draw = (): void => render(<App hash={location.hash} />, document.body);

addEventListener("hashchange", () => {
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
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    if (location.hash.startsWith("#/pet")) dispatchEvent(new CustomEvent("petfile", { detail: file }));
    else openFile(file, location.hash.startsWith("#/workshop"));
  },
  { capture: true },
);
draw();
