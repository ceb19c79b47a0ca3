import type { Problem } from "@pelikone/opigs-game";
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Question } from "../solver/jobs.ts";
import { Deaths } from "./deaths.tsx";
import type { Editor } from "./editor.ts";
import { Figure, isPending, oddsIn } from "./figure.tsx";
import { Levers } from "./levers.tsx";
import { BestEndings, ByStat, Walkthrough } from "./reader-questions.tsx";
import { StoryMap } from "./story-map.tsx";
import { Tuner } from "./tuner.tsx";
import type { Solving, useAnalysis } from "./use-analysis.ts";

interface Props extends ReturnType<typeof useAnalysis> {
  question: Question;
  problems: Problem[];
  editor: Editor;
  /** The panel of pictures. */
  pictures: ComponentChildren;
  onGoal: (scene: string | undefined) => void;
  onPlay: (scene: number) => void;
}

const TABS = ["Odds", "Map", "Balance", "Chances", "Guide", "Pictures"] as const;
const TABS_OF_ADVENTURES: readonly Tab[] = ["Odds", "Map", "Balance"];
const MOST_PROBLEMS = 50;

type Tab = (typeof TABS)[number];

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

function Goal({
  goal,
  scenes,
  onGoal,
}: { goal: string | undefined; scenes: string[] } & Pick<Props, "onGoal">): JSX.Element {
  return (
    <label class="field goal">
      A win is
      <select
        value={goal && scenes.includes(goal) ? goal : ""}
        onChange={(event) => onGoal(event.currentTarget.value || undefined)}
      >
        <option value="">any @win</option>
        {scenes.map((name) => (
          <option key={name} value={name}>
            reaching {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Every panel stays alive while another is shown, so that a change of tab stops no work. */
export function Findings({
  question,
  analysis,
  stop,
  restart,
  problems,
  editor,
  pictures,
  onGoal,
  onPlay,
}: Props): JSX.Element {
  const [picked, setPicked] = useState<Tab>("Odds");
  const [policy, setPolicy] = useState<"steady" | "best">("steady");
  const now = (part: "steady" | "best"): Solving | undefined =>
    analysis[part]?.question === question ? analysis[part].value : undefined;
  const { review, sound } = analysis;
  const { layout, scenes, rolled = [] } = sound?.value ?? {};
  const isSound = sound?.question === question;
  const hasErrors = review?.question === question && !isSound;
  const solving = now(policy);
  const odds = oddsIn(solving);
  const lastOdds = useRef(odds);
  lastOdds.current = odds ?? lastOdds.current;
  const tabs = scenes ? TABS : TABS_OF_ADVENTURES;
  const tab = tabs.includes(picked) ? picked : "Odds";
  const wants = (name: Tab): boolean => tab === name && isSound;
  const isStale = tab === "Odds" ? !odds : tab === "Map" && !isSound;

  const panels: Record<Tab, ComponentChildren> = {
    Odds: (
      <>
        {solving && "notes" in solving && solving.notes.map((note) => <p key={note}>{note}</p>)}
        {lastOdds.current && <Deaths odds={lastOdds.current} />}
      </>
    ),
    Map:
      typeof layout === "object" ? (
        <StoryMap
          layout={layout}
          odds={isSound ? odds : undefined}
          isShown={tab === "Map"}
          isCurrent={isSound}
          onPick={(line) => editor.goTo(line)}
          onPlay={onPlay}
        />
      ) : (
        sound && (
          <p class="muted">
            {layout
              ? "A map shows up to 500 scenes."
              : "Only a story has a map, since an adventure has no forks."}
          </p>
        )
      ),
    Balance: (
      <>
        <Tuner
          question={question}
          isSound={isSound}
          chance={oddsIn(now("steady"))?.winProbability}
          onEdit={(edits) => editor.apply(edits)}
        />
        <Levers
          question={question}
          policy={policy}
          isWanted={wants("Balance")}
          onEdit={(edits) => editor.apply(edits)}
        />
      </>
    ),
    Chances: (
      <>
        <ByStat question={question} policy={policy} rolled={rolled} isWanted={wants("Chances")} />
        <BestEndings question={question} isWanted={wants("Chances")} />
      </>
    ),
    Guide: <Walkthrough question={question} isWanted={wants("Guide")} />,
    Pictures: pictures,
  };

  return (
    <section class="findings" aria-label="The odds">
      <div class="figures">
        {(["steady", "best"] as const).map((each) => (
          <Figure
            key={each}
            policy={each}
            solving={hasErrors ? { errors: [] } : now(each)}
            isOn={policy === each}
            onPick={() => setPolicy(each)}
          />
        ))}
      </div>
      <div class="row asking">
        {scenes && <Goal goal={question.goal} scenes={scenes} onGoal={onGoal} />}
        {"isStopped" in (now("best") ?? {}) ? (
          <button type="button" class="quiet" onClick={restart}>
            Solve again
          </button>
        ) : (
          !hasErrors &&
          isPending(now("best")) &&
          (now("steady") ?? now("best")) && (
            <button type="button" class="quiet" onClick={stop}>
              Stop solving
            </button>
          )
        )}
      </div>
      <Problems problems={problems} editor={editor} />
      <div class="tabs">
        <div role="tablist">
          {tabs.map((name) => (
            <button
              key={name}
              type="button"
              role="tab"
              aria-selected={name === tab}
              onClick={() => setPicked(name)}
            >
              {name}
            </button>
          ))}
        </div>
        <span class="muted">
          {hasErrors
            ? "Mend the errors first"
            : isStale
              ? "Out of date"
              : tab === "Odds" || tab === "Map"
                ? `under ${policy} play`
                : ""}
        </span>
      </div>
      {tabs.map((name) => (
        <div
          key={name}
          role="tabpanel"
          aria-label={name}
          hidden={name !== tab}
          aria-busy={name === tab && isStale}
          inert={name === "Odds" && isStale}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a panel that scrolls must be reachable by keyboard
          tabIndex={0}
        >
          {panels[name]}
        </div>
      ))}
    </section>
  );
}
