// Says in the editor's Find panel how many matches there are, which the library does not.
import { getSearchQuery } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

const MOST_COUNTED = 10_000;

export const matchCount: Extension = EditorView.updateListener.of(({ view, state }) => {
  const field = view.dom.querySelector(".cm-search [main-field]");
  if (!field) return;
  if (!view.dom.querySelector(".cm-search output")) field.after(document.createElement("output"));
  const query = getSearchQuery(state);
  let [count, current] = [0, 0];
  const matches = query.valid ? query.getCursor(state) : undefined;
  for (let match = matches?.next(); match?.done === false && count < MOST_COUNTED; match = matches?.next()) {
    count++;
    const { from, to } = state.selection.main;
    if (match.value.from === from && match.value.to === to) current = count;
  }
  const total = `${count}${count === MOST_COUNTED ? "+" : ""}`;
  (field.nextElementSibling as HTMLOutputElement).value = !matches
    ? ""
    : current
      ? `${current} of ${total}`
      : `${total} found`;
});
