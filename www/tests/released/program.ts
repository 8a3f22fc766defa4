// A program written against release 5235343. `outputs.jsonl` is what that release gave it.

const set = (...settings) => settings.map((setting) => ({ set: setting }));
const add = (x1, x2, label) => ({ edit: { add: { at: [x1, x2], class: label } } });
const drawing = [add(-1, 0.5, 0), add(1.234, 2, 1), add(0.3, -1, 1), add(0.9, 1, 0), add(-2, -2, 0)];

const EXAMPLES = "overlapping separable imbalanced outlier xor ring moons one-feature line counts iris";

const SCRIPTS = {
  opening: [],
  ...Object.fromEntries(EXAMPLES.split(" ").map((example) => [example, [{ example }, { steps: 9 }]])),
  "breast cancer, deciding": [
    { example: "breast-cancer" },
    ...set({ testPercent: 30 }, { splitSeed: 4 }, { threshold: 0.3 }),
    "epoch",
    { show: { tab: "decide" } },
  ],
  "challenger, best fit": [{ example: "challenger" }, "jumpToBest", { show: { tab: "likelihood" } }],
  "mini-batches with a penalty": [
    ...set({ optimiser: "minibatch" }, { batchSize: 3 }, { lambda: 2 }, { decay: true }, { seed: 7 }),
    { steps: 31 },
  ],
  "full batch without an intercept": [...set({ optimiser: "batch" }, { intercept: false }), { steps: 5 }],
  "Newton at degree 3": [
    { example: "moons" },
    ...set({ optimiser: "newton" }, { degree: 3 }),
    "step",
    "step",
  ],
  "settings changed on the way": [
    { steps: 20 },
    ...set({ rate: 0.5 }, { standardise: true }, { degree: 2 }),
    { steps: 20 },
    { seek: 30 },
    "stepBack",
  ],
  "drawn and edited": [
    "clear",
    ...drawing,
    { steps: 7 },
    { edit: { move: { index: 1, at: [1.5, 1.5] } } },
    { edit: { flip: 0 } },
    { edit: { erase: 2 } },
    { edit: { append: { x: [0.125, 3], y: 1 } } },
    { edit: { replace: { index: 0, point: { x: [1, -1], y: 0 } } } },
    "undo",
    "undo",
    "redo",
    { steps: 3 },
  ],
  "a sketch with typed weights": [
    { sketch: { inputs: 1, rows: [-1, 0, 1, 2].map((x, i) => [x, 0, i % 2]) } },
    { weights: [0.5, -1] },
    { weight: { index: 1, value: 2 } },
    { point: { sample: 2 } },
  ],
  "another family": [...set({ family: "linear" }, { inputs: 1 }), { steps: 4 }, "restart", "step"],
  pinned: [{ steps: 50 }, "pin", ...set({ optimiser: "batch" }), { steps: 5 }, "pin", { unpin: 0 }],
  looking: [
    { look: { zoom: { factor: 2, about: null } } },
    { look: { pan: [1, 0] } },
    { show: { tab: "landscape" } },
    "step",
    { point: { plane: { at: [0.1234, 1], index: null, keyboard: false } } },
  ],
  refusals: [
    ...set({ rate: -1 }, { degree: 9 }, { threshold: 2 }),
    { weights: [1] },
    { edit: { erase: 99 } },
  ],
};

const choice = (x1, x2, label, family, positive = null, negative = null) => {
  return { x1, x2, label, family, positive, negative, settledLabel: label };
};
const TABLES = {
  commas: [
    "hours,sleep,passed\n1,8,no\n2.5,6,yes\n3,7,no\n4,5,yes\n,5,yes\n0.5,4,no\n",
    {},
    choice(0, 1, 2, "logistic", "yes", "no"),
  ],
  "semicolons under a title": [
    "Marks\n\nkg;cm\n1,5;10\n2,5;21\n3,25;29,5\n4;41\n",
    { decimalMark: "comma" },
    choice(0, null, 1, "linear"),
  ],
  "one class against the rest": [
    "长\t宽\t类\n1\t2\t甲\n2\t1\t乙\n3\t3\t丙\n2\t2\t甲\n4\t1\t乙\n1\t1\t丙\n",
    {},
    choice(1, 0, 2, "logistic", "乙"),
  ],
  "counts without a header": [
    "1  0\n2  1\n3  1\n4  3\n5  7\n",
    { header: false },
    choice(0, null, 1, "poisson"),
  ],
};

function settled(engine) {
  let [update, view] = [{ busy: true }, null];
  for (let now = 0; update.busy; now += 1000) {
    update = engine.frame(now);
    view = update.view ?? view;
  }
  // Advice may get better, and the revision only has to change.
  const { diagnosis, remedy, revision, ...lasting } = view;
  return { ...update, view: lasting };
}

function outcome(engine) {
  const { scriptSteps, loggedSteps } = engine.sharing();
  const { data, points, step, target } = engine.ownWork();
  return {
    update: settled(engine),
    points: engine.points(1, 3),
    facts: engine.facts(),
    sharing: { scriptSteps, loggedSteps },
    ownWork: { points, step, target, rows: JSON.parse(data).y.length },
    steps: engine.exportFile("steps").text.split("\n").slice(-3),
  };
}

function scripted(wasm, commands) {
  const engine = new wasm.Engine();
  const accepted = commands.map((command) => {
    if (command === "jumpToBest") settled(engine);
    return engine.send(command);
  });
  return { accepted, ...outcome(engine) };
}

function imported(wasm, [text, options, chosen]) {
  const engine = new wasm.Engine();
  engine.openTable(new TextEncoder().encode(text), options);
  let status = {};
  while (!status.ready && !status.refused) status = engine.previewTable(chosen);
  const { choice, columns, rowsUsed, rowsLeftOut, hasHeader, problem } = status.ready;
  engine.closeTable(chosen);
  engine.send({ steps: 3 });
  return { preview: { choice, columns, rowsUsed, rowsLeftOut, hasHeader, problem }, ...outcome(engine) };
}

function reopened(wasm, open) {
  const engine = new wasm.Engine();
  const refusal = open(engine);
  engine.send({ steps: 10 });
  return { refusal, ...outcome(engine) };
}

function taught(wasm) {
  const engine = new wasm.Engine();
  engine.send({ steps: 2 });
  engine.openScene([{ example: "overlapping" }], 5);
  const [performed, scene] = [engine.perform(["step"]), settled(engine)];
  engine.leaveLesson();
  const solution = [...wasm.solveProblem(5)];
  const marks = wasm.markProblem(5, solution.map(String));
  const matches = ["0.5", "-2", "7"].map((typed) => wasm.matchAnswer(typed, Float64Array.of(0.5, -2)));
  return { performed, scene, solution, marks, matches, limit: engine.tableByteLimit(), ...outcome(engine) };
}

export function run(wasm, document, link) {
  const each = (cases, carryOut) => Object.entries(cases).map(([name, it]) => [name, carryOut(wasm, it)]);
  return {
    ...Object.fromEntries([...each(SCRIPTS, scripted), ...each(TABLES, imported)]),
    "a saved file": reopened(wasm, (engine) => engine.openDocument(document, "undoable")),
    "a link": reopened(wasm, (engine) => engine.openLink(link, "resume")),
    "a lesson": taught(wasm),
  };
}
