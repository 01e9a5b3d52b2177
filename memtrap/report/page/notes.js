// The notes that a backend wrote in its own words, under the turn that they seem to come from.

const LONG_NOTE = 320;
const LEFT_OUT = { cut: "found, but cut by the budget", stored: "in the store, not retrieved" };

// A function that counts the words that a text has of `said`.
function sharedWith(said) {
  const words = (text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]{4,}/gu));
  const own = words(said);
  return (text) => [...words(text)].filter((word) => own.has(word)).length;
}

// Of a long note, such as a summary, the sentence that is most like the turn.
function noteText(note, turn) {
  const full = el("p.text", note);
  if (note.length <= LONG_NOTE) return full;
  const shared = sharedWith(turn);
  const best = note.split(/\n|(?<=[.!?]['"’”)]?)\s/).reduce((a, b) => (shared(b) > shared(a) ? b : a));
  if (best === note) return folded(note);
  const button = el("button.more", "Show the whole note");
  const part = el("p.text", !note.startsWith(best) && "… ", best, note.endsWith(best) ? " " : " … ", button);
  button.onclick = () => {
    part.replaceWith(full);
    goTo(full, "nearest");
  };
  return part;
}

// A turn may hold several matters. The first of its notes is the most like the other marked turns, and speaks for it.
function notesOf(detail, retrieval, at) {
  const inPrompt = retrieval.memories.map(([text, turns], place) => ({ text, turns, rank: place + 1 }));
  const notes = [...inPrompt, ...retrieval.leftOut.map(([text, turns, where]) => ({ text, turns, where }))];
  const others = Object.values(detail.marks).flat().filter((turn) => turn !== at);
  const shared = sharedWith(others.map((turn) => detail.texts[detail.turns[turn][1]]).join(" "));
  return notes.filter((note) => note.turns.includes(at)).sort((a, b) => shared(detail.texts[b.text]) - shared(detail.texts[a.text]));
}

function noteView(detail, { source }, at, { text, rank, where }, from, standsOut) {
  const tag = where ? el(`span.tag.missed${standsOut ? ".left" : ""}`, LEFT_OUT[where]) : el("span.tag.retrieved", `retrieved #${rank}`);
  const label = name({ colour: sources[source].colour, title: el("span", `Note by ${source}, ~from `, from) });
  return el("div.written", el("div.tags", el("small", label), tag), noteText(detail.texts[text], detail.texts[detail.turns[at][1]] ?? ""));
}

// For a turn that `counts`, it also says when there is none, and marks the first if it was left out.
function notesView(detail, retrieval, at, counts) {
  const notes = notesOf(detail, retrieval, at);
  if (notes.length) return notes.map((note) => noteView(detail, retrieval, at, note, "this turn", counts && note === notes[0]));
  const title = `No ${retrieval.stored ? "" : "retrieved "}note by ${retrieval.source} was matched to this turn.`;
  return counts && detail.turns[at][0] !== "assistant" && el("small.unmatched", name({ colour: sources[retrieval.source].colour, title }));
}
