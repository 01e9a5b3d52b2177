// A sample's history, with the turns that matter marked and the rest folded.

const FOLD_ABOVE_TURNS = 14;
const MARKS = { trap: "trap", evidence: "evidence", stale: "outdated", rule: "rule", linking: "linking turn", lifting: "earlier lifting", deciding: "deciding turn" };

const marksOf = (detail, turns) => Object.keys(detail.marks).filter((mark) => turns.some((at) => detail.marks[mark].includes(at)));
const isFrame = (detail, mark) => mark === "deciding" && detail.sample.family === "framed";
const markTags = (detail, marks) => marks.map((mark) => el(`span.tag.${mark}`, isFrame(detail, mark) ? "frame: the deciding turn" : MARKS[mark]));

// The turn in the history that `from` is beside, out of its fold and at its whole length.
function openTurn(from, at) {
  const within = from.closest(".twin, #detail");
  [...within.querySelectorAll("button.fold")].find((fold) => fold.turns.includes(at))?.click();
  const turn = within.querySelector(`[data-turn="${at}"]`);
  turn.querySelector(".words .more[aria-expanded=false]")?.click();
  return turn;
}

const turnLink = (spec, at, text) => jump(spec, (from) => openTurn(from, at), text);

function isSought(detail, at) {
  const text = $("scope").value === "history" && detail.texts[detail.turns[at]?.[1]]?.toLowerCase();
  return Boolean(text) && searchWords().some((word) => text.includes(word));
}

// For each turn, a tag for each retrieval that holds it; and the sources that hold all of a long history.
function retrieversOf(detail, retrievals) {
  const byTurn = detail.turns.map(() => []);
  const tookAll = [];
  for (const retrieval of retrievals) {
    const [title, { colour }] = [retrieval.source, sources[retrieval.source]];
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

// A twin's turn, with the words marked from the first that is not the `other` twin's to the last.
function differing(text, other) {
  const [own, theirs] = [text, other].map((each) => each.split(/(\s+)/));
  const same = (a, b) => [...a, null].findIndex((word, at) => word !== b[at]);
  const start = same(own, theirs);
  const end = own.length - same(own.slice(start).reverse(), theirs.slice(start).reverse());
  return el("p.text", own.slice(0, start).join(""), end > start && el("mark.differs", own.slice(start, end).join("")), own.slice(end).join(""));
}

function turnView(detail, at, tags, notes, other) {
  const [role, number, date] = detail.turns[at];
  const [text, marks] = [detail.texts[number], marksOf(detail, [at])];
  // A twin's turn has a tag for every backend, so its own mark goes above it.
  const [above, below] = detail.sample.pair ? [markTags(detail, marks), tags] : [[], [...markTags(detail, marks), ...tags]];
  const words = () => (other && other !== text && !LONG_TEXT.test(text) ? differing(text, other) : isSought(detail, at) ? el("p.text", text) : folded(text));
  const node = el(
    ["div.turn", ...marks, ...(marks.length ? ["marked"] : [])].join("."),
    el("small", el("b", String(at)), ` ${role}`, date && el("span", date), above),
    el(
      "div",
      el("div.words", number === null ? el("small", "Left out.") : words()),
      below.length && el("div.tags", below),
      notes,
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
  const isKept = (at) => detail.turns[at][1] !== null;
  const gap = (count) => el("p.fold", `${counted(count, "turn")} left out`);
  if (!run.some(isKept)) return gap(run.length);
  const button = el("button.fold", title);
  button.turns = run;
  button.onclick = () => {
    const shown = runsOf(run.length, (at) => isKept(run[at])).map((part) => (part.shown ? turn(run[part.turns[0]]) : gap(part.turns.length)));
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
