import type { JSX } from "preact";
import { openFile, playText } from "./actions.ts";
import { GAMES } from "./built-in.ts";
import { standingOf } from "./play/saves.ts";
import { SeedField, withSeed } from "./seed-field.tsx";
import { Shelf } from "./shelf.tsx";
import { download, FileButton } from "./transfer.tsx";

export function Home(): JSX.Element {
  const cards = (isStory: boolean): JSX.Element => (
    <ul class={`cards ${isStory ? "large" : ""}`}>
      {GAMES.filter((game) => game.isStory === isStory).map(({ name, title, about, text }) => (
        <li key={name}>
          <button type="button" class="card" onClick={() => withSeed((start) => playText(text, start))}>
            <b>{title}</b>
            <span>{about}</span>
          </button>
        </li>
      ))}
    </ul>
  );
  return (
    <div class="page">
      <header class="welcome">
        <h1>Stories with dice, and their exact odds</h1>
        <p>
          Play a gamebook, or write your own and watch its chances change as you type. Everything stays in
          your browser.
        </p>
        <div class="row">
          <button
            type="button"
            class="primary"
            onClick={() => withSeed((start) => playText(GAMES[0]?.text ?? "", start))}
          >
            Play a ten-minute story
          </button>
          <a class="button" href="#/workshop">
            Write your own
          </a>
        </div>
      </header>
      <Shelf
        kind="save"
        heading="Your games"
        route="play"
        about={({ text }) => standingOf(text)}
        onDownload={({ name, text }) => download(name, ".save.json", text)}
      />
      <h2>Stories</h2>
      {cards(true)}
      <h2>Adventures</h2>
      {cards(false)}
      <div class="drop row">
        <FileButton
          label="Open a file"
          onFile={(file) => withSeed((start) => openFile(file, false, start))}
        />
        <span class="muted">or drop a story, an adventure or a save anywhere on the page.</span>
        <SeedField />
      </div>
      <h2>Two small classics</h2>
      <ul class="cards large">
        <li>
          <a class="card" href="#/pet">
            <b>Eekotsi</b>
            <span>A pet that lives in a text file, and grows hungry while you are away.</span>
          </a>
        </li>
        <li>
          <a class="card" href="#/lukupeli">
            <b>Lukupeli</b>
            <span>Guess the number that Python would draw.</span>
          </a>
        </li>
      </ul>
    </div>
  );
}
