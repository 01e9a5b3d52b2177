// A pair: its twins side by side, with what each backend retrieved or missed of the turns that count.

const PARTS = { rule: "Rule", linking: "Linking turns", lifting: "Earlier lifting", deciding: "Deciding turn" };
const WAYS_TO_READ = { tracing: "Traced to the turns that it copies.", ended: "Traced to turns, with the memories marked as ended set aside." };

// What a retrieval has of one turn. For a backend's own notes, that is an estimate.
function standing(detail, retrieval, at) {
  const { missed, leftOut } = retrieval;
  const lacked = missed?.turn === at;
  const notes = leftOut && !missed && notesOf(detail, retrieval, at);
  const rank = notes ? notes[0]?.rank : retrieval.ranks[at];
  if (rank) return { at, rank, text: `retrieved #${rank}${!notes && retrieval.ended.includes(at) ? ", ended" : ""}` };
  if (notes) return { at, text: notes.length ? "missed" : "no match" };
  const text = retrieval.ended.includes(at) ? "marked as ended" : retrieval.pieces.includes(at) ? "missed: only a piece" : "missed";
  return { at, lacked, text };
}

// The turn that speaks for a part: any one will do, unless `all` are needed.
function chief(detail, retrieval, turns, all) {
  const order = ({ rank, text }) => rank ?? { missed: 1e7, "no match": 1e8 }[text] ?? 1e6;
  const each = turns.map((at) => standing(detail, retrieval, at)).sort((a, b) => order(a) - order(b));
  return each.find((turn) => turn.lacked) ?? each.at(all ? -1 : 0);
}

// It is red where the lack of the turn lost the pair.
const tagKind = ({ rank, lacked }) => `tag.${rank ? "retrieved" : "missed"}${lacked ? ".lacked" : ""}`;
const tagText = (retrieval, { text }) => (retrieval.estimated || retrieval.leftOut ? "~" : "") + text;

// The rank of a turn of which a piece came back may be that of the piece.
function deeperRank({ missed }, { lacked, text }) {
  if (!lacked || text !== "missed" || !missed.searched) return null;
  return el("small.deeper", missed.rank ? `#${missed.rank} in a deeper search` : `not among ${missed.searched} in a deeper search`);
}

function foundTable(detail, shown, backend) {
  const parts = Object.keys(PARTS).filter((part) => detail.marks[part]?.length);
  const rows = shown.map((arm) => {
    const retrieval = retrievalOf(detail, arm);
    const cell = (part) => {
      if (!retrieval || retrieval.error) return el("small", { history: "shown", retrieved: "unknown" }[arm.memory] ?? "none");
      const turn = chief(detail, retrieval, detail.marks[part], part === "linking");
      const tag = turnLink(tagKind(turn), turn.at, tagText(retrieval, turn));
      tag.title = `Go to turn ${turn.at}`;
      return [tag, retrieval.missed?.rank && deeperRank(retrieval, turn)];
    };
    const label = el("th", name({ ...arm, title: arm.condition }));
    label.title = arm.title;
    const row = el("tr", label, parts.map((part) => el("td", cell(part))), el("td", verdictTag(detail.sample, arm)));
    row.dataset.condition = arm.condition;
    row.classList.toggle("picked", arm.source === backend);
    return row;
  });
  const heads = ["", ...parts.map((part) => (isFrame(detail, part) ? "Frame" : PARTS[part])), hasAnswers ? "Answer" : "Memory"];
  const node = el("div.scroll", el("table.found", el("thead", el("tr", heads.map((head) => el("th", head)))), el("tbody", rows)));
  node.style.setProperty("--columns", heads.length);
  return node;
}

function howRead({ readBy, read, unclear, readError }) {
  if (readError) return `Not read: ${readError}`;
  if (readBy === "reader") return `The reader answered “${read}”${unclear ? ", which counts as unclear" : ""}.`;
  return WAYS_TO_READ[readBy] ?? (readBy === null && "Not scored: tracing cannot tell what it leads to, and no reader did.");
}

// What the prompt lacked: the missed turn, or the note of the weightiest turn whose note was left out.
function lackView(detail, retrieval) {
  const link = (at) => turnLink("link", at, `turn ${at}`);
  const { missed, leftOut, stage } = retrieval;
  if (missed && detail.marks.rule) return el("div.written", el("small", "It lacked ", link(missed.turn)), folded(detail.texts[detail.turns[missed.turn][1]]));
  if (!leftOut || !["not_found", "cut"].includes(stage)) return null;
  const { deciding, linking, rule } = detail.marks;
  const turns = [...deciding, ...linking, ...(detail.sample.kind === "trap" ? [] : rule)];
  const at = turns.find((turn) => notesOf(detail, retrieval, turn)[0]?.where);
  return at !== undefined && noteView(detail, retrieval, at, notesOf(detail, retrieval, at)[0], link(at), true);
}

// Why each arm that failed did so, and how the other memories were read. Those with the same story share it.
function readingsView(detail, shown) {
  const stories = new Map();
  for (const arm of shown) {
    const [retrieval, cause] = [retrievalOf(detail, arm) ?? {}, detail.sample.outcomes[arm.at]];
    const failed = cause in causes;
    // The reader's wrong answer says all that "Memory misleads" does.
    const why = [failed && cause !== "memory_misleads" && causes[cause], (failed || retrieval.leadsRight === false) && stages[retrieval.stage]].filter(Boolean);
    const read = !retrieval.error && howRead(retrieval);
    const key = JSON.stringify([failed, why, read]);
    if (!stories.has(key) && (why.length || read)) stories.set(key, { failed, why, read, arms: [] });
    stories.get(key)?.arms.push(arm);
  }
  const held = (retrieval, named) =>
    disclosure(`What the store ${named ? `of ${retrieval.source} ` : ""}held about it`, () =>
      retrieval.stored.length ? el("ul", retrieval.stored.map((at) => el("li.text", detail.texts[at]))) : el("p", "Nothing."));
  const rows = [...stories.values()].sort((a, b) => b.failed - a.failed).map(({ failed, why, read, arms: within }) => {
    const retrievals = retrievalsOf(detail, within);
    const alone = retrievals.length === 1 && retrievalsOf(detail, shown).length === 1;
    const stores = retrievals.filter((retrieval) => retrieval.stored);
    return el(
      failed ? "li.stage.lost" : "li.stage",
      el("b", `${listed(within.map((arm) => arm.condition))}${failed ? " lost this twin." : ":"} `),
      read && el("span.text", read),
      why.map(([title, meaning]) => el("p", " ", el("b", `${title}. `), meaning)),
      failed && alone && lackView(detail, retrievals[0]),
      stores.map((retrieval) => held(retrieval, stores.length > 1)),
    );
  });
  return el("ul.readings", rows);
}

// A node for each of `runs`, which the twins share, so that their rows match. `writers` show their notes.
function twinHistory(detail, shown, runs, writers, otherText) {
  const retrievals = retrievalsOf(detail, shown);
  const noted = retrievals.filter((each) => each.leftOut && writers.includes(each.source));
  const tagged = retrievals.filter((each) => !noted.includes(each));
  const [[retrievers], [others]] = [retrieversOf(detail, retrievals), retrieversOf(detail, tagged)];
  const tag = (retrieval, at) => {
    const turn = standing(detail, retrieval, at);
    const label = name({ colour: sources[retrieval.source].colour, title: `${retrieval.source} ${tagText(retrieval, turn)}` });
    return turn.text === "no match" ? [] : [el(`span.${tagKind(turn)}`, label), deeperRank(retrieval, turn)];
  };
  const turn = (at) => {
    const counts = detail.marks.deciding && marksOf(detail, [at]).length;
    const tags = counts ? tagged.flatMap((each) => tag(each, at)) : retrieverTags(others[at]);
    return turnView(detail, at, tags, noted.map((each) => notesView(detail, each, at, counts)), otherText(at));
  };
  return runs.map((run) => {
    const turns = run.turns.filter((at) => at < detail.turns.length);
    if (!turns.length) return el("div");
    if (run.shown) return turn(turns[0]);
    const taken = turns.filter((at) => retrievers[at].length);
    const guessed = retrievals.some((each) => each.estimated);
    return el("div.history", foldView(detail, turns, turn, `Show ${counted(turns.length, "other turn")}${taken.length ? `, ${guessed ? "~" : ""}${taken.length} retrieved` : ""}`));
  });
}

// With a `backend`, the reasons and the histories are about it alone.
function pairView(twins, shown, backend) {
  const explained = shown.filter((arm) => !backend || arm.source === backend);
  const retrievals = twins.flatMap((detail) => retrievalsOf(detail, explained));
  const writing = (among) => distinct(among.filter((each) => each.leftOut).map((each) => each.source));
  // The notes of many backends would bury the turns.
  const writers = writing(writing(retrievals).length > 1 ? retrievals.filter((each) => each.leadsRight === false) : retrievals);
  const estimates = twins.some((detail) => retrievalsOf(detail, shown).some((each) => each.estimated || each.leftOut));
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
      el("div", foundTable(detail, shown, backend), readingsView(detail, explained)),
      heading(`${twin} twin's history, ${counted(detail.turns.length, "turn")}`),
      twinHistory(detail, explained, runs, writers, side ? lifted : kept),
      heading(`${twin} twin's ${hasAnswers ? "answers" : "memories"}`),
      answersView(detail, shown),
    );
    node.style.gridRow = `span ${node.childElementCount}`;
    return node;
  });
  const key = "~ Which turn a note came from is guessed by similarity, and decides no verdict. Where there is no match, a note may still cover the turn.";
  return el("div", estimates && el("p.estimates", key), el("div.twins", columns));
}
