const STOP_SIGNALS = ["SIGHUP", "SIGINT", "SIGTERM"] as const;

type Task = () => void;

const tasks = new Set<Task>();
let listening = false;

function runTasks(): void {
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
  if (!listening) {
    listening = true;
    process.on("exit", runTasks);
    for (const signal of STOP_SIGNALS) process.on(signal, () => stopBy(signal));
  }
  tasks.add(task);
  return () => void tasks.delete(task);
}
