// Firefox and WebKit as they are installed. Playwright drives only builds of its own.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect, chromium as playwrights } from "@playwright/test";
import { launch } from "puppeteer-core";
import { Builder, By, Key } from "selenium-webdriver";

/** The little that the tests need of a browser. */
export type Driver = {
  goto(address: string): Promise<unknown>;
  evaluate<T>(script: (argument: string) => T, argument: string): Promise<T>;
  click(x: number, y: number): Promise<void>;
  type(text: string): Promise<void>;
  paste(): Promise<void>;
  close(): Promise<void>;
};

const VIEWPORT = { width: 1366, height: 768 };

/** Both go to `proxy` for every other host, which shows them the site as on plain http. */
type Start = (program: string, proxy: string) => Promise<Driver>;

/** For a test that is the same in all three. It takes no proxy. */
export const chromium: Start = async (executablePath) => {
  const browser = await playwrights.launch({ executablePath: executablePath || undefined });
  const page = await browser.newPage({ viewport: VIEWPORT });
  return {
    goto: (address) => page.goto(address),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    paste: () => page.keyboard.press("ControlOrMeta+v"),
    close: () => browser.close(),
  };
};

export const firefox: Start = async (executablePath, proxy) => {
  const [host, port] = proxy.split(":");
  const browser = await launch({
    browser: "firefox",
    executablePath,
    defaultViewport: VIEWPORT,
    timeout: 120_000,
    extraPrefsFirefox: {
      "network.proxy.type": 1,
      "network.proxy.http": host,
      "network.proxy.http_port": Number(port),
    },
  });
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    async paste() {
      const modifier = process.platform === "darwin" ? "Meta" : "Control";
      await page.keyboard.down(modifier);
      await page.keyboard.press("v");
      await page.keyboard.up(modifier);
    },
    close: () => browser.close(),
  };
};

/** WebKitGTK has no headless mode, so it gets a screen that nobody sees. */
async function virtualScreen() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1000x24"]);
  const [number] = await once(screen.stdout, "data");
  return { screen, display: `:${String(number).trim()}` };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function stop(program: ChildProcess) {
  program.kill();
  await once(program, "exit");
}

export const webkit: Start = async (program, proxy) => {
  const { screen, display } = await virtualScreen();
  const port = await freePort();
  const env = { ...process.env, DISPLAY: display };
  const server = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });
  const address = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${address}/status`)).toPass({ timeout: 60_000 });
  const browser = await new Builder()
    .usingServer(address)
    .withCapabilities({
      browserName: "MiniBrowser",
      proxy: { proxyType: "manual", httpProxy: proxy },
    })
    .build();
  await browser.manage().window().setRect(VIEWPORT);
  return {
    goto: (address) => browser.get(address),
    evaluate: (script, argument) => browser.executeScript(script, argument),
    // Its own click refuses the parts of a drawing.
    click: (x, y) => browser.actions().move({ x, y, duration: 0 }).click().perform(),
    type: (text) => browser.actions().sendKeys(text).perform(),
    paste: () => browser.findElement(By.css(":focus")).sendKeys(Key.chord(Key.CONTROL, "v")),
    async close() {
      await browser.quit();
      await stop(server);
      await stop(screen);
    },
  };
};
