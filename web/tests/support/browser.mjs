import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { tapAtLeisure } from "./pace.mjs";
import { PATIENCE_MS } from "./visitor.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
// The address bar's hidden pop-ups cost each window more CPU time than the page does. This list replaces Playwright's,
// so it also names the services that would use the network.
const UNWANTED_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "AimEnabled",
  "DestroyProfileOnBrowserClose",
  "DialMediaRouteProvider",
  "HttpsFirstBalancedModeAutoEnable",
  "LensOverlay",
  "NetworkTimeServiceQuerying",
  "PreconnectToSearch",
  "HttpsUpgrades",
  "MediaRouter",
  "OptimizationHints",
  "PaintHolding",
  "Translate",
];

export const SCREENS = {
  "small phone": { width: 320, height: 568 },
  phone: { width: 390, height: 700 },
  "phone sideways": { width: 740, height: 340 },
  tablet: { width: 768, height: 1024 },
  "tablet sideways": { width: 1024, height: 700 },
  desktop: { width: 1440, height: 860 },
};

export const launchBrowser = () => chromium.launch(launchOptions());

export function launchOptions() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const executablePath = process.env.CHROMIUM ?? onPath;
  if (!executablePath) throw new Error("no Chromium on PATH: install it, or set CHROMIUM to its path");
  const args = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    `--disable-features=${UNWANTED_FEATURES}`,
  ];
  return { executablePath, args };
}

/** With FRESH_PAGE=1, web/dist and the page's words stand in for the binary's, to try a change without cargo. */
async function serveFreshPage(context) {
  const file = (path) => fileURLToPath(new URL(path, import.meta.url));
  await context.route("**/assets/*", (route) =>
    route.fulfill({ path: file(`../../dist${new URL(route.request().url()).pathname}`) }),
  );
  await context.route("**/api/words/*", (route) => {
    const [, section, language] = /(\w+)\?lang=(..)$/.exec(route.request().url());
    if (section === "languages") return route.continue();
    return route.fulfill({ path: file(`../../../crates/app/src/words/${language}/page/${section}.ftl`) });
  });
  await context.route(
    (url) => !/^\/(api|assets)\//.test(url.pathname),
    async (route) => {
      if (route.request().method() === "HEAD") return route.continue();
      const policy = (await route.fetch()).headers()["content-security-policy"];
      await route.fulfill({ path: file("../../dist/index.html"), headers: { "content-security-policy": policy } });
    },
  );
}

/** A page on a new device: no cookie, no settings. */
export async function newPage(browser, origin, settings = {}) {
  const defaults = { baseURL: origin, viewport: SCREENS.phone, locale: "en-GB", reducedMotion: "reduce" };
  const context = await browser.newContext({ ...defaults, ...settings });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(tapAtLeisure);
  if (process.env.FRESH_PAGE) {
    await context.grantPermissions(["local-network-access"]);
    await serveFreshPage(context);
  }
  return context.newPage();
}
