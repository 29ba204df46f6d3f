// The list of cases, from the columns of reports/case_table.py. They are unpacked when the list is first opened.
const CASES_AT_A_TIME = 50;
let unpacking;

async function unpackCases() {
  byId("case-count").textContent = "Unpacking the cases…";
  const packed = atob(byId("case-table").textContent);
  const bytes = new Uint8Array(packed.length).map((_, place) => packed.charCodeAt(place));
  const table = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
  const { values, codes } = table.fields.outcome;
  const ranks = values.map(outcome => table.outcomes.indexOf(outcome));
  table.order = table.ids.map((_, row) => row).sort((a, b) => ranks[codes[a]] - ranks[codes[b]]);
  table.texts = table.lines.values.map(lines => lines.join("\n"));
  return table;
}

const valueAt = (column, row) => column.values[column.codes[row]];

function searched(table, query) {
  let rows = table.order;
  for (const pattern of searchPatterns(query, report.dtypeNames)) {
    const inText = table.texts.map(text => pattern.test(text));
    const inDtype = table.fields.dtype.values.map(dtype => pattern.test(dtype));
    const texts = table.lines.codes, dtypes = table.fields.dtype.codes;
    rows = rows.filter(row => inText[texts[row]] || inDtype[dtypes[row]] || pattern.test(table.ids[row]));
  }
  return rows;
}

function narrowed(table, rows, filters, except) {
  for (const [name, { values, codes }] of Object.entries(table.fields)) {
    if (!filters[name] || name === except) continue;
    const wanted = values.indexOf(filters[name]);
    rows = rows.filter(row => codes[row] === wanted);
  }
  return rows;
}

// A field offers the values that the other filters leave, with their counts.
function offerValues(name, { values, codes }, rows) {
  const counts = new Uint32Array(values.length);
  for (const row of rows) counts[codes[row]] += 1;
  const left = new Map(values.map((value, code) => [value, counts[code]]).filter(([value, count]) => value && count));
  const names = [...left.keys()].sort(new Intl.Collator("en", { numeric: true }).compare);
  offer(name, names, value => `${value} (${left.get(value) ?? 0})`);
  byId("filters").elements[name].parentNode.hidden = !values.some(Boolean) && !currentFilters()[name];
}

function shellWord(text) {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'"'"'`)}'`;
}

function commandLine(name, [before, after], id) {
  const button = element("button", { className: "copy", ariaLabel: `Copy: ${name}` }, "Copy");
  const code = element("code", {}, before + shellWord(id) + after);
  return element("div", { className: "command" }, element("span", {}, name), code, button);
}

function caseDetail(table, row) {
  const lines = valueAt(table.lines, row).map(line => element("div", {}, line));
  const problem = valueAt(table.fields.problem, row);
  if (problem) lines.push(element("a", { href: address({ view: "problems", problem }) }, `Part of problem ${problem}`));
  const where = valueAt(table.maps, row);
  const map = where ? [element("figure", { className: "where" }, ...errorMap(JSON.parse(where)))] : [];
  const commands = [commandLine("Rerun", table.rerun, table.ids[row])];
  const failed = problem || valueAt(table.fields.known, row);
  if (failed && table.repro) commands.push(commandLine("Repro", table.repro, table.ids[row]));
  return element("div", {}, element("div", { className: "beside" }, element("div", {}, ...lines), ...map), ...commands);
}

function caseRow(table, row) {
  const gist = element("span", { className: "note" }, valueAt(table.lines, row)[0] ?? "");
  const head = element("summary", {}, badge(valueAt(table.fields.outcome, row)), element("code", {}, table.ids[row]), gist);
  const box = element("details", { className: "case" }, head);
  head.addEventListener("click", () => box.append(caseDetail(table, row)), { once: true });
  return box;
}

async function drawCases() {
  const table = await (unpacking ??= unpackCases());
  const filters = currentFilters();
  if (currentView() !== "cases") return;
  const candidates = searched(table, filters.q);
  const rows = narrowed(table, candidates, filters);
  for (const [name, column] of Object.entries(table.fields)) {
    offerValues(name, column, filters[name] ? narrowed(table, candidates, filters, name) : rows);
  }
  const list = byId("case-list");
  function showMore() {
    const shown = list.childElementCount;
    list.append(...rows.slice(shown, shown + CASES_AT_A_TIME).map(row => caseRow(table, row)));
    byId("more").hidden = list.childElementCount === rows.length;
  }
  list.replaceChildren();
  showMore();
  byId("more").onclick = showMore;
  byId("case-count").textContent = `${rows.length.toLocaleString("en")} of ${counted(table.ids.length, "case")}`;
}
