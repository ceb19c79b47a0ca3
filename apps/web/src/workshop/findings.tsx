import { type Problem, percent } from "@pelikone/opigs-game";
import type { GameOdds } from "@pelikone/opigs-game/author";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { playText } from "../actions.ts";
import { Balance } from "./balance.tsx";
import { Deaths } from "./deaths.tsx";
import type { Editor } from "./editor.ts";
import { StoryMap } from "./story-map.tsx";
import type { Analysis, Finding } from "./use-analysis.ts";

const TABS = ["Odds", "Map", "Balance"] as const;
const MOST_PROBLEMS = 50;
const METHODS: Record<GameOdds["method"], string> = {
  exact: "exact",
  "lower-bound": "at least",
  simulation: "simulated",
};

function Figure(props: {
  policy: string;
  label: string;
  finding: Finding<GameOdds | undefined> | undefined;
  text: string;
  isOn: boolean;
  onPick: () => void;
}): JSX.Element {
  const isCurrent = props.finding?.text === props.text;
  const odds = isCurrent ? props.finding?.value : undefined;
  const note = odds
    ? `${METHODS[odds.method]}${odds.policy === props.policy ? "" : `, as ${odds.policy}`}`
    : isCurrent
      ? "mend the errors first"
      : "solving";
  return (
    <button
      type="button"
      class="figure"
      data-figure={props.policy}
      data-current={isCurrent}
      aria-pressed={props.isOn}
      onClick={props.onPick}
    >
      <span>{props.label}</span>
      <b>{odds ? percent(odds.winProbability) : isCurrent ? "–" : "…"}</b>
      <small>{note}</small>
    </button>
  );
}

function Problems({ problems, editor }: { problems: Problem[]; editor: Editor }): JSX.Element {
  return (
    <ul class="problems">
      {problems.slice(0, MOST_PROBLEMS).map(({ severity, line, column, message, hint }, index) => (
        <li key={index}>
          <button type="button" class={severity} onClick={() => editor.goTo(line, column)}>
            <b>
              {severity === "error" ? "Error" : "Warning"}, line {line}:
            </b>{" "}
            {message} <small>{hint}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Findings({
  text,
  analysis,
  editor,
}: {
  text: string;
  analysis: Analysis;
  editor: Editor;
}): JSX.Element {
  const [tab, setTab] = useState<(typeof TABS)[number]>("Odds");
  const [policy, setPolicy] = useState<"steady" | "best">("steady");
  const { steady, layout, problems, [policy]: shown } = analysis;
  const isStale = tab !== "Balance" && (shown?.text !== text || (tab === "Map" && layout?.text !== text));

  function panel(): JSX.Element | undefined {
    if (tab === "Balance") {
      const chance = steady?.text === text ? steady.value?.winProbability : undefined;
      return (
        <Balance
          text={text}
          chance={chance}
          onEdit={(edits) => editor.apply(edits)}
          onUndo={() => editor.undo()}
        />
      );
    }
    if (tab === "Odds" || !shown?.value) return shown?.value && <Deaths odds={shown.value} />;
    if (typeof layout?.value !== "object")
      return (
        <p class="muted">
          {layout?.value
            ? "A map shows up to 500 scenes."
            : "Only a story has a map, since an adventure has no forks."}
        </p>
      );
    const odds = shown.text === layout.text ? shown.value : undefined;
    return (
      <StoryMap
        layout={layout.value}
        odds={odds}
        onPick={(line) => editor.goTo(line)}
        onPlay={(scene) => playText(layout.text, { scene })}
      />
    );
  }

  return (
    <section class="findings" aria-label="The odds">
      <div class="figures">
        <Figure
          policy="steady"
          label="Steady play wins"
          finding={steady}
          text={text}
          isOn={policy === "steady"}
          onPick={() => setPolicy("steady")}
        />
        <Figure
          policy="best"
          label="Best play wins"
          finding={analysis.best}
          text={text}
          isOn={policy === "best"}
          onPick={() => setPolicy("best")}
        />
      </div>
      <Problems problems={problems?.value ?? []} editor={editor} />
      <div class="tabs">
        <div role="tablist">
          {TABS.map((name) => (
            <button
              key={name}
              type="button"
              role="tab"
              aria-selected={name === tab}
              onClick={() => setTab(name)}
            >
              {name}
            </button>
          ))}
        </div>
        <span class="muted">
          {tab === "Balance" ? "" : isStale ? "Out of date; solving…" : `under ${policy} play`}
        </span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a panel that scrolls must be reachable by keyboard */}
      <div role="tabpanel" aria-label={tab} aria-busy={isStale} inert={isStale} tabIndex={0}>
        {panel()}
      </div>
    </section>
  );
}
