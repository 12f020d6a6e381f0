// What is on the screen: cards of text, the maps, and the buttons and their keys.
// Text from the server is only ever set as text.

const GAP_PX = 6; // these two match study.css
const CAPTION_PX = 20;
const TYPO_MS = 1000; // digits that begin no option are forgotten after this

export const $ = (id) => document.getElementById(id);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const isPair = (kind) => kind.options.join() === "yes,no";

export function trouble(text) {
  Object.assign($("trouble"), { textContent: text, hidden: !text });
}

export function header({ rehearsal, scripted }, text, done = 0, total = 0) {
  const mark = rehearsal ? "Rehearsal" : "Automated";
  Object.assign($("rehearsal"), { textContent: `${mark}: not counted`, hidden: !rehearsal && !scripted });
  document.title = rehearsal ? "Rehearsal of the map study" : "Map study";
  $("count").textContent = text;
  Object.assign($("progress"), { hidden: !total, max: total || 1, value: done });
}

// A number is typed whole, so that 180 is never taken for the first option, or for 0.
let typed = { digits: "", at: 0 };

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const buttons = [...$($("card").hidden ? "options" : "actions").children];
  let key = event.key === " " ? "space" : event.key.toLowerCase();
  if (key === "backspace") typed.digits = "";
  if (/^\d$/.test(key) && !event.repeat) {
    const begun = buttons.some(({ dataset }) => dataset.key !== typed.digits && dataset.key.startsWith(typed.digits));
    const goesOn = begun || event.timeStamp - typed.at < TYPO_MS;
    typed = { digits: (goesOn ? typed.digits : "") + key, at: event.timeStamp };
    key = typed.digits;
  }
  const button = buttons.find((button) => button.dataset.key === key && !button.disabled);
  if (!button) return;
  event.preventDefault();
  if (!event.repeat) button.click();
});

function button(text, key = "") {
  const made = element("button", { textContent: text });
  made.dataset.key = key.toLowerCase();
  if (key && !text.split(" ").includes(key)) made.append(element("kbd", { textContent: key }));
  return made;
}

// The letter or number that each option starts with, if those tell the options apart.
function keysOf(options) {
  const keys = options.map((option) => option.match(/^(\d+|[a-z])/i)?.[0].toUpperCase() ?? "");
  const clash = keys.some((key, n) => keys.some((other, m) => n !== m && other.startsWith(key)));
  return clash ? [] : keys;
}

// Resolves to the index of the first of the buttons to be pressed.
export async function pressed(buttons) {
  for (const each of buttons) each.disabled = false;
  const index = await new Promise((resolve) =>
    buttons.forEach((each, index) => (each.onclick = () => resolve(index))),
  );
  for (const each of buttons) each.disabled = true;
  return index;
}

// Each action is [text, key]. The first stays off for as long as `obstacle` gives a reason.
export async function card(title, paragraphs, actions, obstacle = () => "") {
  $("title").textContent = title;
  $("text").replaceChildren(...paragraphs.filter(Boolean).map((textContent) => element("p", { textContent })));
  const buttons = actions.map((action) => button(...action));
  $("actions").replaceChildren(...buttons);
  $("card").hidden = false;
  $("card").parentElement.scrollTop = 0;
  const choice = pressed(buttons);
  const check = () => {
    const reason = obstacle();
    Object.assign($("small"), { textContent: reason, hidden: !reason });
    buttons[0].disabled = Boolean(reason);
    if (reason) $("small").scrollIntoView({ block: "nearest" });
  };
  check();
  addEventListener("resize", check);
  const index = await choice;
  removeEventListener("resize", check);
  return index;
}

// Lay a question out, behind any card. Gives the buttons of its options, which are off.
export function pose(kind) {
  const keys = keysOf(kind.options);
  const names = isPair(kind) ? ["Yes", "No"] : kind.options;
  const buttons = names.map((name, n) => Object.assign(button(name, keys[n]), { disabled: true }));
  Object.assign($("question"), { textContent: kind.prompt, className: "" });
  $("options").replaceChildren(...buttons);
  typed = { digits: "", at: 0 };
  tell("");
  return buttons;
}

// Text in place of the maps.
export function tell(textContent) {
  $("maps").style.gridTemplateColumns = "";
  $("maps").replaceChildren(element("p", { textContent }));
}

// The grid in which maps of this height for their width are largest while all fit the window.
function bestGrid(count, captioned, shape = 1, fullWidth = Infinity) {
  const room = $("maps").getBoundingClientRect();
  const grids = Array.from({ length: count }, (_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(count / columns);
    const width = Math.min(
      (room.width + GAP_PX) / columns - GAP_PX,
      ((room.height + GAP_PX) / rows - GAP_PX - (captioned ? CAPTION_PX : 0)) / shape,
      fullWidth,
    );
    return { columns, rows, width: Math.max(0, Math.floor(width)) };
  });
  return grids.sort((a, b) => b.width - a.width || a.rows - b.rows || a.columns - b.columns)[0];
}

// Why the window cannot show these kinds of question, or "" if it can.
export function tooSmall(kinds, leastPx) {
  const widths = kinds.map((kind) => {
    pose(kind);
    return bestGrid(kind.maps, !isPair(kind)).width;
  });
  const width = Math.min(...widths);
  return width >= leastPx ? "" :
    `This window is too small: the maps would be ${width} pixels wide, and need ${leastPx}. ` +
    "Enlarge it, or use a tablet or a computer.";
}

// Gives the maps' width in pixels, or null if none are up.
export function fit() {
  const images = [...$("maps").querySelectorAll("img")];
  if (!images.length) return null;
  const { columns, width } = bestGrid(
    images.length,
    $("maps").querySelector("figcaption"),
    Math.max(...images.map((image) => image.naturalHeight / image.naturalWidth)),
    Math.max(...images.map((image) => image.naturalWidth)),
  );
  $("maps").style.gridTemplateColumns = `repeat(${columns}, ${width}px)`;
  return width;
}
addEventListener("resize", fit);

// The maps, decoded, so that they appear in one frame.
export function figuresOf(kind, sources) {
  // Where the options are maps, they follow the map that the question is about.
  const captions = ["First map", ...(sources.length === kind.options.length + 1 ? kind.options : ["Second map"])];
  return Promise.all(sources.map(async (src, index) => {
    const figure = element("figure");
    const image = element("img", { src, alt: `Map ${index + 1}`, draggable: false });
    await image.decode();
    if (!isPair(kind)) figure.append(element("figcaption", { textContent: captions[index] ?? image.alt }));
    figure.append(image);
    return figure;
  }));
}

// The right answer, with the maps in view for as long as the participant likes.
export async function explain(figures, lead, className, { truth, why }) {
  Object.assign($("question"), { textContent: `${lead} ${why}`, className });
  for (const figure of figures) figure.classList.toggle("right", figure.textContent === truth);
  const next = button("Continue", "Space");
  $("options").replaceChildren(next);
  $("maps").replaceChildren(...figures);
  $("card").hidden = true;
  fit();
  await pressed([next]);
  tell("");
}
