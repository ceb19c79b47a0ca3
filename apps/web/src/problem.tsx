import type { JSX } from "preact";
import { inLanguage } from "./in-language.ts";

/** A screen that says why there is nothing to show. */
export function Problem({ heading, message }: { heading: string; message: string }): JSX.Element {
  return (
    <div class="page welcome">
      <h1>{heading}</h1>
      <p>{message}</p>
      <a class="button" href="#/">
        {inLanguage("To the first page", "Etusivulle")}
      </a>
    </div>
  );
}
