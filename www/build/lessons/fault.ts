export function insist(condition: unknown, fault: string): asserts condition {
  if (!condition) throw new Error(fault);
}

/** Runs `task`, and adds `place` to the message of whatever goes wrong in it. */
export function within<T>(place: string, task: () => T): T {
  try {
    return task();
  } catch (cause) {
    throw new Error(`${place}: ${cause instanceof Error ? cause.message : cause}`);
  }
}
