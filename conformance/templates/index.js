const index = embedded("index");
const WITHOUT_CASES = ["not run", "not supported"];

// A line for each state, with the dtypes that are in it.
function productCell(api, run, dtypesByState) {
  const lines = dtypesByState.map(([state, dtypes]) => {
    const place = state === "fail" ? { view: "problems" } : { view: "cases", outcome: state };
    const filters = { ...place, api: api.name, dtype: dtypes.length === 1 ? dtypes[0] : "" };
    const link = WITHOUT_CASES.includes(state) ? null : run.page + address(filters);
    const isWholeApi = !link && dtypesByState.length === 1;
    return element("div", {}, badge(state, link), element("span", { className: "note" }, isWholeApi ? "" : ` ${dtypes.join(" ")}`));
  });
  return element("td", {}, ...(lines.length ? lines : [badge("not documented")]));
}

function ofDtype(dtypesByState, dtype) {
  if (!dtype) return dtypesByState;
  return dtypesByState.filter(([, dtypes]) => dtypes.includes(dtype)).map(([state]) => [state, [dtype]]);
}

function draw(filters) {
  const patterns = searchPatterns(filters.q, index.dtypeNames);
  const rows = [];
  for (const api of index.apis) {
    const cells = api.runs.map(dtypesByState => ofDtype(dtypesByState, filters.dtype));
    const lines = cells.flat();
    const text = [api.name, ...lines.flatMap(([, dtypes]) => dtypes)].join(" ");
    if (api.name !== (filters.api || api.name) || !patterns.every(pattern => pattern.test(text))) continue;
    if (!lines.some(([state]) => state === (filters.state || state))) continue;
    const name = api.spec ? element("a", { href: api.spec, title: "What its page says" }, api.name) : api.name;
    const row = cells.map((cell, column) => productCell(api, index.runs[column], cell));
    rows.push(element("tr", {}, element("th", { scope: "row" }, name), ...row));
  }
  const heads = index.runs.map(run =>
    element("div", {}, element("a", { href: run.page }, run.product), element("div", { className: "note" }, run.scope)));
  byId("products").replaceChildren(tableHead(["API", ...heads]), element("tbody", {}, ...rows));
  byId("api-count").textContent = `${rows.length} of ${counted(index.apis.length, "API")}`;
  offer("api", index.apis.map(api => api.name));
  offer("dtype", index.dtypes);
  offer("state", index.states);
}

followFilters(draw);
