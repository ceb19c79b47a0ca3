const STOP_SIGNALS = ["SIGHUP", "SIGINT", "SIGTERM"] as const;

type Task = () => void;

/** An app and a library may each bundle this file, and the first copy to hear a signal ends the process. */
const TASKS = Symbol.for("pelikone.tasksBeforeLeaving");
const shared = globalThis as { [TASKS]?: Set<Task> };

function runTasks(): void {
  const tasks = shared[TASKS] ?? new Set();
  for (const task of [...tasks].reverse()) if (tasks.delete(task)) task();
}

/** Dying by the signal itself, not by a status that imitates it, is what stops a shell's loop. */
export function stopBy(signal: (typeof STOP_SIGNALS)[number]): void {
  runTasks();
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

/**
 * Runs `task` when the program ends, also by Ctrl-C, a closed terminal or a plain kill; the latest task first. It gives
 * the function that calls the task off.
 */
export function beforeLeaving(task: Task): () => void {
  if (!shared[TASKS]) {
    shared[TASKS] = new Set();
    process.on("exit", runTasks);
    for (const signal of STOP_SIGNALS) process.on(signal, () => stopBy(signal));
  }
  const tasks = shared[TASKS];
  tasks.add(task);
  return () => void tasks.delete(task);
}
