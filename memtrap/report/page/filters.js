// Which samples and pairs the filters let through.

const FILTERS = ["search", "scope", "group", "model", "condition", "outcome"];
const GROUPINGS = distinct(["form", ...groupings, "kind", "scenario", "category", "dataset"]);

const searchWords = () => $("search").value.toLowerCase().split(/\s+/).filter(Boolean);
const filteredArms = () =>
  arms.filter((arm) => ["model", "condition"].every((name) => !$(name).value || arm[name] === $(name).value));

// For each arm, the arms of its model and repeat that `test` pairs it with.
const rivals = (test) => arms.map((arm) => arms.filter((other) => inView(other, arm) && test(arm, other)));
const hasMemory = (arm) => ["retrieved", "history"].includes(arm.memory);
// What no k or budget applies to, such as the whole history, stands beside every value.
const sameLimits = (a, b) => ["k", "budget"].every((limit) => !a[limit] || !b[limit] || a[limit] === b[limit]);
const otherBackends = rivals((a, b) => hasMemory(a) && hasMemory(b) && a.backend !== b.backend && a.skill === b.skill && sameLimits(a, b));
const otherSkill = rivals((a, b) => a.memory === b.memory && a.source === b.source && a.skill !== b.skill);
const bare = rivals((a, b) => hasMemory(a) && b.condition === "no_memory");

// NaN for what has no verdict and no score, which is neither above nor below anything.
function worth(sample, arm) {
  const outcome = sample.outcomes[arm.at];
  return outcome === "graded" ? sample.scores[arm.at] : outcome === "right" ? 100 : outcome in causes ? 0 : NaN;
}

const against = (others, test) => (sample, arm) => others[arm.at].some((other) => test(worth(sample, arm), worth(sample, other)));
const unequal = (a, b) => a < b || a > b;
const is = (outcome) => (sample, arm) => sample.outcomes[arm.at] === outcome || sample.also[outcome]?.includes(arm.at);
const OUTCOMES = {
  wrong: ["Any failure", (sample, arm) => sample.outcomes[arm.at] in causes],
  differs: ["Differs between memories", against(otherBackends, unequal)],
  skill: ["Differs with the skill", against(otherSkill, unequal)],
  worse: ["Worse than with no memory", against(bare, (own, other) => own < other)],
  misled: ["Memory lost the pair", is("misled")],
  ...Object.fromEntries(Object.keys({ ...causes, ...PLAIN_OUTCOMES }).map((outcome) => [outcome, [outcomeTitle(outcome), is(outcome)]])),
  cut_off: ["Cut off", is("cut_off")],
};

// A pair is right when both its twins are. For all else, one twin is enough.
function hasOutcome(item, arm, wanted) {
  return !wanted || item.samples[wanted === "right" ? "every" : "some"]((sample) => OUTCOMES[wanted][1](sample, arm));
}

const searchableHistories = new WeakMap();
const holdsAll = (text, words) => words.every((word) => text.includes(word));

async function searchable(sample, scope) {
  if (!scope) return [...distinct([sample.id, sample.pair]).map((id) => `${sample.dataset}/${id}`), sample.question].join("\n").toLowerCase();
  const { texts, turns } = await load(sample);
  if (!searchableHistories.has(turns)) searchableHistories.set(turns, turns.map((turn) => texts[turn[1]] ?? "").join("\n").toLowerCase());
  return searchableHistories.get(turns);
}

// For each item that passes, its hits: the samples and arms that pass every filter at once.
async function matchingItems() {
  const words = searchWords();
  const [by, group] = $("group").value.split(/:(.*)/s);
  const [within, scope, outcome] = [filteredArms(), $("scope").value, $("outcome").value];
  const found = new Map();
  for (const item of items) {
    const [passing, hits] = [within.filter((arm) => hasOutcome(item, arm, outcome)), []];
    for (const sample of item.samples.filter((sample) => passing.length && (!by || sample[by] === group))) {
      if (words.length && scope === "answers") {
        const { texts, answers } = await load(sample);
        const said = passing.filter((arm) => holdsAll(texts[answers[arm.at].text]?.toLowerCase() ?? "", words));
        hits.push(...said.map((arm) => ({ sample, arm, words })));
      } else if (!words.length || holdsAll(await searchable(sample, scope), words)) hits.push(...passing.map((arm) => ({ arm })));
    }
    if (hits.length) found.set(item, hits);
  }
  return found;
}

function fillFilters() {
  const fill = (id, first, options) => {
    $(id).append(new Option(first, ""), ...options.map(([value, title]) => new Option(title, value)));
    $(id).parentElement.hidden = options.length < 2;
  };
  fill("model", "All", models.map((model) => [model, model]));
  fill("condition", "All", [...new Map(arms.map((arm) => [arm.condition, arm.title]))]);
  const occurs = ([outcome, [, test]]) =>
    ["wrong", "differs"].includes(outcome) || samples.some((sample) => arms.some((arm) => test(sample, arm)));
  fill("outcome", "Any", Object.entries(OUTCOMES).filter(occurs).map(([outcome, [title]]) => [outcome, title]));
  $("group").append(new Option("All", ""));
  for (const by of GROUPINGS) {
    const names = distinct(samples.map((sample) => sample[by])).sort();
    // Every pair has a twin of each kind.
    if (names.length < 2 || (by === "kind" && samples.every((sample) => sample.pair))) continue;
    const options = el("optgroup", names.map((name) => new Option(name, `${by}:${name}`)));
    options.label = by;
    $("group").append(options);
  }
  $("group").parentElement.hidden = $("group").options.length < 2;
  if (!hasAnswers) $("scope").querySelector("[value=answers]").remove();
}
