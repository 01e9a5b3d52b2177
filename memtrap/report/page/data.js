// The run, as samples.py packs it. An arm is one condition, for one model and repeat.

const PLAIN_OUTCOMES = { right: "Right", error: "Error", graded: "Scored", unscored: "Unscored", not_reached: "Not reached" };

async function unpack(node) {
  const binary = atob(node.textContent);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

const { causes, stages, groupings, episodes, sources, arms, samples } = await unpack($("index"));
const chunkNodes = document.querySelectorAll("script.chunk");
const chunks = [];
const hasAnswers = arms.some((arm) => arm.model !== null);
const models = distinct(arms.map((arm) => arm.model));
const repeats = distinct(arms.map((arm) => arm.repeat));
arms.forEach((arm, at) => (arm.at = at));

const outcomeTitle = (outcome) => PLAIN_OUTCOMES[outcome] ?? causes[outcome][0];
const outcomeClass = (outcome) => (outcome in causes ? "wrong" : outcome);
// A view is a model and a repeat, as an arm has them.
const inView = (arm, view) => arm.model === view.model && arm.repeat === view.repeat;

// What the list has a row for: a sample, or a pair with its lifted twin first.
function listItems() {
  const found = new Map();
  for (const sample of samples) {
    const item = { dataset: sample.dataset, type: sample.pair ? "pair" : "sample", id: sample.pair ?? sample.id, samples: [] };
    const key = JSON.stringify(item);
    if (!found.has(key)) found.set(key, item);
    found.get(key).samples[sample.kind === "trap" ? "unshift" : "push"](sample);
    sample.form = sample.pair ? "pairs" : "single samples";
  }
  return [...found.values()];
}

const items = listItems();

async function load(sample) {
  const [number, at] = sample.place;
  const chunk = await (chunks[number] ??= unpack(chunkNodes[number]));
  const detail = chunk.samples[at];
  return { ...detail, sample, texts: chunk.texts, turns: chunk.histories[detail.history] };
}

const retrievalOf = (detail, arm) => detail.retrievals[detail.answers[arm.at].retrieval];
const retrievalsOf = (detail, shown) => distinct(shown.map((arm) => retrievalOf(detail, arm))).filter((each) => !each.error);
