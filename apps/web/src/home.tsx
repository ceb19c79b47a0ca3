import type { JSX } from "preact";
import { openFile, playText } from "./actions.ts";
import { GAMES } from "./built-in.ts";
import { inLanguage } from "./in-language.ts";
import { useLanguage } from "./language.tsx";
import { standingOf } from "./play/saves.ts";
import { SeedField, withSeed } from "./seed-field.tsx";
import { Shelf } from "./shelf.tsx";
import { download, FileButton } from "./transfer.tsx";

export function Home(): JSX.Element {
  const [language, languages] = useLanguage();
  const cards = (isStory: boolean): JSX.Element => (
    <ul class={`cards ${isStory ? "large" : ""}`}>
      {GAMES.filter((game) => game.isStory === isStory).map(({ name, title, about, text }) => (
        <li key={name}>
          <button type="button" class="card" onClick={() => withSeed((start) => playText(text, start))}>
            <b lang="en">{title}</b>
            <span>{about[language]}</span>
          </button>
        </li>
      ))}
    </ul>
  );
  return (
    <div class="page">
      <header class="welcome">
        <h1>
          {inLanguage("Stories with dice, and their odds", "Noppatarinoita ja niiden todennäköisyydet")}
        </h1>
        <p>
          {inLanguage(
            "Play a gamebook, or write your own and watch its chances change as you type. Everything stays in your browser.",
            "Pelaa pelikirjaa tai kirjoita oma, ja katso, miten voiton todennäköisyys muuttuu kirjoittaessasi. Kaikki pysyy selaimessasi.",
          )}
        </p>
        <div class="row">
          <button
            type="button"
            class="primary"
            onClick={() => withSeed((start) => playText(GAMES[0]?.text ?? "", start))}
          >
            {inLanguage("Play a ten-minute story", "Pelaa kymmenen minuutin tarina")}
          </button>
          <a class="button" href="#/workshop">
            {inLanguage("Write your own", "Kirjoita oma")}
          </a>
          {languages}
        </div>
      </header>
      <Shelf
        key={language}
        kind="save"
        heading={inLanguage("Your games", "Omat pelisi")}
        route="play"
        about={({ text }) => standingOf(text)}
        onDownload={({ name, text }) => download(name, ".save.json", text)}
      />
      <h2>{inLanguage("Stories", "Tarinat")}</h2>
      {cards(true)}
      <h2>{inLanguage("Adventures", "Seikkailut")}</h2>
      {cards(false)}
      <div class="drop row">
        <FileButton
          label={inLanguage("Open a file", "Avaa tiedosto")}
          onFile={(file) => withSeed((start) => openFile(file, false, start))}
        />
        <span class="muted">
          {inLanguage(
            "or drop a story, an adventure or a save anywhere on the page.",
            "tai pudota tarina, seikkailu tai tallennus mihin tahansa sivulla.",
          )}
        </span>
        <SeedField />
      </div>
      <h2>{inLanguage("Two small classics", "Kaksi pientä klassikkoa")}</h2>
      <ul class="cards large">
        <li>
          <a class="card" href="#/pet">
            <b>Eekotsi</b>
            <span>
              {inLanguage(
                "A pet that lives in a text file, and grows hungry while you are away.",
                "Lemmikki, joka asuu tekstitiedostossa ja jonka tulee nälkä, kun olet poissa.",
              )}
            </span>
          </a>
        </li>
        <li>
          <a class="card" href="#/lukupeli">
            <b>Lukupeli</b>
            <span>
              {inLanguage("Guess the number that Python would draw.", "Arvaa luku, jonka Python arpoisi.")}
            </span>
          </a>
        </li>
      </ul>
    </div>
  );
}
