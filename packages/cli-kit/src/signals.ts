/** The exit status that a shell gives for each: 128 plus the signal's number. */
const STOP_SIGNALS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

/** Takes over Ctrl-C, a closed terminal and a plain kill. `leave` must end the program, with the status given. */
export function onStopSignal(leave: (status: number) => void): void {
  for (const [signal, status] of Object.entries(STOP_SIGNALS)) process.on(signal, () => leave(status));
}
