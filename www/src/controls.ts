/** The parts of the page that a link or a lesson can hide. Each is marked with `data-control`. */
export const CONTROLS = [
  "examples",
  "import",
  "share",
  "lessons",
  "tools",
  "boundary",
  "transport",
  "timeline",
  "speed",
  "rate",
  "model",
  "sigmoid",
  "loss",
  "pin",
  "tabs",
  "tab-list",
  "advice",
] as const;

export type Control = (typeof CONTROLS)[number];
