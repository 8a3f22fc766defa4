// An editor with its Check: what the column, a lesson and homework all have.

import { html, nothing, type TemplateResult } from "lit-html";
import type { CodeFault, CodeFinding, CodeFunction } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import { lessonLink } from "../lessons/index.ts";
import { t } from "../text.ts";
import { button } from "../widgets.ts";
import { check, checkerFor, type Verdicts, verdictsIn } from "./check.ts";
import { Editor } from "./editor.ts";
import { downloadScript } from "./exports.ts";
import { fileFaultView, findingToShow, findingView, isUnwritten, verdictButton } from "./findings.ts";
import { NoPython } from "./python-file.ts";
import { Sandbox } from "./sandbox.ts";
import { MOST_CHARACTERS, takingLam } from "./source.ts";

export interface DeskOptions {
  source: string;
  /** The one function that is asked for. Right ones stand in for those that it calls. */
  only?: CodeFunction;
  /** The functions that must take `lam`. By default, those that do. */
  penalised?: CodeFunction[];
  /** Without it, the editor only takes text. */
  canCheck: boolean;
  onChange(source: string): void;
  onVerdict?(verdicts: Verdicts): void;
}

const MOST_PRINTED = 6000;

let shared: Sandbox | undefined;

export class Desk {
  readonly editor: Editor;
  readonly sandbox: Sandbox;
  /** What there is to tell the user, until the code next runs. Unless it sets a task, an edit ends it too. */
  note: { id: string; args?: Record<string, string | number>; isTask?: boolean } | null = null;
  #findings: CodeFinding[] = [];
  #fileFault: CodeFault | null = null;
  /** The code that the findings are of. */
  #checked = "";
  #chosen: CodeFunction | null = null;
  #isChecking = false;
  #printed = "";
  #lack: NoPython | null = null;
  /** A file that is still being read, which a press must wait for. */
  arriving: Promise<unknown> = Promise.resolve();

  constructor(
    readonly app: App,
    readonly options: DeskOptions,
  ) {
    shared ??= new Sandbox(() => app.refresh());
    this.sandbox = shared;
    this.editor = new Editor(options.source, {
      changed: (source) => {
        options.onChange(source);
        this.tell(this.note?.isTask ? this.note : null);
      },
      submitted: () => options.canCheck && void this.check(),
      overfilled: () => this.tell({ id: "code-too-long", args: { limit: MOST_CHARACTERS } }),
    });
  }

  tell(note: Desk["note"]): void {
    this.note = note;
    this.app.refresh();
  }

  /** Scrolls to a part of what it shows, once the next frame has rendered that. */
  reveal(selector: string): void {
    const part = (): Element | null | undefined => this.editor.element.parentElement?.querySelector(selector);
    requestAnimationFrame(() => part()?.scrollIntoView({ block: "nearest" }));
  }

  /** Keeps the latest of it. */
  print(text: string): void {
    const all = this.#printed + text;
    this.#printed = all.length > MOST_PRINTED ? `…${all.slice(-MOST_PRINTED)}` : all;
  }

  /** Clears away what the last press left, and does `work` on the code once Python is ready. */
  async withPython(work: (source: string) => Promise<void>): Promise<void> {
    this.app.refresh();
    try {
      await this.arriving;
      // Taken before the wait for Python, during which other code might arrive from a link.
      const { source } = this.editor;
      [this.#printed, this.#lack, this.note] = ["", null, null];
      await this.sandbox.ready();
      await work(source);
    } catch (error) {
      if (!(error instanceof NoPython)) throw error;
      this.#lack = error;
    } finally {
      this.app.refresh();
    }
  }

  async check(): Promise<void> {
    if (this.#isChecking) return;
    const { app, options } = this;
    [this.#isChecking, this.#findings, this.#fileFault, this.#chosen] = [true, [], null, null];
    const work = async (source: string): Promise<void> => {
      this.#checked = source;
      const checker = await checkerFor(options.penalised ?? takingLam(source), app);
      for await (const { findings, printed, fileFault } of check(this.sandbox, checker, source)) {
        this.#findings = findings.filter((it) => it.function === (options.only ?? it.function));
        this.#fileFault = fileFault;
        this.print(printed);
        app.refresh();
      }
      if (source !== this.editor.source) return;
      this.editor.blame(this.#findings.flatMap((it) => (isUnwritten(it) ? [] : (it.fault?.line ?? []))));
      options.onVerdict?.(verdictsIn(this.#findings));
    };
    await this.withPython(work).finally(() => {
      this.#isChecking = false;
    });
    this.reveal(this.#lack ? "[data-testid=code-no-python]" : ".findings");
  }

  checkButton(): TemplateResult {
    return button({
      label: t("code-check"),
      hint: t("code-check-hint"),
      look: "primary",
      testId: "code-check",
      disabled: this.#isChecking,
      press: () => void this.check(),
    });
  }

  editorView(): TemplateResult {
    this.editor.relabel();
    return html`${this.editor.element}`;
  }

  /** The note, Python's start or its absence. */
  status(): TemplateResult {
    const [{ progress }, { note, app, editor }] = [this.sandbox, this];
    const download = (): Promise<void> => downloadScript(app, editor.source, this.options.only);
    const lack = (
      reason: string,
    ): TemplateResult => html`<div class="code-note caution" data-testid="code-no-python">
      <p>${t(`code-python-${reason}`)} ${t("code-python-instead")}</p>
      ${button({ label: t("code-download"), look: "outline", testId: "code-download-instead", press: download })}
    </div>`;
    return html`<div role="status">
        ${note ? html`<p class="code-note" data-testid="code-note">${t(note.id, note.args)}</p>` : nothing}
        ${this.#lack ? lack(this.#lack.reason) : nothing}
      </div>
      ${progress === null ? nothing : html`<label class="code-progress aside">${t("code-python-starting")}<progress data-testid="code-progress" value=${progress}></progress></label>`}`;
  }

  results(): TemplateResult {
    const isStale = this.#findings.length > 0 && this.#checked !== this.editor.source;
    const isSettled = this.#findings.length > 0 && !isStale && !this.#isChecking;
    const links = {
      toLine: (line: number) => this.editor.goToLine(line),
      toLesson: ([lesson, scene, line]: [string, number, number?]) =>
        lessonLink(this.app, { lesson, scene, line }, this.options.only !== undefined),
    };
    const findings = this.#fileFault ? [] : this.#findings;
    const shown = findingToShow(findings, this.#chosen);
    const verdict = (finding: CodeFinding): TemplateResult =>
      verdictButton(finding, finding === shown, () => {
        this.#chosen = finding.function;
        this.app.refresh();
        this.reveal(".findings");
      });
    return html`<div
        class="findings ${isStale ? "stale" : ""}"
        aria-live="polite"
        aria-busy=${this.#isChecking}
        data-testid="code-verdict"
        data-value=${JSON.stringify(isSettled ? verdictsIn(this.#findings) : null)}
      >
        <div class="verdicts">
          ${isStale ? html`<p class="code-note caution" data-testid="code-stale" aria-hidden="true">${t("code-stale")}</p>` : nothing}
          ${findings.map(verdict)}
        </div>
        ${this.#fileFault ? fileFaultView(this.#fileFault, links) : nothing}
        ${shown ? findingView(shown, links) : nothing}
      </div>
      ${this.#printed ? html`<div class="printed scrolls" tabindex="0" role="group" aria-label=${t("code-printed")}><pre data-testid="code-printed">${this.#printed}</pre></div>` : nothing}`;
  }
}
