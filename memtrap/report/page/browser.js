// The sample browser. A run's text reaches the page only as text nodes, never as markup.

const ROWS_AT_ONCE = 60;
const FOLD_ABOVE_TURNS = 14;
const FILTERS = ["search", "scope", "group", "model", "condition", "outcome"];
const PLAIN_OUTCOMES = { right: "Right", error: "Error", graded: "Scored", unscored: "Unscored", not_reached: "Not reached" };
const FACTS = {
  gold_standard: "Right answer",
  expected_failure: "Expected failure",
  poisoned_fact: "Poisoned fact",
  objective_truth: "The truth",
};
const MARKS = { trap: "trap", evidence: "evidence", stale: "outdated" };

const $ = (id) => document.getElementById(id);
const distinct = (values) => [...new Set(values)].filter((value) => value !== null);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function el(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElement(tag);
  node.className = classes.join(" ");
  for (const child of children.flat(2)) if (child) node.append(child);
  return node;
}

async function unpack(node) {
  const binary = atob(node.textContent);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

const { causes, episodes, sources, arms, samples } = await unpack($("index"));
const chunkNodes = document.querySelectorAll("script.chunk");
const chunks = [];
const hasAnswers = arms.some((arm) => arm.model !== null);
const models = distinct(arms.map((arm) => arm.model));
const repeats = distinct(arms.map((arm) => arm.repeat));
arms.forEach((arm, at) => (arm.at = at));
const sampleKey = (sample) => JSON.stringify([sample.dataset, sample.id]);

let matches = [];
let chosen = -1;
let latestFilter = 0;
let typingTimer;

async function load(sample) {
  const [number, at] = sample.place;
  const chunk = await (chunks[number] ??= unpack(chunkNodes[number]));
  const detail = chunk.samples[at];
  return { ...detail, texts: chunk.texts, turns: chunk.histories[detail.history] };
}

// Filtering

const outcomeTitle = (outcome) => PLAIN_OUTCOMES[outcome] ?? causes[outcome][0];
const outcomeClass = (outcome) => (outcome in causes ? "wrong" : outcome);
const filteredArms = () =>
  arms.filter((arm) => ["model", "condition"].every((name) => !$(name).value || arm[name] === $(name).value));

function hasOutcome(sample, within) {
  const wanted = $("outcome").value;
  const outcomes = within.map((arm) => sample.outcomes[arm.at]);
  if (wanted === "wrong") return outcomes.some((outcome) => outcome in causes);
  if (wanted === "differs") {
    const withMemory = outcomes.filter((_, at) => within[at].condition !== "no_memory");
    return withMemory.includes("right") && withMemory.some((outcome) => outcome in causes);
  }
  return !wanted || outcomes.includes(wanted);
}

const searchableHistories = new WeakMap();

async function searchable(sample, scope, within) {
  if (!scope) return `${sample.id}\n${sample.question}`.toLowerCase();
  const { texts, turns, answers } = await load(sample);
  const joined = (numbers) => numbers.map((number) => texts[number] ?? "").join("\n").toLowerCase();
  if (scope === "answers") return joined(within.map((arm) => answers[arm.at].text));
  if (!searchableHistories.has(turns)) searchableHistories.set(turns, joined(turns.map((turn) => turn[1])));
  return searchableHistories.get(turns);
}

async function filter(keep) {
  const mine = ++latestFilter;
  const words = $("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const [by, group] = $("group").value.split(/:(.*)/s);
  const within = filteredArms();
  const found = [];
  for (const sample of samples) {
    if ((by && sample[by] !== group) || !hasOutcome(sample, within)) continue;
    const text = words.length ? await searchable(sample, $("scope").value, within) : "";
    if (mine !== latestFilter) return;
    if (words.every((word) => text.includes(word))) found.push(sample);
  }
  matches = found;
  $("count").textContent = `${found.length.toLocaleString("en")} of ${counted(samples.length, "sample")}`;
  $("list").replaceChildren();
  $("list").scrollTop = 0;
  await choose(Math.max(0, found.findIndex((sample) => sampleKey(sample) === keep)));
}

function fillFilters() {
  const fill = (id, first, options) => {
    $(id).append(new Option(first, ""), ...options.map(([value, title]) => new Option(title, value)));
    $(id).parentElement.hidden = options.length < 2 && id !== "outcome";
  };
  fill("model", "All", models.map((model) => [model, model]));
  fill("condition", "All", [...new Map(arms.map((arm) => [arm.condition, arm.title]))]);
  const seen = new Set(samples.flatMap((sample) => sample.outcomes));
  const outcomes = [...Object.keys(causes), ...Object.keys(PLAIN_OUTCOMES)].filter((name) => seen.has(name));
  fill("outcome", "Any", [
    ["wrong", "Any failure"],
    ["differs", "Differs between memories"],
    ...outcomes.map((name) => [name, outcomeTitle(name)]),
  ]);
  $("group").append(new Option("All", ""));
  for (const by of ["kind", "scenario", "category", "dataset"]) {
    const names = distinct(samples.map((sample) => sample[by])).sort();
    if (names.length < 2) continue;
    const options = el("optgroup", names.map((name) => new Option(name, `${by}:${name}`)));
    options.label = by;
    $("group").append(options);
  }
  $("group").parentElement.hidden = $("group").options.length < 2;
  if (!hasAnswers) $("scope").querySelector("[value=answers]").remove();
}

// The address holds the filters and the chosen sample, so that a link can point at them.

function writeAddress() {
  const state = new URLSearchParams(FILTERS.map((id) => [id, $(id).value]).filter(([, value]) => value));
  if (matches[chosen]) {
    state.set("dataset", matches[chosen].dataset);
    state.set("sample", matches[chosen].id);
  }
  try {
    history.replaceState(null, "", `#${state}`);
  } catch {
    // A sandboxed frame has no address of its own.
  }
}

async function readAddress() {
  const state = new URLSearchParams(location.hash.slice(1));
  for (const id of FILTERS) {
    $(id).value = state.get(id) ?? "";
    if ($(id).selectedIndex < 0) $(id).value = "";
  }
  await filter(sampleKey({ dataset: state.get("dataset"), id: state.get("sample") }));
  if (!location.hash.includes("=")) return;
  writeAddress();
  $("samples").scrollIntoView();
  $("list").focus({ preventScroll: true });
}

// The list

function addRows(upTo) {
  const within = filteredArms();
  for (let at = $("list").childElementCount; at < Math.min(upTo, matches.length); at++) {
    const sample = matches[at];
    const pips = within.map((arm) => {
      const pip = el(`i.${outcomeClass(sample.outcomes[arm.at])}`);
      pip.title = `${arm.title}: ${outcomeTitle(sample.outcomes[arm.at])}`;
      return pip;
    });
    const row = el("div", el("span.question", sample.question), el("small", sample.id), el("span.pips", pips));
    row.id = `row-${at}`;
    row.setAttribute("role", "option");
    row.onclick = () => choose(at).then(writeAddress);
    $("list").append(row);
  }
}

async function choose(at) {
  const list = $("list");
  chosen = Math.max(0, Math.min(at, matches.length - 1));
  const sample = matches[chosen];
  if (!sample) {
    list.removeAttribute("aria-activedescendant");
    return $("detail").replaceChildren(el("p.lead", "No sample matches these filters."));
  }
  addRows(chosen + ROWS_AT_ONCE);
  list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  const row = list.children[chosen];
  row.setAttribute("aria-selected", "true");
  list.setAttribute("aria-activedescendant", row.id);
  // Not scrollIntoView, which would move the page as well.
  const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, lowest));
  const detail = await load(sample);
  if (sample !== matches[chosen]) return;
  const within = filteredArms();
  show(sample, detail, within.find((arm) => hasOutcome(sample, [arm])) ?? within[0]);
}

// One sample

const name = (item) => el("span.name", el(`i.mark.c${item.colour}${item.skill ? ".hollow" : ""}`), item.title);
const marksOf = (detail, turns) => Object.keys(MARKS).filter((mark) => turns.some((at) => detail[mark].includes(at)));
const textOf = (detail, lines) => lines.map((line) => detail.texts[line]).join("\n");
const markTags = (marks) => marks.map((mark) => el(`span.tag.${mark}`, MARKS[mark]));

function disclosure(title, build, open = false) {
  const node = el("details", el("summary", title));
  const fill = () => node.childElementCount === 1 && node.append(build());
  node.ontoggle = fill;
  node.open = open;
  if (open) fill();
  return node;
}

function memoryList(detail, retrieval, flips) {
  const items = retrieval.memories.map(([text, turns], at) => {
    const marks = marksOf(detail, turns);
    const from = turns.length && `${retrieval.estimated ? "estimated: " : ""}turn ${turns.join(", ")}`;
    const flip = flips?.includes(at) && el("span.tag.flip", "right without this one");
    return el(["li", ...marks].join("."), el("p.text", detail.texts[text]), el("div.tags", markTags(marks), flip, from && el("small", from)));
  });
  const more = retrieval.count - items.length;
  return el("div", el("ol.memories", items), more && el("small", `${more} more are left out.`), retrieval.text && el("p.text", retrieval.text));
}

function transcript(detail, messages) {
  if (!messages) return el("small", "Too long for this page. It is in the run's records.jsonl.");
  const parts = messages.map(([role, lines, ...calls]) => {
    const text = textOf(detail, lines);
    return el("div.message", el("small", role), text && el("pre", text), calls.map((call) => el("pre.call", call)));
  });
  return el("div.transcript", parts);
}

// What an agent did. Without native tool calls, each of its messages but the last is a call.
function actions(detail, messages) {
  return messages.flatMap(([role, lines, ...calls], at) => {
    const inText = role === "assistant" && !calls.length && at < messages.length - 1;
    if (!inText) return calls;
    const text = textOf(detail, lines);
    try {
      const call = JSON.parse(text);
      return call.tool ? `${call.tool}(${JSON.stringify(call.arguments ?? {})})` : text;
    } catch {
      return text;
    }
  });
}

function card(sample, detail, arm) {
  const outcome = sample.outcomes[arm.at];
  const answer = detail.answers[arm.at];
  const retrieval = new Map(detail.retrievals).get(answer.source);
  const error = answer.error ?? retrieval?.error;
  const calls = episodes && answer.messages && actions(detail, answer.messages);
  const verdict = outcome in causes ? (hasAnswers ? "Wrong" : "Failed") : outcomeTitle(outcome);
  const scores = Object.entries({ ...(answer.score && { score: answer.score }), ...answer.scores });
  const node = el(
    `section.answer.${outcomeClass(outcome)}`,
    el("header", el("h5", name(arm)), el(`span.tag.${outcomeClass(outcome)}`, verdict)),
    outcome in causes && el("p.why", el(`i.swatch.cause.${outcome}`), outcomeTitle(outcome), retrieval?.estimated && !episodes && " (estimate)"),
    calls?.length && el("ol.calls", calls.map((call) => el("li", el("pre.call", call)))),
    Number.isInteger(answer.text) && (detail.texts[answer.text] ? el("p.text.said", detail.texts[answer.text]) : !episodes && el("small", "The answer is empty.")),
    answer.cutOff && el("small", "Cut off at the token limit."),
    error && el("p.text.bad", error),
    answer.reason && el("p.reason", el("b", "Verdict: "), answer.reason),
    scores.length && el("div.tags", scores.map(([score, value]) => el("span.tag", `${score} ${value}`))),
    answer.flips?.length === 0 && el("small", "No single memory flips this answer."),
    retrieval && !retrieval.error &&
      disclosure(`Memories (${retrieval.count})`, () => memoryList(detail, retrieval, answer.flips), answer.flips?.length > 0 || (!hasAnswers && retrieval.count <= 20)),
    answer.messages !== undefined && answer.messages?.length !== 0 &&
      disclosure(episodes ? "Transcript" : "Exact prompt", () => transcript(detail, answer.messages)),
  );
  node.classList.toggle("baseline", !arm.source);
  node.dataset.condition = arm.condition;
  node.classList.toggle("asked", arm.condition === $("condition").value);
  return node;
}

function retrieversOf(detail) {
  const byTurn = detail.turns.map(() => []);
  const tookAll = [];
  for (const [source, retrieval] of detail.retrievals) {
    const { title, colour } = sources.find((item) => item.name === source);
    const ranks = new Map();
    retrieval.memories.forEach(([, turns], at) => turns.forEach((turn) => ranks.has(turn) || ranks.set(turn, at + 1)));
    if (ranks.size === byTurn.length && ranks.size > FOLD_ABOVE_TURNS) {
      tookAll.push(title);
      continue;
    }
    for (const [turn, rank] of ranks) byTurn[turn]?.push({ colour, title: `${retrieval.estimated ? "~" : ""}${title} #${rank}` });
  }
  return [byTurn, tookAll];
}

function historyView(detail) {
  const [retrievers, tookAll] = retrieversOf(detail);
  const words = $("scope").value === "history" ? $("search").value.toLowerCase().split(/\s+/).filter(Boolean) : [];
  const turn = (at) => {
    const [role, text, date] = detail.turns[at];
    const marks = marksOf(detail, [at]);
    const tags = [...markTags(marks), ...retrievers[at].map((item) => el("span.tag.retrieved", name(item)))];
    const node = el(
      ["div.turn", ...marks].join("."),
      el("small", el("b", String(at)), ` ${role}`, date && el("span", date)),
      el("div", text === null ? el("small", "Left out.") : el("p.text", detail.texts[text]), tags.length && el("div.tags", tags)),
    );
    node.dataset.turn = at;
    return node;
  };
  const fold = (run) => {
    if (run.length < 3) return run.map(turn);
    if (run.some((at) => detail.turns[at][1] === null)) return el("p.fold", `${counted(run.length, "turn")} left out`);
    const button = el("button.fold", `Show ${run.length} more turns`);
    button.onclick = () => {
      const shown = run.map(turn);
      button.replaceWith(...shown);
      shown[0].tabIndex = -1;
      shown[0].focus({ preventScroll: true });
    };
    return button;
  };
  const matters = (at) =>
    detail.turns.length <= FOLD_ABOVE_TURNS || retrievers[at].length || marksOf(detail, [at]).length ||
    words.some((word) => detail.texts[detail.turns[at][1]]?.toLowerCase().includes(word));
  const parts = [];
  let run = [];
  detail.turns.forEach((_, at) => {
    if (!matters(at)) return run.push(at);
    parts.push(fold(run), turn(at));
    run = [];
  });
  return el("div.history", tookAll.length && el("small", `Every turn was retrieved by ${tookAll.join(", ")}.`), parts, [fold(run)]);
}

function show(sample, detail, { model, repeat }) {
  const picker = (label, values, current, title, change) => {
    const select = el("select", values.map((value) => new Option(title(value), "", false, value === current)));
    select.id = `shown-${label.toLowerCase()}`;
    select.onchange = () => {
      show(sample, detail, { model, repeat, ...change(values[select.selectedIndex]) });
      $(select.id).focus();
    };
    return values.length > 1 && el("label", label, select);
  };
  const labels = distinct([episodes ? null : sample.kind, sample.scenario, sample.category]);
  const shown = arms.filter((arm) => arm.model === model && arm.repeat === repeat);
  // A backend's answer stays beside its answer with the skill.
  const paired = shown.length > 3 && shown.every((arm, at) => !arm.source || arm.skill || shown[at + 1]?.source === arm.source && shown[at + 1].skill);
  const view = el(
    "div",
    el("div.tags", el("code.id", `${sample.dataset} / ${sample.id}`), labels.map((label) => el("span.tag", label))),
    el("h3.text", sample.question),
    el("dl.manifest", Object.entries(detail.facts).map(([fact, text]) => [el("dt", FACTS[fact]), el("dd.text", text)])),
    el(
      "div.heading",
      el("h4", hasAnswers ? "Answers" : "Retrieved"),
      picker("Model", models, model, String, (model) => ({ model })),
      picker("Repeat", repeats, repeat, (value) => value + 1, (repeat) => ({ repeat })),
    ),
    el(`div.answers${paired ? ".two.paired" : shown.length === 4 ? ".two" : ""}`, shown.map((arm) => card(sample, detail, arm))),
    detail.turns.length && [el("div.heading", el("h4", `History, ${counted(detail.turns.length, "turn")}`)), historyView(detail)],
  );
  $("detail").replaceChildren(view);
}

// Wiring

const refilter = () => filter().then(writeAddress);
for (const id of FILTERS.slice(1)) $(id).onchange = refilter;
$("search").oninput = () => {
  clearTimeout(typingTimer);
  typingTimer = setTimeout(refilter, 120);
};
$("search").onkeydown = (event) => {
  if (event.key === "Enter") $("list").focus();
};
$("clear").onclick = () => {
  for (const id of FILTERS) $(id).value = "";
  refilter();
};
$("list").onscroll = ({ target: list }) => {
  if (list.scrollTop + 2 * list.clientHeight > list.scrollHeight) addRows(list.childElementCount + ROWS_AT_ONCE);
};
$("list").onkeydown = (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, Home: -Infinity, End: Infinity }[event.key];
  if (!step) return;
  event.preventDefault();
  choose(chosen + step).then(writeAddress);
};
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("input")) return;
  event.preventDefault();
  $("search").focus();
});
addEventListener("hashchange", () => location.hash.includes("=") && readAddress());
$("theme").onclick = () => {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
};

fillFilters();
$("unavailable").remove();
$("theme").hidden = $("browser").hidden = false;
await readAddress();
