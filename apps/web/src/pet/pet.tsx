import { MAX_DATFILE_BYTES } from "@pelikone/datfile-codec";
import { type Command, outlookOf, parseVisitingHours, readGraveyard, visitPet } from "@pelikone/eekotsi-game";
import { FATAL } from "@pelikone/pet-core";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLanguage } from "../language.tsx";
import { tell, withdraw } from "../notices.tsx";
import { bytesOf, download, FileButton } from "../transfer.tsx";
import { useSetting } from "../use-setting.ts";
import { Actions } from "./actions.tsx";
import { Chart } from "./chart.tsx";
import { LABELS } from "./labels.ts";
import { type Arrival, type Outcome, startAfresh, visitStored } from "./pet-store.ts";

const LOOK_MS = 60_000;
const otherTabs = new BroadcastChannel("pelikone-pet");

/** Gives a form's one value to `use`. */
function submitting(use: (value: string) => void): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    use(((event.currentTarget as HTMLFormElement).elements[0] as HTMLInputElement).value);
  };
}

export default function Pet(): JSX.Element | null {
  const [language, languages] = useLanguage();
  const [hours, setHours] = useSetting("visits", "07:00-23:00");
  const [outcome, setOutcome] = useState<Outcome>();
  const [typedName, setTypedName] = useState<string>();
  const hoursField = useRef<HTMLInputElement>(null);
  const say = LABELS[language];
  const setting = { zone: "local", language, visitingHours: parseVisitingHours(hours) };

  async function act(command: Command, arrival?: Arrival): Promise<void> {
    const tried = await visitStored(command, setting, { arrival });
    const isMeant =
      tried.isRefused && confirm(`${command.type === "play" ? say.playKills : say.foodKills} ${say.anyway}`);
    const next = isMeant ? await visitStored(command, setting, { mayKill: true }) : tried;
    if (command.type !== "look") withdraw("input");
    const said = (next.visit?.notices ?? []).flatMap(({ code, message, line }) =>
      code === "needs-no-repair" ? [] : `eekotsi.dat${line ? `, ${say.line} ${line}` : ""}: ${message}.`,
    );
    if (said.length > 0) tell(said.join(" "), "input");
    if (arrival === undefined || next.visit?.file) setOutcome(next);
    if (command.type !== "look") otherTabs.postMessage("changed");
  }

  async function open(file: File): Promise<void> {
    const bytes = await bytesOf(file, MAX_DATFILE_BYTES);
    if (!bytes) return;
    const arriving = visitPet(bytes, { type: "repair" }, { ...setting, now: Date.now() });
    const { view, scene } = (await visitStored({ type: "look" }, setting)).visit ?? {};
    const isAtStake = arriving.file && scene && view?.state !== "dead";
    if (!isAtStake || confirm(say.replace(scene.pet.name, arriving.scene?.pet.name ?? "")))
      await act({ type: "repair" }, bytes);
  }

  function bringBack(backup = -1): void {
    act({ type: "repair" }, outcome?.home.backups[backup]?.keptAt);
  }

  function changeHours({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void {
    withdraw("input");
    if (parseVisitingHours(value)) setHours(value);
    else tell(say.badHours, "input");
  }

  useEffect(() => {
    if (hoursField.current) hoursField.current.value = hours;
  }, [hours]);
  useEffect(() => {
    const look = (): void => void (document.hidden || act({ type: "look" }));
    const [timer, listening] = [setInterval(look, LOOK_MS), new AbortController()];
    otherTabs.addEventListener("message", look, listening);
    document.addEventListener("visibilitychange", look, listening);
    const dropped = (event: Event): void => {
      event.preventDefault();
      open((event as CustomEvent<[File]>).detail[0]);
    };
    addEventListener("files", dropped, listening);
    // A held Enter would do its command again and again, and then answer the question about it.
    addEventListener(
      "keydown",
      (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
      listening,
    );
    act({ type: "look" });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [language, hours]);

  if (!outcome) return null;
  const { home, visit: { view, scene } = {} } = outcome;
  if (!view || !scene)
    return (
      <div class="page" lang={language}>
        <p>{say.unreadable}</p>
        <div class="row">
          {home.file && (
            <button type="button" class="primary" onClick={() => act({ type: "repair" })}>
              {say.repair}
            </button>
          )}
          <button type="button" onClick={() => startAfresh().then(() => act({ type: "look" }))}>
            {say.hatch}
          </button>
          {home.file && (
            <button type="button" onClick={() => home.file && download("eekotsi", ".dat", home.file)}>
              {say.download}
            </button>
          )}
          <FileButton
            label={say.open}
            onFile={(file) => (home.file ? open(file) : startAfresh().then(() => open(file)))}
          />
        </div>
      </div>
    );
  const [outlook, graveyard] = [
    outlookOf(scene.pet, { ...setting, now: Date.now() }),
    readGraveyard(home.backups, home.file, { ...setting, now: Date.now() }),
  ];
  const [isAway, isDead] = [view.state !== "alive", view.state === "dead"];
  return (
    <div class="page pet" lang={language}>
      <div class="heading">
        <h1>Eekotsi</h1>
        {languages}
      </div>
      <section class="panel">
        <pre class={view.state} aria-hidden="true">
          {view.picture.join("\n")}
        </pre>
        <p class="prose reaction" role="status">
          {view.reaction}
        </p>
        {view.gauges.map(({ letter, label, value, text, level }) => (
          <p key={letter} class="gauge">
            <span>{label}</span>
            <span class={`bar ${{ good: "good", low: "mild", critical: "bad" }[level]}`} aria-hidden="true">
              <span style={{ width: `${((value + FATAL) / (2 * FATAL)) * 100}%` }} />
            </span>
            <b data-gauge={letter}>{text}</b>
          </p>
        ))}
        <Actions file={home.file} setting={setting} isAway={isAway} onAct={act} />
        <ul class="notes">
          {view.notes.map(
            ({ kind, text, urgent }) =>
              kind !== "advice" && (
                <li key={text} class={urgent ? "bad" : kind === "milestone" ? "good" : ""}>
                  {text}
                </li>
              ),
          )}
        </ul>
      </section>
      <div>
        {outlook && (
          <section class="panel">
            <h2>{say.forecast}</h2>
            <Chart
              now={view.gauges}
              outlook={outlook}
              label={view.notes.find(({ kind }) => kind === "fate")?.text ?? ""}
              asleep={say.asleep}
            />
            <p>
              <b>{outlook.advice}</b>
            </p>
            <label class="field">
              {say.hours}
              <input ref={hoursField} type="text" defaultValue={hours} onChange={changeHours} />
            </label>
          </section>
        )}
        <section class="panel">
          <h2>{say.more}</h2>
          <form
            class="row"
            onSubmit={submitting((name) => act({ type: "rename", name }).then(() => setTypedName(undefined)))}
          >
            <label class="field">
              {say.name}
              <input
                type="text"
                size={12}
                pattern=".*\S.*"
                value={typedName ?? scene.pet.name}
                onInput={(event) => setTypedName(event.currentTarget.value)}
                required
              />
            </label>
            <button type="submit" disabled={isDead}>
              {say.rename}
            </button>
          </form>
          <div class="row">
            <button type="button" disabled={isDead} onClick={() => act({ type: "holiday", on: !isAway })}>
              {view.state === "holiday" ? say.home : say.holiday}
            </button>
            <button
              type="button"
              class={isDead ? "primary" : ""}
              onClick={() => (isDead || confirm(say.sure)) && act({ type: "new" })}
            >
              {say.hatch}
            </button>
            <button type="button" onClick={() => home.file && download("eekotsi", ".dat", home.file)}>
              {say.download}
            </button>
            <FileButton label={say.open} onFile={open} />
          </div>
          {graveyard.graves.length > 0 && <h3>{say.graveyard}</h3>}
          <ul class="notes">
            {graveyard.graves.length > 0 &&
              graveyard.lines.map((line, at) => {
                const { backup, causes } = graveyard.graves[at] ?? {};
                return (
                  <li key={line}>
                    {line}{" "}
                    {causes?.length === 0 && (
                      <button type="button" class="quiet" onClick={() => bringBack(backup)}>
                        {say.bringBack}
                      </button>
                    )}
                  </li>
                );
              })}
          </ul>
        </section>
      </div>
    </div>
  );
}
