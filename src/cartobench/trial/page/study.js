// The participant's side of the study. Text from the server is only ever set as text.

const PAUSE_MS = 400; // blank screen before the maps
const RETRY_MS = 1000;
const GAP_PX = 8; // these two match study.css
const CAPTION_PX = 24;

const $ = (id) => document.getElementById(id);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const frame = () => new Promise(requestAnimationFrame); // waits while the tab is hidden
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

class Refusal extends Error {}

function trouble(text) {
  $("trouble").textContent = text;
  $("trouble").hidden = !text;
}

// Every request is safe to repeat, so a lost connection is simply waited out.
async function api(name, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" } };
  for (;;) {
    try {
      const response = await fetch(`api/${name}`, body && { ...post, body: JSON.stringify(body) });
      const reply = await response.json();
      if (response.status < 500) {
        trouble("");
        if (response.ok || response.status === 409) return response.ok ? reply : null;
        throw new Refusal(reply.error);
      }
    } catch (error) {
      if (error instanceof Refusal) throw error;
    }
    trouble("The server is not answering. Nothing is lost; this page keeps trying.");
    await sleep(RETRY_MS);
  }
}

// What this browser knows of the current trial, kept so that a reload loses none of it.
function notes(storage, state) {
  const key = `${location.pathname} ${state.participant} ${state.position}`;
  return {
    read: () => JSON.parse(storage.getItem(key)),
    write: (value) => storage.setItem(key, JSON.stringify(value)),
    clear: () => storage.removeItem(key),
  };
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key === " " ? "space" : event.key.toLowerCase();
  const button = [...document.querySelectorAll("button:enabled")].find(
    (button) => button.dataset.key === key && !button.closest("[hidden]"),
  );
  if (!button) return;
  event.preventDefault();
  if (!event.repeat) button.click();
});

function label(button, text, key) {
  button.replaceChildren(text);
  button.dataset.key = key?.toLowerCase() ?? "";
  if (key) button.append(element("kbd", { textContent: key }));
  return button;
}

function screen(name) {
  for (const id of ["card", "trial"]) $(id).hidden = id !== name;
}

async function card(title, paragraphs, action, key = "Space") {
  $("title").textContent = title;
  $("text").replaceChildren(...paragraphs.map((textContent) => element("p", { textContent })));
  label($("go"), action, key).disabled = false;
  screen("card");
  await new Promise((resolve) => ($("go").onclick = resolve));
  $("go").disabled = true;
}

function welcome({ task, trials, practice_trials, exposure_s, positive_share, early_answers }) {
  const pairs = task === "pairs";
  const odds = positive_share === 0.5 ? "Either is equally likely." : "";
  return card(pairs ? "Do two maps show the same location?" : "Questions about maps", [
    pairs
      ? `You will see two maps in different styles. They show either the same location or two different ones. ${odds} Shores, rivers, lines and names can help.`
      : "You will read a question, then see the maps that it is about.",
    `The maps disappear after ${counted(exposure_s, "second")} and do not come back. ` +
      (early_answers ? "Answer as soon as you know, " : "Then answer ") +
      `with the buttons or ${pairs ? "the Y and N keys" : "the keys shown on them"}. If unsure, guess.`,
    (practice_trials ? `First you get ${counted(practice_trials, "practice trial")} with feedback. ` : "") +
      `The study has ${counted(trials, "scored trial")}, and you see your result at the end. ` +
      "Use a large window and stay on this tab.",
    "Your answers and their timing are stored under a number, with no name or address. You may stop at any time.",
  ], "Start");
}

// Choose the grid in which the maps are largest while all of them fit the window.
function fit() {
  const images = [...$("maps").querySelectorAll("img")];
  if (!images.length) return 0;
  const shape = Math.max(...images.map((image) => image.naturalHeight / image.naturalWidth));
  const caption = $("maps").querySelector("figcaption") ? CAPTION_PX : 0;
  const [best] = images
    .map((_, index) => {
      const columns = index + 1;
      const rows = Math.ceil(images.length / columns);
      const width = Math.min(
        $("maps").clientWidth / columns - GAP_PX,
        ($("maps").clientHeight / rows - GAP_PX - caption) / shape,
        Math.max(...images.map((image) => image.naturalWidth)),
      );
      return { columns, rows, width: Math.max(0, Math.floor(width)) };
    })
    .sort((a, b) => b.width - a.width || a.rows - b.rows || a.columns - b.columns);
  $("maps").style.gridTemplateColumns = `repeat(${best.columns}, ${best.width}px)`;
  return best.width;
}
addEventListener("resize", fit);

// The decoded maps, or null if they were shown before. The ticket is good until they are drawn.
async function fetchMaps(state, ticket) {
  if (state.shown && !ticket.read()) return null;
  ticket.write(ticket.read() ?? crypto.getRandomValues(new Uint32Array(4)).join("-"));
  const reply = await api("show", { position: state.position, ticket: ticket.read() });
  if (!reply) return null;
  // Where the options are maps, they follow the map that the question is about.
  const captions = reply.images.length === state.options.length + 1
    ? ["First map", ...state.options]
    : ["First map", "Second map"];
  const figures = reply.images.map(async (src, index) => {
    const figure = element("figure");
    const image = element("img", { src, alt: `Map ${index + 1}`, draggable: false });
    await image.decode();
    if (state.procedure.task !== "pairs") {
      figure.append(element("figcaption", { textContent: captions[index] ?? image.alt }));
    }
    figure.append(image);
    return figure;
  });
  return Promise.all(figures);
}

// Keep the maps up until their time ends or `answered` settles. Hidden time is not exposure.
async function expose(figures, seconds, answered, viewing, save) {
  $("maps").replaceChildren(...figures);
  viewing.image_width_px = fit();
  await frame(); // the frame before this one painted them
  const start = performance.now();
  let since = start;
  const tally = () => {
    const now = performance.now();
    if (since !== null) viewing.exposure_ms += now - since;
    since = document.hidden ? null : now;
    save();
  };
  const watching = new AbortController();
  document.addEventListener("visibilitychange", tally, watching);
  addEventListener("pagehide", tally, watching);
  await Promise.race([sleep(seconds * 1000), answered(start)]);
  $("maps").replaceChildren();
  if (!document.hidden) await Promise.race([frame(), sleep(100)]);
  tally();
  watching.abort();
}

async function observe(state, kept) {
  const { exposure_s, early_answers, task } = state.procedure;
  const lettered = state.options.every((option) => /^[A-Z]$/.test(option));
  const buttons = state.options.map((option, index) => {
    const button = element("button", { disabled: true });
    if (task === "pairs") return label(button, capital(option), capital(option)[0]);
    return label(button, option, lettered ? option : index < 9 ? `${index + 1}` : null);
  });
  const enable = (on) => buttons.forEach((button) => (button.disabled = !on));
  let openedAt = null;
  const choice = new Promise((resolve) =>
    buttons.forEach((button, index) => {
      button.onclick = () => resolve({ reply: state.options[index], at: performance.now() });
    }),
  );
  $("question").textContent = state.question;
  $("hint").textContent = "";
  $("options").replaceChildren(...buttons);
  screen("trial");

  const ticket = notes(sessionStorage, state);
  const [figures] = await Promise.all([fetchMaps(state, ticket), sleep(PAUSE_MS)]);
  await frame();
  ticket.clear();
  const viewing = figures
    ? { exposure_ms: 0, tab_hidden: false, reloaded: false }
    : { ...kept.read()?.viewing, reloaded: true };
  const save = () => kept.write({ viewing });
  // Leaving the page hides it too, just after `pagehide`; that is a reload, not a hidden tab.
  const watching = new AbortController();
  addEventListener("pagehide", () => watching.abort(), watching);
  document.addEventListener("visibilitychange", () => {
    viewing.tab_hidden ||= document.hidden;
    save();
  }, watching);

  if (figures) {
    $("hint").textContent = early_answers ? "Answer when you know." : "Look closely.";
    await expose(figures, exposure_s, (start) => {
      if (!early_answers) return new Promise(() => {});
      openedAt = start;
      enable(true);
      return choice;
    }, viewing, save);
    openedAt ??= performance.now();
  }
  $("maps").replaceChildren(element("p", {
    textContent: figures ? "What is your answer?" : "Maps are shown only once. Answer from what you saw.",
  }));
  $("maps").style.gridTemplateColumns = "";
  $("hint").textContent = "";
  enable(true);
  const { reply, at } = await choice;
  enable(false);
  watching.abort();
  $("maps").replaceChildren();
  viewing.response_ms = openedAt === null ? null : at - openedAt;
  return { position: state.position, reply, viewing };
}

function showProgress(text, done, total) {
  $("count").textContent = text;
  Object.assign($("progress"), { hidden: !total, max: total || 1, value: done });
}

async function trial(state, paused) {
  const kept = notes(localStorage, state);
  const name = `${state.practice ? "Practice" : "Trial"} ${state.number} of ${state.total}`;
  showProgress(name, state.number - 1, state.total);
  if (!state.shown) {
    kept.clear();
    const firstScored = !state.practice && state.number === 1;
    const lines = firstScored ? ["From here on, answers count and there is no feedback."] : [];
    if (state.procedure.task !== "pairs") lines.push(state.question);
    if (paused || lines.length) await card(name, lines, "Show the maps");
  }
  const answer = kept.read()?.reply ? kept.read() : await observe(state, kept);
  kept.write(answer);
  const next = await api("answer", answer); // the server replies once the answer is on disk
  kept.clear();
  if (next?.feedback) {
    const { truth, reply } = next.feedback;
    const meaning = { yes: "The maps showed the same location.", no: "The maps showed different locations." };
    const told = state.procedure.task === "pairs" ? meaning[truth] : `The answer was: ${truth}`;
    await card(reply === truth ? "Correct" : "Not correct", [told], "Continue");
  }
  return next ?? api("state");
}

async function finish({ correct, total, participant, scripted }) {
  showProgress("Finished", total, total);
  await card(`${correct} of ${total} correct (${Math.round((100 * correct) / total)}%)`, [
    `Thank you. Your answers are saved as participant ${participant}, and you can close this tab.`,
    ...(scripted ? ["This was a rehearsal or an automated browser, so it is left out of all results."] : []),
  ], "Hand over to the next participant", null);
  await api("leave", {});
}

async function main() {
  let state = await api("state");
  let paused = true; // after a reload, the maps wait for the participant
  for (;;) {
    if (state.stage === "welcome") {
      showProgress("Map study", 0, 0);
      await welcome(state.procedure);
      state = await api("start", { scripted: navigator.webdriver === true });
    } else if (state.stage === "trial") {
      state = await trial(state, paused);
    } else {
      await finish(state);
      state = await api("state");
    }
    paused = false;
  }
}

// A page restored by the back button would hold maps that were already shown.
addEventListener("pagehide", () => $("maps").replaceChildren());
addEventListener("pageshow", (event) => event.persisted && location.reload());
main().catch((error) => trouble(error.message));
