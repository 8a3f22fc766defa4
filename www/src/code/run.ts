// Carries the steps that the engine is waiting for to Python, and the new weights back.

import type { CodeFault, CodeSteps, Command } from "../../generated/logit_lab.js";
import { slot } from "../dom.ts";
import type { Desk } from "./desk.ts";
import type { Reply } from "./protocol.ts";
import { takingLam } from "./source.ts";

const PROGRAM = "run";

export class Run {
  /** The code that drives it, and the edition of the samples that Python holds for it. */
  #driver: { source: string; edition?: number } | null = null;
  #isAsking = false;
  isStarting = false;
  fault: CodeFault | null = null;

  constructor(readonly desk: Desk) {
    desk.app.onFrame(() => void this.#keepUp());
  }

  get isOn(): boolean {
    return this.#driver !== null;
  }

  get isStale(): boolean {
    return this.isOn && this.#driver?.source !== this.desk.editor.source;
  }

  /** Sends `command`, after starting afresh if the code has changed or its run has come to an end. */
  async move(command: Command): Promise<void> {
    const { app } = this.desk;
    if (this.isStarting) return;
    app.catchUp();
    const { codeRun, step } = app.view;
    const hasEnded = !codeRun || (codeRun.halt && step >= codeRun.lastStep);
    if (this.isOn && !this.isStale && !hasEnded) return void app.send(command);

    this.isStarting = true;
    const begin = async (source: string): Promise<void> => {
      // A lesson may have opened while Python started.
      if (app.view.staged) return;
      [this.#driver, this.fault] = [{ source }, null];
      app.act("beginCodeRun", takingLam(source).includes("step"));
      if (app.view.display.tab === "step") app.send({ show: { tab: "landscape" } });
      app.send(command);
      slot("plane").scrollIntoView({ block: "nearest" });
    };
    await this.desk.withPython(begin).finally(() => {
      this.isStarting = false;
    });
  }

  end(): void {
    [this.#driver, this.fault] = [null, null];
    this.desk.app.act("endCodeRun");
  }

  async #keepUp(): Promise<void> {
    const [{ app, editor }, driver] = [this.desk, this.#driver];
    const steps = driver && !this.#isAsking && !app.view.staged ? app.ask("codeStepsDue") : null;
    if (!driver || !steps) return;
    this.#isAsking = true;
    const reply = await this.#ask(driver, steps).finally(() => {
      this.#isAsking = false;
    });
    app.wake();
    if (driver !== this.#driver || app.view.staged) return;
    this.desk.print(reply.printed);
    this.fault = reply.fault ?? null;
    if (reply.fault?.line && !this.isStale) editor.blame([reply.fault.line]);
    app.act("takeCodeSteps", steps.edition, reply);
  }

  async #ask(driver: { source: string; edition?: number }, steps: CodeSteps): Promise<Reply> {
    const { app, sandbox } = this.desk;
    if (driver.edition !== steps.edition || !sandbox.has(PROGRAM)) {
      const samples = app.ask("codeSamples", true);
      const loaded = await sandbox.ask(PROGRAM, { do: "load", source: driver.source });
      if (loaded.fault) return loaded;
      this.desk.print(loaded.printed);
      const held = await sandbox.ask(PROGRAM, { do: "hold", samples, weights: steps.theta.length });
      if (held.fault) return held;
      driver.edition = steps.edition;
    }
    return sandbox.ask(PROGRAM, { do: "step", ...steps });
  }
}
