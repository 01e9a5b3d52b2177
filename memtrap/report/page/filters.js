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
function hasOutcome(item, arm, wanted = $("outcome").value) {
  return !wanted || item.samples[wanted === "right" ? "every" : "some"]((sample) => OUTCOMES[wanted][1](sample, arm));
}

const searchableHistories = new WeakMap();

async function searchable(sample, scope, within) {
  if (!scope) return `${sample.dataset}/${sample.id}\n${sample.pair ?? ""}\n${sample.question}`.toLowerCase();
  const { texts, turns, answers } = await load(sample);
  const joined = (numbers) => numbers.map((number) => texts[number] ?? "").join("\n").toLowerCase();
  if (scope === "answers") return joined(within.map((arm) => answers[arm.at].text));
  if (!searchableHistories.has(turns)) searchableHistories.set(turns, joined(turns.map((turn) => turn[1])));
  return searchableHistories.get(turns);
}

async function matchingItems() {
  const words = searchWords();
  const [by, group] = $("group").value.split(/:(.*)/s);
  const [within, scope, outcome] = [filteredArms(), $("scope").value, $("outcome").value];
  const found = [];
  for (const item of items) {
    if (!within.some((arm) => hasOutcome(item, arm, outcome))) continue;
    for (const sample of item.samples.filter((sample) => !by || sample[by] === group)) {
      const text = words.length ? await searchable(sample, scope, within) : "";
      if (words.every((word) => text.includes(word)) && found.at(-1) !== item) found.push(item);
    }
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
