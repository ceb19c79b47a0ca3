import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  text: string;
  /** The first is the safe one, which Escape also gives. */
  answers: [label: string, act: () => void][];
}

/** In place of `confirm`, which a sandboxed frame answers with no by itself. */
export function Question({ text, answers }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={text} onCancel={answers[0]?.[1]}>
      <p>{text}</p>
      <div class="row">
        {answers.map(([label, act], index) => (
          <button key={label} type="button" class={index === 0 ? "primary" : ""} onClick={act}>
            {label}
          </button>
        ))}
      </div>
    </dialog>
  );
}
