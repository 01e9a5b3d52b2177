// The verdict on any two rows. verdicts.py has worked out every one; this only shows them.

for (const picker of document.querySelectorAll(".picker")) {
  const cells = await unpack(picker.querySelector("script"));
  const [first, second] = picker.querySelectorAll("select");
  const line = ([label, verdict, tone, change, basis, note]) =>
    el("p.verdict", el("b", label), " ", el(`span.tag${tone && `.${tone}`}`, verdict), " ", el("span", change), " ", el("small", basis), note && el("small.note", note));
  picker.onchange = () => {
    const found = cells[first.selectedIndex][second.selectedIndex];
    const otherwise = first.selectedIndex === second.selectedIndex ? "Choose two different rows." : "These rows have no figure in common.";
    picker.querySelector("output").replaceChildren(...(found.length ? found.map(line) : [el("p.lead", otherwise)]));
  };
  picker.onchange();
  picker.hidden = false;
}
