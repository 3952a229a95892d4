// Firefox and WebKit, each behind the same three calls: `goto`, `run` and `close`.
import { spawn, spawnSync } from "node:child_process";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { serve } from "./server.js";

const find = (...names) =>
  names.map((name) => spawnSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).stdout.trim()).find(Boolean);

async function firefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: find("firefox-esr", "firefox") });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    run: (script, args = [], frame) => (frame === undefined ? page : page.mainFrame().childFrames()[frame]).evaluate(script, ...args),
    close: () => browser.close(),
  };
}

async function webkit() {
  const placeholder = await serve({});
  const { port, origin } = new URL(placeholder.url);
  placeholder.close();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  const call = async (path, body, method = "POST") => {
    const response = await fetch(origin + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message || value.error);
    return value;
  };
  await expect(() => call("/status", undefined, "GET")).toPass({ timeout: 60_000 });
  const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  return {
    goto: (url) => call(`${session}/url`, { url }),
    run: async (script, args = [], frame) => {
      await call(`${session}/frame`, { id: null });
      if (frame !== undefined) await call(`${session}/frame`, { id: frame });
      return call(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });
    },
    close: () => call(session, undefined, "DELETE").finally(() => process.kill(-driver.pid)),
  };
}

export const ENGINES = [
  { name: "Firefox", launch: firefox, present: Boolean(find("firefox-esr", "firefox")) },
  { name: "WebKit", launch: webkit, present: Boolean(find("WebKitWebDriver") && find("xvfb-run")) },
];
