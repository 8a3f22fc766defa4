import { App } from "./app.ts";
import { start as startAutosave } from "./autosave/index.ts";
import { listenToKeys } from "./input/keys.ts";
import { listenToMenus } from "./input/menus.ts";
import { listenToSymbols } from "./input/pointing.ts";
import { start as startLessons } from "./lessons/index.ts";
import { startPanels } from "./panels/index.ts";
import { start as startSharing } from "./share/index.ts";
import { start as startTables } from "./tables/index.ts";
import { preferredLanguage, t, useLanguage } from "./text.ts";
import { followTheme } from "./theme.ts";
import { loadWasm } from "./wasm.ts";

async function start(): Promise<void> {
  useLanguage(preferredLanguage());
  followTheme();
  try {
    await loadWasm();
  } catch {
    const apology = Object.assign(document.createElement("p"), {
      className: "apology",
      textContent: t("no-wasm"),
    });
    document.querySelector("main")?.replaceChildren(apology);
    return;
  }
  const app = new App();
  // The user's work comes back before anything shows, so that the example never flashes by.
  startSharing(app, await startAutosave(app));
  startPanels(app);
  await startTables(app);
  await startLessons(app);
  listenToKeys(app);
  listenToMenus();
  listenToSymbols(app);
  app.restyle();
  app.refresh();
}

void start();
