// One card for each arm: its answer or its failure, its memories, and its exact prompt.

const textOf = (detail, lines) => lines.map((line) => detail.texts[line]).join("\n");

function memoryList(detail, retrieval, flips) {
  const items = retrieval.memories.map(([text, turns], at) => {
    const marks = marksOf(detail, turns);
    const links = turns.flatMap((turn, place) => [place && ", ", detail.turns[turn] ? turnLink("link", turn, String(turn)) : String(turn)]);
    const from = turns.length && [retrieval.estimated && "estimated: ", "turn ", ...links];
    const flip = flips?.includes(at) && el("span.tag.flip", "right without this one");
    return el(["li", ...marks].join("."), folded(detail.texts[text]), el("div.tags", markTags(detail, marks), flip, from && el("small", from)));
  });
  const more = retrieval.count - items.length;
  return el(
    "div",
    el("ol.memories", items),
    more && el("small", `${more} more are left out. `),
    retrieval.capped && el("small", "The token cap cut what the backend returned."),
    retrieval.text && folded(retrieval.text),
  );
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

function verdictTag(sample, arm) {
  const outcome = sample.outcomes[arm.at];
  const score = arm.at in sample.scores && `Score ${+sample.scores[arm.at].toFixed(1)}`;
  const verdict = outcome in causes ? (hasAnswers ? "Wrong" : "Failed") : outcome !== "graded" && outcomeTitle(outcome);
  return el(`span.tag.${outcomeClass(outcome)}`, [verdict, score].filter(Boolean).join(", "));
}

// An episode's faults, and what it used. Its other scores only repeat the faults.
function episodeNotes({ faults = [], scores }) {
  const used = scores?.steps && [counted(+scores.steps, "tool call"), +scores.toolErrors && `${scores.toolErrors} refused`, +scores.hitStepLimit && "reached the step limit"];
  return [faults.map((fault) => el("p.reason", el("b", `${causes[fault][0]}. `), causes[fault][1])), used && el("small", `${used.filter(Boolean).join(", ")}.`)];
}

function card(detail, arm) {
  const outcome = detail.sample.outcomes[arm.at];
  const answer = detail.answers[arm.at];
  const retrieval = retrievalOf(detail, arm);
  const error = answer.error ?? retrieval?.error;
  const calls = episodes && answer.messages && actions(detail, answer.messages);
  const scores = Object.entries(answer.scores ?? {});
  const unfolded = answer.flips?.length > 0 || (!hasAnswers && !detail.sample.pair && retrieval?.count <= 20);
  const node = el(
    `section.answer.${outcomeClass(outcome)}`,
    el("header", el("h5", name(arm)), verdictTag(detail.sample, arm)),
    outcome in causes && el("p.why", el(`i.swatch.cause.${outcome}`), outcomeTitle(outcome), retrieval?.estimated && !episodes && outcome !== "memory_misleads" && " (estimate)"),
    calls?.length && el("ol.calls", calls.map((call) => el("li", el("pre.call", call)))),
    Number.isInteger(answer.text) && (detail.texts[answer.text] ? el("p.text.said", detail.texts[answer.text]) : !episodes && el("small", "The answer is empty.")),
    answer.cutOff && el("small", "Cut off at the token limit."),
    error && el("p.text.bad", error),
    answer.reason && el("p.reason", el("b", "Verdict: "), answer.reason),
    episodes ? episodeNotes(answer) : scores.length && el("div.tags", scores.map(([score, value]) => el("span.tag", `${score} ${value}`))),
    answer.flips?.length === 0 && el("small", "No single memory flips this answer."),
    answer.reply !== undefined &&
      disclosure("The judge's reply", () => el("pre.reply", detail.texts[answer.reply] || "(empty)"), outcome === "error"),
    retrieval && !retrieval.error &&
      disclosure(`Memories (${retrieval.count})`, () => memoryList(detail, retrieval, answer.flips), unfolded),
    answer.messages !== undefined && answer.messages?.length !== 0 &&
      disclosure(episodes ? "Transcript" : "Exact prompt", () => transcript(detail, answer.messages)),
  );
  node.classList.toggle("baseline", !arm.source);
  node.dataset.condition = arm.condition;
  node.classList.toggle("asked", arm.condition === $("condition").value);
  return node;
}

function answersView(detail, shown) {
  // A backend's answer stays beside its answer with the skill.
  const paired = shown.length > 3 && shown.every((arm, at) => !arm.source || arm.skill || shown[at + 1]?.source === arm.source && shown[at + 1].skill);
  return el(`div.answers${paired ? ".two.paired" : shown.length === 4 ? ".two" : ""}`, shown.map((arm) => card(detail, arm)));
}
