const report = embedded("report");
const PROBLEMS_OPEN = 3;
const views = all("#tabs a").map(tab => tab.dataset.view);
const problems = all(".problem").map(card => ({ card, cells: JSON.parse(card.dataset.cells), text: card.textContent }));

function currentView() {
  return views.includes(currentFilters().view) ? currentFilters().view : views[0];
}

function matchesSearch(filters) {
  const patterns = searchPatterns(filters.q, report.dtypeNames);
  return text => patterns.every(pattern => pattern.test(text));
}

function drawProblems(filters) {
  const matches = matchesSearch(filters);
  const isChosen = ([api, dtype]) => api === (filters.api || api) && dtype === (filters.dtype || dtype);
  let shown = 0;
  problems.forEach(({ card, cells, text }, place) => {
    const isAskedFor = !filters.problem || filters.problem === String(place + 1);
    card.hidden = !(isAskedFor && cells.some(isChosen) && matches(`${text} ${cells.join(" ")}`));
    if (!card.hidden) card.open = ++shown <= PROBLEMS_OPEN;
  });
  offer("api", [...new Set(problems.flatMap(({ cells }) => cells.map(([api]) => api)))].sort());
  offer("problem", problems.map((_, place) => String(place + 1)));
  byId("problem-count").textContent = `${shown} of ${counted(problems.length, "problem")}`;
  byId("problem-count").hidden = shown === problems.length;
  if (problems.length === 0) byId("filters").hidden = true;
}

function stateCell(api, dtype) {
  const state = api.states[dtype];
  if (!state) return element("td", { className: "not-documented", title: "not documented" }, "·");
  const counts = api.counts[dtype];
  const link = counts && address({ view: state === "fail" ? "problems" : "cases", api: api.name, dtype });
  const cell = element("td", { title: counts ?? "" }, badge(state, link));
  if (api.undocumented.includes(dtype)) cell.append(element("span", { title: "the page does not list this dtype" }, "*"));
  return cell;
}

function chosenApis(filters) {
  const matches = matchesSearch(filters);
  const isChosen = api => api.name === (filters.api || api.name);
  return report.apis.filter(api => isChosen(api) && matches([api.name, ...Object.keys(api.states)].join(" ")));
}

function drawApis(filters) {
  const dtypes = report.dtypes.filter(dtype => dtype === (filters.dtype || dtype));
  const has = (api, dtype) => api.states[dtype] && api.states[dtype] === (filters.state || api.states[dtype]);
  const apis = chosenApis(filters).filter(api => !(filters.dtype || filters.state) || dtypes.some(dtype => has(api, dtype)));
  const columns = dtypes.filter(dtype => apis.some(api => api.states[dtype]));
  const rows = apis.map(api => {
    const name = element("a", { href: address({ view: "cases", api: api.name }) }, api.name);
    const page = api.spec ? element("a", { href: api.spec }, api.edition) : api.edition;
    const cells = columns.map(dtype => stateCell(api, dtype));
    const note = content => element("td", { className: "note" }, content);
    return element("tr", {}, element("th", { scope: "row" }, name), ...cells, note(api.total), note(api.margin), note(page));
  });
  const head = tableHead(["API", ...columns, "cases", "most tolerance used past one step", "edition"]);
  byId("matrix").replaceChildren(head, element("tbody", {}, ...rows));
  byId("api-count").textContent = `${apis.length} of ${counted(report.apis.length, "API")}`;
  offer("state", report.states);
}

function drawTolerance(filters) {
  const apis = chosenApis(filters).filter(api => api.shares);
  const figure = (caption, counts) => element("figure", {}, element("figcaption", {}, caption), histogram(counts, report.bins));
  const figures = apis.map(api => figure(element("a", { href: address({ view: "cases", api: api.name }) }, api.name), api.shares));
  if (apis.length > 1) {
    const totals = report.bins.map((_, bin) => apis.reduce((sum, api) => sum + api.shares[bin], 0));
    figures.unshift(figure(element("b", {}, `These ${apis.length} APIs together`), totals));
  }
  byId("plots").replaceChildren(...(figures.length ? figures : ["No values were judged here."]));
}

function draw(filters) {
  const view = currentView();
  const controls = all("#filters [data-views]");
  const appliesIn = (control, name) => control.dataset.views.split(" ").includes(name);
  for (const tab of all("#tabs a")) {
    // A tab takes along the filters that it has too.
    const own = controls.filter(control => appliesIn(control, tab.dataset.view));
    const names = own.map(control => control.name ?? control.control.name);
    tab.href = address({ view: tab.dataset.view, ...Object.fromEntries(names.map(name => [name, filters[name]])) });
    tab.ariaCurrent = tab.dataset.view === view;
    byId(tab.dataset.view).hidden = tab.dataset.view !== view;
  }
  for (const control of controls) control.hidden = !appliesIn(control, view);
  byId("filters").hidden = controls.every(control => control.hidden);
  offer("api", report.apis.map(api => api.name));
  offer("dtype", report.dtypes);
  ({ problems: drawProblems, apis: drawApis, cases: drawCases, tolerance: drawTolerance })[view]?.(filters);
}

for (const { card } of problems) {
  const figure = card.querySelector(".where");
  card.addEventListener("toggle", () => {
    if (card.open && figure && !figure.querySelector("svg")) figure.prepend(...errorMap(JSON.parse(figure.dataset.where)));
  });
}
followFilters(draw);
