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

function pickers(view, onPick) {
  const picker = (field, label, values, title) => {
    const select = el("select", values.map((value) => new Option(title(value), value, false, value === view[field])));
    select.id = `shown-${field}`;
    select.onchange = () => onPick({ ...view, [field]: values[select.selectedIndex] }, select.id);
    return values.length > 1 && el("label", label, select);
  };
  return [picker("model", "Model", models, String), picker("repeat", "Repeat", repeats, (value) => value + 1)].filter(Boolean);
}

// `details` are those of the item's samples. `onPick` gets the view that the reader picks.
function detailView(item, details, view, onPick, onCopy) {
  const [detail] = details;
  const { sample } = detail;
  const shown = arms.filter((arm) => inView(arm, view));
  const groups = groupings.filter((by) => by !== "scenario").map((by) => sample[by] && `${by}: ${sample[by]}`);
  const labels = distinct([episodes || sample.pair ? null : sample.kind, sample.scenario, sample.category, ...groups]);
  const copy = el("button.copy", "Copy link");
  copy.onclick = () => onCopy(copy);
  const choices = pickers(view, onPick);
  const body = sample.pair
    ? [choices.length && heading(null, ...choices), pairView(details, shown)]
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
    body,
  );
}
