// Builds nodes. A run's text reaches the page only as text nodes, never as markup.
// html.py joins the page's scripts into one module, so each sees the names of the others.

const LONG_TEXT = /^(?:[^\n]{0,80}\n|[^\n]{80}){12}/u;

const $ = (id) => document.getElementById(id);
const distinct = (values) => [...new Set(values)].filter((value) => value !== null && value !== undefined);
const whole = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

function el(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElement(tag);
  node.className = classes.join(" ");
  for (const child of children.flat(2)) if (child) node.append(child);
  return node;
}

const name = (item) => el("span.name", el(`i.mark.c${item.colour}${item.skill ? ".hollow" : ""}`), el("span", item.title));

const listed = (names) => new Intl.ListFormat("en-GB").format(names);

// Takes the keyboard, and the window, to a node that need not be a control.
function goTo(node, block = "start") {
  if (node.tabIndex < 0) node.tabIndex = -1;
  node.focus({ preventScroll: true });
  node.scrollIntoView({ block });
}

// A button that leads to the node that `find` gives. Escape there leads back to it.
function jump(spec, find, ...children) {
  const button = el(`button.jump.${spec}`, ...children);
  button.onclick = () => {
    const node = find(button);
    goTo(node, node.offsetHeight > innerHeight / 2 ? "start" : "center");
    node.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      node.onkeydown = null;
      goTo(button, "center");
    };
  };
  return button;
}

function disclosure(title, build, open = false) {
  const node = el("details", el("summary", title));
  const fill = () => node.childElementCount === 1 && node.append(build());
  node.ontoggle = fill;
  node.open = open;
  if (open) fill();
  return node;
}

// A text that goes on well past a dozen lines shows only those, until it is asked for.
function folded(text) {
  const start = text.match(LONG_TEXT)?.[0];
  if (!start || text.length < 1.5 * start.length) return el("p.text", text);
  const shown = el("p.text");
  const button = el("button.more");
  const show = (all) => {
    shown.textContent = all ? text : `${start}…`;
    button.textContent = all ? "Show less" : `Show all ${counted(text.length, "character")}`;
    button.ariaExpanded = all;
    button.onclick = () => {
      show(!all);
      if (all) button.scrollIntoView({ block: "nearest" });
    };
  };
  show(false);
  return el("div", shown, button);
}
