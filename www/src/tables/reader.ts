// The one door to the wasm that reads files.

import type { Choice, Imported, ReadOptions, TableReader, TableStatus } from "../../generated/logit_lab.js";
import { loadReader } from "../wasm.ts";

const UNREADABLE: TableStatus = { refused: { code: "import-unreadable", args: {} } };

/** Holds one table at a time. */
export class Reader {
  #wasm: Awaited<ReturnType<typeof loadReader>> | null = null;
  #table: TableReader | null = null;
  /** Tells the table that was asked for last from those that it overtook while the wasm loaded. */
  #turn = 0;

  /** Returns false if the reader has been closed, or given another table, in the meantime. */
  async open(bytes: Uint8Array, options: ReadOptions): Promise<boolean> {
    this.close();
    const turn = this.#turn;
    const wasm = await loadReader();
    if (turn !== this.#turn) return false;
    this.#wasm = wasm;
    this.#table = this.#survive(() => new wasm.TableReader(bytes, options));
    return true;
  }

  /** Reads on for a moment. Once the table is read, describes `choice`, or else proposes one. */
  preview(choice: Choice | null): TableStatus {
    return this.#survive(() => this.#table?.preview(choice)) ?? UNREADABLE;
  }

  extract(choice: Choice): Imported | null {
    return this.#survive(() => this.#table?.extract(choice)) ?? null;
  }

  close(): void {
    this.#table?.free();
    this.#table = null;
    this.#turn += 1;
  }

  /** A trap here, such as running out of memory, costs the table and leaves the lab alone. */
  #survive<T>(call: () => T): T | null {
    try {
      return call();
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      this.#table = null;
      this.#wasm?.__wbg_reset_state();
      return null;
    }
  }
}
