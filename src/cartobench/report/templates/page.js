"use strict";
// Records reach the page only through textContent, so a reply can never become markup.
const PAGE_SIZE = 8;
const byId = (id) => document.getElementById(id);
const thumbnails = new Map(Object.entries(JSON.parse(byId("thumbnails").textContent)));
const projectRoot = byId("thumbnails").dataset.root;

function picture(path) {
  const absent = Object.assign(document.createElement("span"), {
    className: "absent", textContent: "image not in this file", title: path,
  });
  if (!thumbnails.has(path) && !projectRoot) return absent;
  const image = Object.assign(new Image(), { alt: path, title: path, loading: "lazy" });
  image.onerror = () => image.replaceWith(absent);
  image.src = thumbnails.get(path) ?? [projectRoot, ...path.split("/").map(encodeURIComponent)].join("/");
  return image;
}

for (const slot of document.querySelectorAll("[data-image]")) slot.replaceWith(picture(slot.dataset.image));

async function unpack() {
  const text = atob(byId("packed-records").textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

// Search ignores case and marks, so that "Eko" finds "Èkó".
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function browse(columns) {
  const form = byId("filters");
  const selects = [...form.querySelectorAll("select")];
  const value = (name, row) => columns[name].values[columns[name].codes[row]];
  const paths = (images) => images.split("|").filter(Boolean);
  const embedded = columns.images.values.map((images) => paths(images).every((path) => thumbnails.has(path)));
  const all = [...columns.item.codes.keys()];
  const ordered = [true, false].flatMap((first) => all.filter((row) => embedded[columns.images.codes[row]] === first));
  let rows = ordered;
  let start = 0;

  function card(row) {
    const node = byId("record").content.cloneNode(true);
    const probability = value("probability", row);
    const derived = {
      probability: probability < 0 ? "" : probability.toFixed(3),
      system: ["experiment", "model", "variant", "language", "source", "protocol"]
        .map((name) => value(name, row)).filter(Boolean).join(" · "),
    };
    for (const slot of node.querySelectorAll("[data-field]")) {
      slot.textContent = derived[slot.dataset.field] ?? value(slot.dataset.field, row);
      if (slot.matches("dd:empty")) slot.parentElement.remove();
    }
    node.querySelector(".grade").dataset.grade = value("grade", row);
    node.querySelector(".pictures").append(...paths(value("images", row)).map(picture));
    node.querySelector("button").onclick = () => {
      for (const select of selects) select.value = "";
      form.elements.text.value = value("item", row);
      filter();
      form.scrollIntoView();
    };
    return node;
  }

  function show(from) {
    start = from;
    const end = Math.min(start + PAGE_SIZE, rows.length);
    byId("records").replaceChildren(...rows.slice(start, end).map(card));
    byId("count").value = rows.length ? `${start + 1} to ${end} of ${rows.length.toLocaleString("en")}` : "No record matches";
    byId("previous").disabled = start === 0;
    byId("next").disabled = end === rows.length;
  }

  function matching(text) {
    const item = columns.item.values.indexOf(text);
    if (item >= 0) return (row) => columns.item.codes[row] === item;
    const wanted = fold(text);
    const searched = [columns.item, columns.question, columns.reply].map((column) => {
      column.folded ??= column.values.map(fold);
      return [column.codes, column.folded.map((one) => one.includes(wanted))];
    });
    return (row) => searched.some(([codes, hits]) => hits[codes[row]]);
  }

  function filter() {
    const text = form.elements.text.value.trim();
    rows = text ? ordered.filter(matching(text)) : ordered;
    for (const select of selects) { // each list offers only what the choices before it leave
      const { codes, values } = columns[select.name];
      const left = new Set(rows.map((row) => codes[row]));
      for (const option of [...select.options].slice(1)) option.hidden = !left.has(Number(option.value));
      const chosen = select.value === "" ? undefined : Number(select.value);
      if (values[chosen] !== undefined) rows = rows.filter((row) => codes[row] === chosen);
    }
    show(0);
  }

  for (const select of selects) {
    const options = columns[select.name].values.map((name, code) => new Option(name, code));
    select.append(...options.filter((option) => option.text).sort((a, b) => a.text.localeCompare(b.text)));
    select.parentElement.hidden = select.length === 1;
  }
  form.oninput = filter;
  form.onreset = () => setTimeout(filter);
  form.onsubmit = (event) => event.preventDefault();
  byId("previous").onclick = () => show(start - PAGE_SIZE);
  byId("next").onclick = () => show(start + PAGE_SIZE);
  show(0);
}

// The records are unpacked once the page is on screen.
addEventListener("load", () => setTimeout(() => unpack().then(browse)));
