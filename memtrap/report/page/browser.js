// The list, the address, and the wiring between them.

const ROWS_AT_ONCE = 60;

let matches = [];
let hitsOf = new Map();
// What is open, and for which model, repeat and backend. An address can open what the filters leave out.
let opened;
let view = { model: arms[0].model, repeat: 0, backend: "" };
let latestFilter = 0;
let typingTimer;

// The list

function addRows(upTo) {
  const within = filteredArms();
  const pip = (sample, arm) => {
    const node = el(`i.${outcomeClass(sample.outcomes[arm.at])}`);
    const trial = [arm.title, models.length > 1 && arm.model, repeats.length > 1 && `repeat ${arm.repeat + 1}`, sample.pair && sample.id];
    node.title = `${trial.filter(Boolean).join(", ")}: ${outcomeTitle(sample.outcomes[arm.at])}`;
    return node;
  };
  for (let at = $("list").childElementCount; at < Math.min(upTo, matches.length); at++) {
    const item = matches[at];
    const pips = within.map((arm) => el("span", item.samples.map((sample) => pip(sample, arm))));
    const [question, id] = [el("span.question", item.samples[0].question), el("small", item.id)];
    question.dir = id.dir = "auto";
    const row = el("div", question, id, el("span.pips", pips));
    row.id = `row-${at}`;
    row.setAttribute("role", "option");
    row.onclick = () => browseTo(item);
    $("list").append(row);
  }
}

function markRow() {
  const [list, at] = [$("list"), matches.indexOf(opened)];
  addRows(at + 1 + ROWS_AT_ONCE);
  list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  const row = list.children[at];
  if (!row) return list.removeAttribute("aria-activedescendant");
  row.setAttribute("aria-selected", "true");
  list.setAttribute("aria-activedescendant", row.id);
  // Not scrollIntoView, which would move the page as well.
  const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, lowest));
}

// False if a later filter overtook this one.
async function filter() {
  const mine = ++latestFilter;
  const found = await matchingItems();
  if (mine !== latestFilter) return false;
  [hitsOf, matches] = [found, [...found.keys()]];
  const count = (among, type) => among.filter((item) => item.type === type).length;
  const types = ["pair", "sample"].filter((type) => count(items, type));
  $("count").textContent = types.map((type) => `${whole(count(matches, type))} of ${counted(count(items, type), type)}`).join(", ");
  $("list").replaceChildren();
  $("list").scrollTop = 0;
  return true;
}

// The open item

// The reader's model and repeat stay, unless the filters found this item only under others.
function viewFor(item, { backend = view.backend, ...wanted } = {}) {
  const fits = (arm) => Object.entries(wanted).every(([field, value]) => arm[field] === value);
  const found = (hitsOf.get(item)?.map((hit) => hit.arm) ?? filteredArms()).filter(fits);
  const choices = found.length ? found : arms.filter(fits);
  const { model, repeat } = choices.find((arm) => inView(arm, view)) ?? choices.find((arm) => arm.model === view.model) ?? choices[0];
  return { model, repeat, backend };
}

// A pair explains the backend that the list is filtered by, until the reader picks another.
const filteredBackend = () => arms.find((arm) => arm.condition === $("condition").value)?.source ?? "";

async function copyLink(button) {
  writeAddress();
  try {
    await navigator.clipboard.writeText(location.href);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Copy it from the address bar";
  }
}

async function pickView(picked, pickerId) {
  await browseTo(opened, picked);
  $(pickerId).focus({ preventScroll: true });
}

async function show(item, wanted, otherwise = el("p.lead", "No sample matches these filters.")) {
  opened = item;
  markRow();
  if (!item) return fillDetail(otherwise);
  view = viewFor(item, wanted);
  const details = await Promise.all(item.samples.map(load));
  if (item === opened) fillDetail(detailView(item, details, view, hitsOf.get(item) ?? [], pickView, copyLink));
}

function fillDetail(node) {
  const hadFocus = $("detail").contains(document.activeElement);
  $("detail").replaceChildren(node);
  if (hadFocus) $("detail").focus({ preventScroll: true });
}

// A reader who had scrolled far down the last sample gets the top of the next.
async function browseTo(item, wanted) {
  const moved = item !== opened;
  const shown = show(item, wanted);
  writeAddress();
  await shown;
  const top = $("detail").getBoundingClientRect().top;
  if (moved && top < document.querySelector("nav").offsetHeight) $("detail").scrollIntoView();
}

// The address holds the filters, the open item and its view, so that a link can point at them.

const sectionLinks = new Map([...document.querySelectorAll("nav a")].map((link) => [link.hash.slice(1), link]));
// What the page shows, as an address without a section.
let written;

function remember(state) {
  written = String(state);
  for (const [section, link] of sectionLinks) link.hash = `${written}&section=${section}`;
}

function writeAddress(section) {
  const state = new URLSearchParams(FILTERS.map((id) => [id, $(id).value]).filter(([, value]) => value));
  if (opened) {
    state.set("dataset", opened.dataset);
    state.set(opened.type, opened.id);
    if (models.length > 1) state.set("shown", view.model);
    if (repeats.length > 1) state.set("repeat", view.repeat + 1);
    if (opened.type === "pair" && view.backend !== filteredBackend()) state.set("explain", view.backend);
  }
  remember(state);
  replaceEntry(null, `#${state}${section ? `&section=${section}` : ""}`);
}

function replaceEntry(note, address) {
  try {
    history.replaceState(note, "", address);
  } catch {
    // A sandboxed frame has no address of its own.
  }
}

// An id may hold a slash itself, so it is first taken as it is, and only then as dataset/id.
function itemNamed(within, id, pairsOnly) {
  // The page writes "dataset / id", and a plus that is typed into an address arrives as a space.
  const loose = (text) => text.replace(/[\s+]/g, "");
  const spellings = [(dataset, own) => own === id, (dataset, own) => `${dataset}/${own}` === id, (dataset, own) => [own, `${dataset}/${own}`].map(loose).includes(loose(id))];
  const among = within.filter((item) => !pairsOnly || item.type === "pair");
  for (const names of spellings) {
    // A twin's id names its pair too, since that is the one that the terminal prints.
    const bySample = among.find((item) => item.samples.some((sample) => names(item.dataset, sample.id)));
    const byPair = among.find((item) => item.type === "pair" && names(item.dataset, item.id));
    if (bySample || byPair) return pairsOnly ? (byPair ?? bySample) : (bySample ?? byPair);
  }
}

// Sets the page to an address. False if the run lacks something that it names, or if it was overtaken.
async function follow(state) {
  const lacks = [];
  const check = (field, found) => !state.get(field) || found || lacks.push(`${{ shown: "model", explain: "backend" }[field] ?? field} “${state.get(field)}”`);
  for (const id of FILTERS) {
    $(id).value = state.get(id) ?? "";
    check(id, $(id).selectedIndex !== -1);
    if ($(id).selectedIndex === -1) $(id).value = "";
  }
  const within = items.filter((item) => !state.get("dataset") || item.dataset === state.get("dataset"));
  const id = state.get("pair") || state.get("sample");
  const item = id && itemNamed(within, id, Boolean(state.get("pair")));
  const wanted = { ...(state.get("shown") && { model: state.get("shown") }), ...(state.get("repeat") && { repeat: state.get("repeat") - 1 }) };
  wanted.backend = state.get("explain") ?? filteredBackend();
  check("explain", Object.hasOwn(sources, wanted.backend));
  check("dataset", within.length);
  check(state.get("pair") ? "pair" : "sample", item);
  check("shown", models.includes(wanted.model));
  check("repeat", repeats.includes(wanted.repeat));
  if (!(await filter())) return false;
  if (lacks.length) await show(undefined, {}, el("div", el("h3", "Not found"), el("p.lead.text", `This run has no ${lacks.join(", and no ")}.`)));
  else await show(item || matches[0], wanted);
  return !lacks.length;
}

const figureLinks = [...document.querySelectorAll("main a")];

// The link that the reader left this entry of the browser's history by, and has now come back to.
const linkLeftBy = () => figureLinks[history.state?.link];

async function readAddress() {
  const [state, link] = [new URLSearchParams(location.hash.slice(1)), linkLeftBy()];
  const section = sectionLinks.has(state.get("section")) && state.get("section");
  state.delete("section");
  if (String(state) !== written) {
    remember(state);
    if (await follow(state)) writeAddress(section);
  }
  if (link) return goTo(link, "center");
  // A link to one sample lands on that sample, which on a phone is below the filters and the list.
  const named = state.has("sample") || state.has("pair");
  if (section || named) return goTo($(section || "detail"));
  $("samples").scrollIntoView();
  $("list").focus({ preventScroll: true });
}

// Wiring

const refilter = async () => (await filter()) && browseTo(matches[0]);
for (const id of FILTERS.slice(1)) $(id).onchange = refilter;
$("condition").onchange = () => {
  view = { ...view, backend: filteredBackend() };
  refilter();
};
$("search").oninput = () => {
  clearTimeout(typingTimer);
  typingTimer = setTimeout(refilter, 120);
};
$("search").onkeydown = (event) => {
  if (event.key === "Enter") $("list").focus();
};
$("clear").onclick = () => {
  for (const id of FILTERS) $(id).value = "";
  $("condition").onchange();
};
$("list").onscroll = ({ target: list }) => {
  if (list.scrollTop + 2 * list.clientHeight > list.scrollHeight) addRows(list.childElementCount + ROWS_AT_ONCE);
};
$("detail").onkeydown = (event) => {
  if (event.key === "Escape") goTo($("list"), "nearest");
};
$("list").onkeydown = (event) => {
  if (opened && ["Enter", " "].includes(event.key)) {
    event.preventDefault();
    return goTo($("detail"));
  }
  const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, Home: -Infinity, End: Infinity }[event.key];
  if (!step || !matches.length) return;
  event.preventDefault();
  browseTo(matches[Math.max(0, Math.min(matches.indexOf(opened) + step, matches.length - 1))]);
};
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("input")) return;
  event.preventDefault();
  $("search").focus();
});
// A link to the address that the page already has fires no hashchange.
for (const [section, link] of sectionLinks) link.addEventListener("click", () => goTo($(section)));
figureLinks.forEach((link, at) => link.addEventListener("click", () => link.getAttribute("href") !== location.hash && replaceEntry({ link: at })));
addEventListener("hashchange", () => (location.hash.includes("=") ? readAddress() : linkLeftBy() && goTo(linkLeftBy(), "center")));
$("theme").onclick = () => {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
};

fillFilters();
$("unavailable").remove();
$("theme").hidden = $("browser").hidden = false;
await (location.hash.includes("=") ? readAddress() : follow(new URLSearchParams()));
