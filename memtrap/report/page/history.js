// A sample's history, with the turns that matter marked and the rest folded.

const FOLD_ABOVE_TURNS = 14;
const MARKS = { trap: "trap", evidence: "evidence", stale: "outdated", rule: "rule", linking: "linking turn", lifting: "earlier lifting", deciding: "deciding turn" };

const marksOf = (detail, turns) => Object.keys(detail.marks).filter((mark) => turns.some((at) => detail.marks[mark].includes(at)));
const markTags = (marks) => marks.map((mark) => el(`span.tag.${mark}`, MARKS[mark]));

function isSought(detail, at) {
  const text = $("scope").value === "history" && detail.texts[detail.turns[at]?.[1]]?.toLowerCase();
  return Boolean(text) && searchWords().some((word) => text.includes(word));
}

// For each turn, a tag for each retrieval that holds it; and the sources that hold all of a long history.
function retrieversOf(detail, retrievals) {
  const byTurn = detail.turns.map(() => []);
  const tookAll = [];
  for (const retrieval of retrievals) {
    const { title, colour } = sources[retrieval.source];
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

const retrieverTags = (retrievers) => retrievers.map((item) => el("span.tag.retrieved", name(item)));

function turnView(detail, at, tags) {
  const [role, number, date] = detail.turns[at];
  const [text, marks] = [detail.texts[number], marksOf(detail, [at])];
  // A twin's turn has a tag for every backend, so its own mark goes above it.
  const [above, below] = detail.sample.pair ? [markTags(marks), tags] : [[], [...markTags(marks), ...tags]];
  const node = el(
    ["div.turn", ...marks, ...(marks.length ? ["marked"] : [])].join("."),
    el("small", el("b", String(at)), ` ${role}`, date && el("span", date), above),
    el(
      "div",
      number === null ? el("small", "Left out.") : isSought(detail, at) ? el("p.text", text) : folded(text),
      below.length && el("div.tags", below),
    ),
  );
  node.dataset.turn = at;
  return node;
}

// The turns up to `count` in order: each that matters alone, and the others in runs.
function runsOf(count, matters) {
  const runs = [];
  for (let at = 0; at < count; at++) {
    const shown = Boolean(matters(at));
    if (shown || runs.at(-1)?.shown !== false) runs.push({ shown, turns: [] });
    runs.at(-1).turns.push(at);
  }
  return runs;
}

function foldView(detail, run, turn, title = `Show ${run.length} more turns`) {
  if (run.some((at) => detail.turns[at][1] === null)) return el("p.fold", `${counted(run.length, "turn")} left out`);
  const button = el("button.fold", title);
  button.onclick = () => {
    const shown = run.map(turn);
    button.replaceWith(...shown);
    shown[0].tabIndex = -1;
    shown[0].focus({ preventScroll: true });
  };
  return button;
}

function historyView(detail, shown) {
  const [retrievers, tookAll] = retrieversOf(detail, retrievalsOf(detail, shown));
  const turn = (at) => turnView(detail, at, retrieverTags(retrievers[at]));
  const matters = (at) =>
    detail.turns.length <= FOLD_ABOVE_TURNS || retrievers[at].length || marksOf(detail, [at]).length || isSought(detail, at);
  const parts = runsOf(detail.turns.length, matters).map(({ turns }) => (turns.length < 3 ? turns.map(turn) : foldView(detail, turns, turn)));
  return el("div.history", tookAll.length && el("small", `Every turn was retrieved by ${distinct(tookAll).join(", ")}.`), parts);
}
