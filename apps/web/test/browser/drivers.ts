// Debian's Firefox and WebKitGTK, through WebDriver. Debian has no geckodriver, so Firefox is asked in the protocol's two-way form.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import WebSocket from "ws";

const PATIENTLY = { timeout: 60_000, interval: 200 };

/** Starts a program in a home of its own, and gives the port that it was told to use. */
async function start(command) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  probe.close();
  const home = mkdtempSync(join(tmpdir(), "pelikone-browser-"));
  const [program, ...args] = command(port, home);
  const child = spawn(program, args, {
    env: { PATH: process.env.PATH, HOME: home, LANG: "en_US.UTF-8" },
    detached: true,
    stdio: "ignore",
  });
  await once(child, "spawn");
  onTestFinished(async () => {
    process.kill(-child.pid);
    await once(child, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  });
  return port;
}

export async function firefox() {
  const port = await start((port, home) => [
    "firefox-esr",
    "--headless",
    "--profile",
    home,
    "--remote-debugging-port",
    port,
  ]);
  const socket = await vi.waitFor(async () => {
    const opening = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await once(opening, "open");
    return opening;
  }, PATIENTLY);
  async function ask(method, params) {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const { result, message } = JSON.parse((await once(socket, "message"))[0]);
    if (!result || result.exceptionDetails) throw new Error(message ?? result.exceptionDetails.text);
    return result;
  }
  await ask("session.new", { capabilities: {} });
  const { context } = await ask("browsingContext.create", { type: "tab" });
  return {
    go: (url) => ask("browsingContext.navigate", { context, url, wait: "complete" }),
    reload: () => ask("browsingContext.reload", { context, wait: "complete" }),
    act: (source) => ask("input.performActions", { context, actions: [source] }),
    ask: async (expression) =>
      (await ask("script.evaluate", { expression, target: { context }, awaitPromise: false })).result.value,
  };
}

export async function webkit() {
  const port = await start((port) => [
    "xvfb-run",
    "--auto-servernum",
    "--server-args=-screen 0 1366x900x24",
    "WebKitWebDriver",
    `--port=${port}`,
  ]);
  async function post(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message || value.error);
    return value;
  }
  const { sessionId } = await vi.waitFor(() => post("", { capabilities: {} }), PATIENTLY);
  return {
    go: (url) => post(`/${sessionId}/url`, { url }),
    reload: () => post(`/${sessionId}/refresh`, {}),
    act: (source) => post(`/${sessionId}/actions`, { actions: [source] }),
    ask: (expression) => post(`/${sessionId}/execute/sync`, { script: `return ${expression}`, args: [] }),
  };
}
