function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function picture(width, height, description, parts) {
  return shape("svg", { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": description }, ...parts);
}

const label = (x, y, text, anchor = "") => shape("text", { x, y, class: anchor }, text);
const upright = (x, y, text) => shape("text", { transform: `translate(${x} ${y}) rotate(-90)` }, text);

// The indices that one of `parts` equal blocks covers.
function span(part, parts, extent) {
  const [first, end] = [part, part + 1].map(edge => Math.floor((edge * extent) / parts));
  return end - first > 1 ? `${first} to ${end - 1}` : `${first}`;
}

// Where the wrong elements of an output lie. `where` is an ErrorMap of records.py.
function errorMap(where) {
  const { cells, rows, columns } = where;
  const LEFT = rows > 1 ? 50 : 0, TOP = 4, WIDTH = 306 - LEFT, DARKEST = 9;
  const across = rows > 1 ? "column" : "element";
  const height = Math.min(24, 96 / cells.length);
  const bottom = TOP + height * cells.length;
  const parts = [];
  function block(box, ninths, ...children) {
    parts.push(shape("rect", { ...box, class: "block" }));
    const opacity = ninths ? 0.25 + (0.75 * ninths) / DARKEST : 0;
    parts.push(shape("rect", { ...box, class: "wrong", "fill-opacity": opacity }, ...children));
  }
  cells.forEach((digits, row) => {
    const width = WIDTH / digits.length;
    const band = rows > 1 ? `row ${span(row, cells.length, rows)}, ` : "";
    [...digits].map(Number).forEach((ninths, column) => {
      const place = `${band}${across} ${span(column, digits.length, columns)}`;
      const title = shape("title", {}, `${place}: ${ninths ? `up to ${Math.round((100 * ninths) / DARKEST)}%` : "none"} wrong`);
      block({ x: LEFT + column * width, y: TOP + row * height, width: width - 1, height: height - 1 }, ninths, title);
    });
  });
  if (rows > 1) parts.push(label(LEFT - 4, TOP + 10, "row 0", "end"), label(LEFT - 4, bottom - 3, rows - 1, "end"));
  parts.push(label(LEFT, bottom + 11, `${across} 0`, "start"));
  if (columns > 1) parts.push(label(LEFT + WIDTH, bottom + 11, columns - 1, "end"));
  for (const [x, ninths, words] of [[LEFT, 0, "right"], [LEFT + 56, 2, "some wrong"], [LEFT + 150, DARKEST, "mostly wrong"]]) {
    block({ x, y: bottom + 19, width: 10, height: 10 }, ninths);
    parts.push(label(x + 14, bottom + 28, words, "start"));
  }
  const caption = `Where ${where.output} is wrong (shape ${where.shape.join(" × ")})`;
  return [element("figcaption", {}, caption), picture(LEFT + WIDTH + 2, bottom + 32, caption, parts)];
}

// Cases by the share of the tolerance that they used. The last bin is beyond the bound.
function histogram(counts, binNames) {
  const LEFT = 16, STEP = 33, BASE = 92, TALLEST = 76;
  const right = LEFT + STEP * counts.length;
  const parts = counts.flatMap((count, bin) => {
    const x = LEFT + bin * STEP;
    const height = count ? Math.max(2, (TALLEST * count) / Math.max(...counts)) : 0;
    const kind = bin === counts.length - 1 ? "wrong" : "right";
    return [
      shape("rect", { x: x + 3, y: BASE - height, width: STEP - 6, height, class: kind }),
      label(x + STEP / 2, BASE - height - 3, count || ""),
      label(x + STEP / 2, BASE + 12, binNames[bin]),
    ];
  });
  parts.push(shape("path", { d: `M${LEFT} ${BASE}H${right}`, class: "axis" }));
  parts.push(shape("path", { d: `M${right - STEP} 4V${BASE}`, class: "bound" }));
  parts.push(upright(9, BASE / 2, "cases"), label((LEFT + right) / 2, BASE + 26, "% of the tolerance used"));
  return picture(right, BASE + 30, counts.map((count, bin) => `${binNames[bin]}: ${count}`).join(", "), parts);
}
