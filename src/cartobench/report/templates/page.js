"use strict";
// Records reach the page only through textContent, so a reply can never become markup.
const PAGE_SIZE = 10;
const RECORDS = "#records?";
const OUTCOMES = ["wrong", "close", "unparseable", "cut_off", "declined", "missing", "correct", "skipped"];
const byId = (id) => document.getElementById(id);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const [thumbnails, systemNames] = ["thumbnails", "system-names"]
  .map((id) => new Map(Object.entries(JSON.parse(byId(id).textContent))));

// A picture comes from this file or from the project around it, whichever is there.
function picture(path, large = false) {
  const file = ["..", ...path.split("/").map(encodeURIComponent)].join("/");
  const sources = [thumbnails.get(path), file].filter(Boolean);
  if (large) sources.reverse();
  const image = make("img", { alt: path, loading: "lazy", src: sources.shift() });
  image.onerror = () => sources.length
    ? (image.src = sources.shift())
    : image.replaceWith(make("span", { className: "absent", textContent: "image not in this file", title: path }));
  return image;
}

for (const slot of document.querySelectorAll("[data-image]")) slot.replaceWith(picture(slot.dataset.image));
document.addEventListener("click", ({ target }) => {
  const dialog = byId("enlarged");
  if (target === dialog) dialog.close();
  if (dialog.open || !target.matches(".pictures:not([href]) img")) return;
  const images = [...target.parentElement.querySelectorAll("img")];
  dialog.querySelector(".pictures").replaceChildren(...images.map((image) => picture(image.alt, true)));
  dialog.showModal();
});

async function unpack() {
  const text = atob(byId("packed-records").textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

// Search ignores case and diacritics, so that "Eko" finds "Èkó".
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const address = (query) => RECORDS + new URLSearchParams(query);

function named(column, value) {
  if (column === "system") return systemNames.get(value) ?? "a system that this run lacks";
  if (column === "outcome" && value === "unparseable") return "unreadable";
  return ["outcome", "category"].includes(column) ? value.replaceAll("_", " ") : value;
}

class Records {
  constructor(columns) {
    this.columns = columns;
    const pictured = columns.images.values.map((images) => images.split("|").every((path) => !path || thumbnails.has(path)));
    const ranks = columns.outcome.values.map((outcome) => OUTCOMES.indexOf(outcome));
    const rank = (row) => 2 * ranks[columns.outcome.codes[row]] + !pictured[columns.images.codes[row]];
    this.ordered = [...columns.item.codes.keys()].sort((a, b) => rank(a) - rank(b));
  }

  value(column, row) {
    return this.columns[column].values[this.columns[column].codes[row]];
  }

  // The rows that have, in each column that the query names, one of its values.
  matching(query) {
    let rows = this.ordered;
    for (const name of new Set(query.keys())) {
      if (!Object.hasOwn(this.columns, name)) continue;
      const { codes, values } = this.columns[name];
      const wanted = new Set(query.getAll(name).map((value) => values.indexOf(value)));
      rows = rows.filter((row) => wanted.has(codes[row]));
      if (name === "system" && query.has("paired")) rows = this.paired(rows, wanted.size);
    }
    return query.get("text") ? rows.filter(this.containing(fold(query.get("text").trim()))) : rows;
  }

  // The rows of the items that all of the systems met, side by side.
  paired(rows, systems) {
    const items = Map.groupBy(rows, (row) => this.value("base_item", row) || this.value("item", row));
    const shared = (group) => new Set(group.map((row) => this.value("system", row))).size === systems;
    return [...items.values()].filter(shared).flat();
  }

  containing(text) {
    const searched = ["item", "question", "reply"].map((name) => {
      const column = this.columns[name];
      column.folded ??= column.values.map(fold);
      return [column.codes, column.folded.map((one) => one.includes(text))];
    });
    return (row) => searched.some(([codes, hits]) => hits[codes[row]]);
  }
}

function card(records, row) {
  const node = byId("record").content.cloneNode(true);
  for (const slot of node.querySelectorAll("[data-field]")) {
    slot.textContent = named(slot.dataset.field, records.value(slot.dataset.field, row));
    if (slot.matches("dd:empty")) slot.parentElement.remove();
  }
  const grade = node.querySelector(".grade");
  grade.dataset.outcome = records.value("outcome", row);
  if (records.value("status", row) === "truncated" && grade.dataset.outcome !== "cut_off") grade.append(", though cut off");
  node.querySelector("a").href = address({ item: records.value("item", row) });
  node.querySelector(".pictures").append(...records.value("images", row).split("|").filter(Boolean).map((path) => picture(path)));
  return node;
}

// The address holds the whole state of the browser, so Back, reload and a copied link all work.
function browse(records) {
  const form = byId("filters");
  const selects = [...form.querySelectorAll("select")];
  let query = new URLSearchParams();

  function show() {
    const rows = records.matching(query);
    const pages = Math.ceil(rows.length / PAGE_SIZE);
    const page = Math.max(1, Math.min(parseInt(query.get("page")) || 1, pages));
    const shown = rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
    const start = (page - 1) * PAGE_SIZE;
    byId("cards").replaceChildren(...shown.map((row) => card(records, row)));
    byId("count").value = rows.length ? `${start + 1} to ${start + shown.length} of ${rows.length.toLocaleString("en")}` : "No record matches";
    for (const [id, to] of [["previous", page - 1], ["next", page + 1]]) {
      byId(id).disabled = to < 1 || to > pages;
      byId(id).onclick = () => go("page", to);
    }
    for (const select of selects) select.value = query.getAll(select.name).length === 1 ? query.get(select.name) : "";
    form.elements.text.value = query.get("text") ?? "";
    const chosen = [...new Set(query.keys())].filter((name) => Object.hasOwn(records.columns, name))
      .map((name) => `${name.replaceAll("_", " ")}: ${query.getAll(name).map((value) => named(name, value)).join(" or ")}`);
    byId("chosen").textContent = [...chosen, ...(query.has("paired") ? ["items that both met"] : [])].join("; ");
  }

  function go(name, value) {
    query.delete("page");
    if (name === "system") query.delete("paired");
    value ? query.set(name, value) : query.delete(name);
    history[name === "text" ? "replaceState" : "pushState"](null, "", address(query));
    show();
  }

  function follow() {
    if (!location.hash.startsWith(RECORDS)) return;
    query = new URLSearchParams(location.hash.slice(RECORDS.length));
    show();
    byId("records").scrollIntoView();
  }

  for (const select of selects) {
    const options = records.columns[select.name].values.filter(Boolean).map((value) => new Option(named(select.name, value), value));
    select.append(new Option("All", ""), ...options.sort((a, b) => a.text.localeCompare(b.text)));
    select.parentElement.hidden = !options.length;
  }
  form.oninput = ({ target }) => go(target.name, target.value);
  form.onsubmit = (event) => event.preventDefault();
  addEventListener("hashchange", follow);
  // A link to the records that are open already changes no address.
  document.addEventListener("click", ({ target }) => target.closest("a")?.hash === location.hash && follow());
  show();
  follow();
}

function drawDots(records, map, system) {
  const spots = JSON.parse(map.dataset.spots);
  const cells = Map.groupBy(records.matching(new URLSearchParams({ system })), (row) => records.value("cell", row));
  cells.delete("");
  const most = Math.max(...[...cells.values()].map((rows) => rows.length));
  const dots = [...cells].sort(([, a], [, b]) => b.length - a.length).map(([cell, rows]) => {
    const score = rows.reduce((sum, row) => sum + ({ correct: 1, close: 0.5 }[records.value("outcome", row)] ?? 0), 0) / rows.length;
    const dot = make("a", { href: address({ system, cell }), title: `${Math.round(100 * score)}% of ${rows.length}` });
    Object.assign(dot.style, {
      left: `${100 * spots[cell][0]}%`,
      top: `${100 * spots[cell][1]}%`,
      width: `${1 + 1.1 * Math.sqrt(rows.length / most)}%`,
      background: `color-mix(in srgb, ${score < 0.5 ? "#c8501e" : "#0072b2"} ${Math.abs(200 * score - 100)}%, #f4efe2)`,
    });
    return dot;
  });
  map.replaceChildren(map.querySelector("img"), ...dots);
}

// The records are unpacked once the page is on screen.
addEventListener("load", () => setTimeout(async () => {
  const records = new Records(await unpack());
  for (const map of document.querySelectorAll(".map")) {
    const select = map.closest("figure").querySelector("select");
    (select.onchange = () => drawDots(records, map, select.value))();
  }
  browse(records);
}));
