"use strict";
const byId = id => document.getElementById(id);
const all = selector => [...document.querySelectorAll(selector)];
const embedded = id => JSON.parse(byId(id).textContent);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

// Strings among the children become text, never markup.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function badge(state, href) {
  const className = `badge ${state.replace(" ", "-")}`;
  return href ? element("a", { className, href }, state) : element("span", { className }, state);
}

function tableHead(heads) {
  return element("thead", {}, element("tr", {}, ...heads.map(head => element("th", { scope: "col" }, head))));
}

async function copy(button) {
  const code = button.previousElementSibling;
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = "Copied";
  } catch {
    // A page that is served over plain HTTP has no clipboard.
    getSelection().selectAllChildren(code);
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  }
  setTimeout(() => (button.textContent = "Copy"), 1500);
}

document.addEventListener("click", event => event.target.matches(".copy") && copy(event.target));
