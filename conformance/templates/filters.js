// The filters live after the #, which works for a page opened from a file too. The URL is their only store.
const currentFilters = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

function address(filters) {
  return `#${new URLSearchParams(Object.entries(filters).filter(([, value]) => value))}`;
}

// A value that this page lacks still shows, since it is why nothing matches.
function offer(name, values, label = value => value) {
  const select = byId("filters").elements[name];
  const chosen = currentFilters()[name] ?? "";
  const offered = chosen && !values.includes(chosen) ? [...values, chosen] : values;
  select.replaceChildren(new Option("any", ""), ...offered.map(value => new Option(label(value), value)));
  select.value = chosen;
  select.classList.toggle("set", Boolean(chosen));
}

// A test for each searched word. One that names a dtype matches it whole, so float16 is not found in bfloat16.
function searchPatterns(query, dtypeNames) {
  return (query ?? "").split(/\s+/).filter(Boolean).map(word => {
    const name = word.toLowerCase();
    if (Object.hasOwn(dtypeNames, name)) return new RegExp(`\\b(${dtypeNames[name]}|${name})\\b`, "i");
    return new RegExp(word.replace(/[^\w]/g, "\\$&"), "i");
  });
}

// Calls `draw` now, and whenever a control, a link or the Back button changes the filters.
function followFilters(draw) {
  const form = byId("filters");
  function show() {
    const { view, ...narrowing } = currentFilters();
    if (form.elements.q.value !== (narrowing.q ?? "")) form.elements.q.value = narrowing.q ?? "";
    byId("clear").href = address({ view });
    byId("clear").hidden = Object.keys(narrowing).length === 0;
    draw(currentFilters());
  }
  form.onsubmit = event => event.preventDefault();
  form.oninput = ({ target }) => {
    const next = address({ ...currentFilters(), [target.name]: target.value });
    // A search is one step of the history, however many keys it takes.
    if (target.name === "q" && currentFilters().q) history.replaceState(null, "", next);
    else history.pushState(null, "", next);
    show();
  };
  document.addEventListener("click", event => {
    const link = event.target.closest("a[href^='#']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", link.getAttribute("href"));
    show();
    scrollTo(0, 0);
  });
  window.onpopstate = show;
  form.hidden = false;
  show();
}
