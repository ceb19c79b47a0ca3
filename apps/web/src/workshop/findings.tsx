import { isStory } from "@pelikone/adventure-parser/story";
import type { Problem } from "@pelikone/opigs-game";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Question } from "../solver/jobs.ts";
import { Deaths } from "./deaths.tsx";
import type { Editor } from "./editor.ts";
import { Figure, oddsIn } from "./figure.tsx";
import { Levers } from "./levers.tsx";
import { type Heading, sceneNamed } from "./outline.ts";
import { Problems } from "./problems.tsx";
import { BestEndings, ByStat, Walkthrough } from "./reader-questions.tsx";
import { subjectOf } from "./rule-lines.ts";
import { useStopAll } from "./running.ts";
import { Scenes } from "./scenes.tsx";
import { MapPanel } from "./story-map.tsx";
import { Tuner } from "./tuner.tsx";
import type { useAnalysis } from "./use-analysis.ts";
import { useKept } from "./use-kept.ts";

interface Props extends ReturnType<typeof useAnalysis> {
  draft: string;
  outline: Heading[];
  /** The name of the scene at the cursor. */
  here: string | undefined;
  question: Question;
  problems: Problem[];
  editor: Editor;
  /** The panel of pictures. */
  pictures: ComponentChildren;
  onGoal: (scene: string | undefined) => void;
  onPlay: (scene: number) => void;
}

const TABS = ["Odds", "Scenes", "Map", "Balance", "Chances", "Guide", "Pictures"] as const;
const TABS_OF_ADVENTURES: readonly Tab[] = ["Odds", "Map", "Balance"];

type Tab = (typeof TABS)[number];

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
  draft,
  outline,
  here,
  question,
  analysis,
  restart,
  problems,
  editor,
  pictures,
  onGoal,
  onPlay,
}: Props): JSX.Element {
  const [picked, setPicked] = useKept<Tab>(draft, "tab", "Odds");
  const [policy, setPolicy] = useKept<"steady" | "best">(draft, "policy", "steady");
  const { review, sound, best } = analysis;
  const stopAll = useStopAll();
  // Prose does not change the map.
  const subjects = useMemo(
    () => [question, sound?.question].map((each) => each && subjectOf(each)),
    [question, sound],
  );
  const isMapCurrent = subjects[0] === subjects[1];
  const { map, unreachable = [], names, rolled = [] } = sound?.value ?? {};
  const isSound = sound?.question === question;
  const hasErrors = review?.question === question && !isSound;
  const solving = analysis[policy];
  const odds = oddsIn(solving);
  const lastOdds = useRef(odds);
  lastOdds.current = odds ?? lastOdds.current;
  const isOfStory = useMemo(() => isStory(question.text), [question.text]);
  const tabs = isOfStory ? TABS : TABS_OF_ADVENTURES;
  const tab = tabs.includes(picked) ? picked : "Odds";
  const wants = (name: Tab): boolean => tab === name && isSound;
  const bestReach = useMemo(
    () =>
      oddsIn(best)?.places.map(({ reach }) => reach) ??
      (best && "share" in best ? best.soFar?.reach : undefined),
    [best],
  );
  const isStale = tab === "Odds" && !odds;
  function goToScene(name: string): void {
    const scene = sceneNamed(outline, name);
    // On a phone, the focus would bring up the keyboard.
    if (scene)
      editor.goTo(
        scene.line,
        1,
        matchMedia("(hover: hover)").matches && !document.querySelector(".map-panel.large"),
      );
  }

  const panels: Record<Tab, ComponentChildren> = {
    Odds: (
      <>
        {solving && "notes" in solving && solving.notes.map((note) => <p key={note}>{note}</p>)}
        {lastOdds.current && <Deaths odds={lastOdds.current} />}
      </>
    ),
    Scenes: tab === "Scenes" && <Scenes {...{ outline, here, map, names, editor }} onPick={goToScene} />,
    Map: map ? (
      <MapPanel
        {...{ map, unreachable, here, onPlay }}
        odds={isMapCurrent ? odds : undefined}
        bestReach={isMapCurrent ? bestReach : undefined}
        isCurrent={isSound}
        onPick={goToScene}
      />
    ) : (
      <p class="muted">
        {sound
          ? "Only a story has a map, since an adventure has no forks."
          : "The map comes when the text has no errors."}
      </p>
    ),
    Balance: (
      <>
        <Tuner
          question={question}
          isSound={isSound}
          chance={oddsIn(analysis.steady)?.winProbability}
          onEdit={(edits) => editor.apply(edits)}
        />
        <Levers
          question={question}
          policy={policy}
          isWanted={wants("Balance")}
          onEdit={(edit) => {
            editor.apply([edit]);
            editor.goTo(edit.line, edit.column);
          }}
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
            solving={hasErrors ? { errors: [] } : analysis[each]}
            isOn={policy === each}
            onPick={() => setPolicy(each)}
          />
        ))}
      </div>
      <div class="row asking">
        {isOfStory && <Goal goal={question.goal} scenes={outline.map(({ name }) => name)} onGoal={onGoal} />}
        {stopAll ? (
          <button type="button" class="quiet" onClick={stopAll}>
            Stop solving
          </button>
        ) : (
          [analysis.steady, best].some((each) => each && "isStopped" in each) && (
            <button type="button" class="quiet" onClick={restart}>
              Solve again
            </button>
          )
        )}
        <Problems problems={problems} onPick={({ line, column }) => editor.goTo(line, column)} />
      </div>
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
