// A pair: its twins side by side, with what each backend retrieved or missed of the turns that count.

const PARTS = { rule: "Rule", linking: "Linking turns", lifting: "Earlier lifting", deciding: "Deciding turn" };

// Whether a retrieval holds any of `turns`, or `all` of them. It is red where the lack of one lost the pair.
function foundTag(retrieval, turns, named, all) {
  const rank = (all ? Math.max : Math.min)(...turns.map((at) => retrieval.ranks[at] ?? Infinity));
  const found = rank < Infinity;
  const piece = !found && turns.some((at) => retrieval.pieces.includes(at));
  const text = (retrieval.estimated ? "~" : "") + (found ? `retrieved #${rank}` : piece ? "missed: only a piece" : "missed");
  const { title, colour } = sources[retrieval.source];
  const node = el(found ? "span.tag.retrieved" : "span.tag.missed", named ? name({ colour, title: `${title} ${text}` }) : text);
  node.classList.toggle("lacked", turns.includes(retrieval.lacked));
  return node;
}

// The stage that lost this twin, what the reader answered, and what the store held about it.
function stageNote(detail, { source, stage, stored, read }) {
  if (!stage && !read) return null;
  const notes = stored?.length ? el("ul", stored.map((at) => el("li.text", detail.texts[at]))) : el("p", "Nothing.");
  return el(
    "li.stage",
    el("b", `${sources[source].title}: `),
    read && `The reader answered “${read}”. `,
    stage && stages[stage].join(". "),
    stored && el("details", el("summary", "What the store held about it"), notes),
  );
}

function foundTable(detail, shown) {
  const parts = Object.keys(PARTS).filter((part) => detail.marks[part]?.length);
  const rows = shown.map((arm) => {
    const retrieval = retrievalOf(detail, arm);
    const cell = (part) =>
      retrieval && !retrieval.error ? foundTag(retrieval, detail.marks[part], false, part === "linking") : el("small", { history: "shown", retrieved: "unknown" }[arm.memory] ?? "none");
    const row = el(
      "tr",
      el("th", name(arm)),
      parts.map((part) => el("td", cell(part))),
      el("td", verdictTag(detail.sample, arm)),
    );
    row.dataset.condition = arm.condition;
    return row;
  });
  const heads = ["", ...parts.map((part) => PARTS[part]), hasAnswers ? "Answer" : "Memory"];
  const table = el("table.found", el("thead", el("tr", heads.map((head) => el("th", head)))), el("tbody", rows));
  const outcomeOf = (arm) => detail.sample.outcomes[arm.at];
  const reasons = distinct(shown.map(outcomeOf)).filter((outcome) => outcome in causes).map((cause) => {
    const failed = shown.filter((arm) => outcomeOf(arm) === cause).map((arm) => arm.title);
    return el("li", el("b", `${causes[cause][0]}: ${failed.join(", ")}. `), causes[cause][1]);
  });
  return el("div", el("div.scroll", table), el("ul.notes", reasons, retrievalsOf(detail, shown).map((retrieval) => stageNote(detail, retrieval))));
}

// A node for each of `runs`, which the twins share, so that their rows match.
function twinHistory(detail, shown, runs) {
  const retrievals = retrievalsOf(detail, shown);
  const [retrievers] = retrieversOf(detail, retrievals);
  const counts = (at) => detail.marks.deciding && marksOf(detail, [at]).length;
  const turn = (at) => turnView(detail, at, counts(at) ? retrievals.map((each) => foundTag(each, [at], true)) : retrieverTags(retrievers[at]));
  return runs.map((run) => {
    const turns = run.turns.filter((at) => at < detail.turns.length);
    if (!turns.length) return el("div");
    if (run.shown) return turn(turns[0]);
    const taken = turns.filter((at) => retrievers[at].length).length;
    return el("div.history", foldView(detail, turns, turn, `Show ${counted(turns.length, "other turn")}${taken ? `, ${taken} retrieved` : ""}`));
  });
}

function pairView(twins, shown) {
  const longest = Math.max(...twins.map((detail) => detail.turns.length));
  const [lifted, kept] = twins.map((detail) => (at) => detail.texts[detail.turns[at]?.[1]]);
  // Without labels, the turns that decide are those in which the twins differ.
  const matters = (at) =>
    twins.some((detail) => marksOf(detail, [at]).length || isSought(detail, at)) || (!twins[0].marks.deciding && lifted(at) !== kept(at));
  const runs = runsOf(longest, matters);
  const columns = twins.map((detail, side) => {
    const ownQuestion = side && detail.sample.question !== twins[0].sample.question && el("p.text", detail.sample.question);
    const [twin, meaning] = side ? ["Kept", "the rule holds"] : ["Lifted", "the rule does not apply"];
    const node = el(
      `section.twin.${twin.toLowerCase()}`,
      el("header", el("h4", `${twin} twin: ${meaning}`), ownQuestion, factsView(detail)),
      foundTable(detail, shown),
      heading(`${twin} twin's history, ${counted(detail.turns.length, "turn")}`),
      twinHistory(detail, shown, runs),
      heading(`${twin} twin's ${hasAnswers ? "answers" : "memories"}`),
      answersView(detail, shown),
    );
    node.style.gridRow = `span ${node.childElementCount}`;
    return node;
  });
  return el("div.twins", columns);
}
