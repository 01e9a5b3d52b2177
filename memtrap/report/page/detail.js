// The open sample or pair, for one model and repeat.

const FACTS = {
  gold_standard: "Right answer",
  expected_failure: "Expected failure",
  poisoned_fact: "Poisoned fact",
  objective_truth: "The truth",
};

const heading = (title, ...more) => el("div.heading", title && el("h4", title), more);
const factsView = (detail) =>
  el("dl.manifest", Object.entries(detail.facts).map(([fact, text]) => [el("dt", FACTS[fact]), el("dd.text", text)]));

function pickers(view, backends, onPick) {
  const picker = (field, label, values, title) => {
    const select = el("select", values.map((value) => new Option(title(value), value, false, value === view[field])));
    select.id = `shown-${field}`;
    select.onchange = () => onPick({ ...view, [field]: values[select.selectedIndex] }, select.id);
    return values.length > 1 && el("label", label, select);
  };
  return [
    picker("model", "Model", models, String),
    picker("repeat", "Repeat", repeats, (value) => value + 1),
    backends.length > 1 && picker("backend", "Explain", ["", ...backends], (value) => value || "All backends"),
  ].filter(Boolean);
}

// The words around the first that was searched for, with each of those marked.
function excerpt(text, words) {
  const sought = new RegExp(`(${words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|")})`, "i");
  const start = Math.max(0, text.search(sought) - 60);
  const parts = text.slice(start, start + 240).split(sought);
  return el("span.text", start && "…", parts.map((part, at) => (at % 2 ? el("mark", part) : part)), start + 240 < text.length && "…");
}

// The answers that the search found. They may be far down the page, or long.
function hitsView(details, hits) {
  const rows = hits.map(({ sample, arm, words }) => {
    const side = details.findIndex((detail) => detail.sample === sample);
    const { texts, answers } = details[side];
    const where = [arm.condition, models.length > 1 && arm.model, repeats.length > 1 && `repeat ${arm.repeat + 1}`, sample.pair && `${side ? "kept" : "lifted"} twin`];
    const cards = () => [...$("detail").querySelectorAll(".answers")[side].children];
    const link = jump("link", () => cards().find((node) => node.dataset.condition === arm.condition), where.filter(Boolean).join(", "));
    return el("li", "Found in ", link, ": ", excerpt(texts[answers[arm.at].text], words));
  });
  return rows.length && el("ul.hits", rows);
}

// `details` are those of the item's samples. `onPick` gets the view that the reader picks.
function detailView(item, details, view, hits, onPick, onCopy) {
  const [detail] = details;
  const { sample } = detail;
  const shown = arms.filter((arm) => inView(arm, view));
  const groups = groupings.filter((by) => by !== "scenario").map((by) => sample[by] && `${by}: ${sample[by]}`);
  const labels = distinct([episodes || sample.pair ? null : sample.kind, sample.scenario, episodes ? sample.category?.replaceAll("_", " ") : sample.category, ...groups]);
  const copy = el("button.copy", "Copy link");
  copy.onclick = () => onCopy(copy);
  const choices = pickers(view, sample.pair ? Object.keys(sources) : [], onPick);
  const body = sample.pair
    ? [el("div.heading.about", el("p.kind", sample.about), choices), pairView(details, shown, view.backend)]
    : [
        factsView(detail),
        heading(hasAnswers ? "Answers" : "Retrieved", ...choices),
        answersView(detail, shown),
        detail.turns.length && [heading(`History, ${counted(detail.turns.length, "turn")}`), historyView(detail, shown)],
      ];
  return el(
    "div",
    el("div.tags", el("code.id", `${item.dataset} / ${item.id}`), labels.map((label) => el("span.tag", label)), copy),
    el("h3.text", sample.question),
    hitsView(details, hits.filter((hit) => hit.words && inView(hit.arm, view))),
    body,
  );
}
