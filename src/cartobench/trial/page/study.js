// The course of a sitting: talking to the server, timing the maps, and surviving reloads.

import { $, card, explain, figuresOf, fit, header, pose, pressed, tell, tooSmall, trouble } from "./screen.js";

const PAUSE_MS = 400; // blank screen before the maps
const RETRY_MS = 1000;
const PATIENCE_MS = 4000; // after a longer wait, nobody can be assumed to be watching
const TALLY_MS = 250;
const SHOW = ["Show the maps", "Space"];
const ROLES = { example: "Example", practice: "Practice", scored: "Trial" };

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const frame = () => new Promise(requestAnimationFrame); // waits while the tab is hidden
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const place = (state) => `${ROLES[state.role]} ${state.number} of ${state.total}`;

class Refusal extends Error {}

// When the participant last pressed something; 0 once an outage or a hidden tab has intervened.
let activeAt = 0;
const isWatching = () => activeAt > 0 && performance.now() - activeAt < PATIENCE_MS;
addEventListener("click", () => (activeAt = performance.now()), true);
document.addEventListener("visibilitychange", () => (activeAt = 0));

// Every request is safe to repeat, so a lost connection is simply waited out.
// Gives null if the sitting has moved on in another tab.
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
    activeAt = 0;
    trouble("The server is not answering. Nothing is lost; this page keeps trying.");
    await sleep(RETRY_MS);
  }
}

const about = ({ participant, position }, more) => ({ participant, position, ...more });

// What this browser knows of a trial, kept so that a reload loses none of it. In turn: the
// `ticket` for maps not yet drawn, their `viewing`, and the `reply`.
function notesOn({ participant, position }) {
  const key = `${location.pathname} ${participant} ${position}`;
  return {
    read: () => JSON.parse(localStorage.getItem(key)) ?? {},
    write: (value) => localStorage.setItem(key, JSON.stringify(value)),
    clear: () => localStorage.removeItem(key),
  };
}

async function welcome(state) {
  const { task, trials, practice_trials, exposure_s, positive_share, early_answers } = state.procedure;
  const pairs = task === "pairs";
  const odds = positive_share === 0.5 ? "Either is equally likely." : "";
  header(state, "Map study");
  await card(pairs ? "Do two maps show the same location?" : "Questions about maps", [
    state.rehearsal && "This is a rehearsal. It runs like the real study, but no answer counts.",
    pairs
      ? `You will see two maps in different styles. They show either the same location or two different ones. ${odds} Shores, rivers, lines and names can help.`
      : `You will read a question, then see the maps that it is about. Each kind is explained first, with an example: ${state.kinds.map((kind) => kind.title.toLowerCase()).join(", ")}.`,
    `The maps disappear after ${counted(exposure_s, "second")} and do not come back. ` +
      (early_answers ? "Answer as soon as you know, " : "Then answer ") +
      `with the buttons or ${pairs ? "the Y and N keys" : "by typing the letter or number"}. If unsure, guess.`,
    (practice_trials ? `You get ${counted(practice_trials, "practice trial")} with feedback. ` : "") +
      `The study has ${counted(trials, "scored trial")}, and you see your result at the end. ` +
      "Use a large window and stay on this tab.",
    "Your answers and their timing are stored under a number, with no name or address. You may stop at any time.",
  ], [["Start", "Space"]], () => tooSmall(state.kinds, state.min_map_px));
  const started = await api("start", { scripted: navigator.webdriver === true });
  if (started && (await api("state")).stage === "welcome") {
    throw new Refusal("The study needs a cookie to tell participants apart. Allow cookies, then reload.");
  }
  return started;
}

// Whoever opens the link may not be the person who began. Gives null to start anew.
async function offerToContinue(state) {
  header(state, "Map study");
  const choice = await card("A sitting is under way in this browser", [
    `Participant ${state.participant} stopped at ${place(state).toLowerCase()}. Continue only if that is you.`,
    "If you start anew, that sitting ends, and its answers so far are kept.",
  ], [["Continue"], ["Start as a new participant"]]);
  if (choice === 0) return state;
  await api("leave", { participant: state.participant });
  return null;
}

// Wait for the participant, and for a window that is large enough.
function ready(state, title, lines) {
  return card(title, lines, [SHOW], () => tooSmall([state], state.min_map_px));
}

// Keep the maps up until their time ends or `early` settles. Hidden time is not exposure.
async function expose(figures, seconds, early, viewing, save) {
  $("maps").replaceChildren(...figures);
  viewing.image_width_px = fit();
  await frame(); // the frame before this one painted them
  let since = performance.now();
  const tally = () => {
    const now = performance.now();
    if (since !== null) viewing.exposure_ms += now - since;
    viewing.image_width_px = Math.min(viewing.image_width_px, fit() ?? Infinity);
    since = document.hidden ? null : now;
    save();
  };
  const watching = new AbortController();
  document.addEventListener("visibilitychange", tally, watching);
  addEventListener("pagehide", tally, watching);
  const timer = setInterval(tally, TALLY_MS);
  await Promise.race([sleep(seconds * 1000), early()]);
  tell("");
  if (!document.hidden) await Promise.race([frame(), sleep(100)]);
  tally();
  clearInterval(timer);
  watching.abort();
}

// Show the maps, if there are any left to show, and take the answer.
async function observe(state, figures, notes) {
  const { exposure_s, early_answers } = state.procedure;
  const buttons = pose(state);
  $("card").hidden = true;
  const viewing = figures
    ? { exposure_ms: 0, tab_hidden: false, reloaded: false }
    : { ...notes.read().viewing, reloaded: true };
  const save = () => notes.write({ viewing });
  // Leaving the page hides it too, just after `pagehide`; that is a reload, not a hidden tab.
  const watching = new AbortController();
  addEventListener("pagehide", () => watching.abort(), watching);
  document.addEventListener("visibilitychange", () => {
    viewing.tab_hidden ||= document.hidden;
    save();
  }, watching);

  let choice;
  const open = () => {
    const openedAt = performance.now();
    return (choice ??= pressed(buttons).then((index) => [index, performance.now() - openedAt]));
  };
  if (figures) {
    save();
    await expose(figures, exposure_s, early_answers ? open : () => new Promise(() => {}), viewing, save);
  }
  tell(figures ? "What is your answer?" : "Maps are shown only once. Answer from what you saw.");
  const [index, waited] = await open();
  watching.abort();
  tell("");
  viewing.response_ms = figures ? waited : null;
  return { reply: state.options[index], viewing };
}

// Fetch the maps, and hold them until the participant is watching. Null if another tab has them.
async function prepare(state, notes) {
  const name = place(state);
  const lines = [
    state.role === "scored" && state.number === 1 && "From here on, trials are scored and there is no feedback.",
    state.role === "example" && state.how,
    state.role === "practice" && state.title && "Now try one yourself.",
    state.role !== "example" && state.title && state.question,
  ].filter(Boolean);
  if (lines.length || !isWatching() || tooSmall([state], state.min_map_px)) {
    await ready(state, state.title || name, lines);
  }
  pose(state);
  $("card").hidden = true;
  const { ticket = crypto.getRandomValues(new Uint32Array(4)).join("-"), ...others } = notes.read();
  notes.write({ ticket });
  const [sent] = await Promise.all([api("show", about(state, { ticket })), sleep(PAUSE_MS)]);
  if (!sent) {
    notes.write(others);
    return null;
  }
  const figures = await figuresOf(state, sent.images);
  await frame();
  if (!isWatching() || tooSmall([state], state.min_map_px)) {
    await ready(state, name, ["Thank you for waiting. The maps are ready."]);
  }
  return notes.read().ticket === ticket ? { ...sent, figures } : null;
}

// Gives the next state, or null if this tab is behind.
async function trial(state) {
  const notes = notesOn(state);
  header(state, place(state), state.number - 1, state.total);
  const spent = state.role === "scored" && state.shown && !notes.read().ticket;
  const shown = spent ? {} : await prepare(state, notes);
  if (!shown) return null;
  let answer = { reply: "", viewing: {} };
  if (state.role === "example") {
    await explain(shown.figures, state.prompt, "", shown);
  } else if (spent && !notes.read().viewing?.exposure_ms) {
    await card(place(state), ["These maps did not reach the screen, so this trial is not scored."], [["Go on", "Space"]]);
  } else {
    answer = await observe(state, shown.figures, notes);
  }
  const next = await send(state, answer);
  if (next && state.role === "practice") {
    const right = next.feedback.reply === next.feedback.truth;
    await explain(shown.figures, right ? "Correct." : "Not correct.", right ? "right" : "wrong", next.feedback);
  }
  return next;
}

async function send(state, { reply, viewing }) {
  notesOn(state).write({ reply, viewing });
  const next = await api("answer", about(state, { reply, viewing })); // replies once it is on disk
  notesOn(state).clear();
  return next;
}

async function finish(state) {
  const { correct, total, participant, scripted } = state;
  header(state, "Finished", 1, 1);
  await card(total ? `${correct} of ${total} correct (${Math.round((100 * correct) / total)}%)` : "Finished", [
    scripted
      ? "This was a rehearsal or an automated browser, so it is left out of all results."
      : `Thank you. Your answers are saved as participant ${participant}, and you can close this tab.`,
  ], [["Start as the next participant"]]);
  await api("leave", { participant });
  return null;
}

// Ask the server where this browser stands, after sending any answer that never reached it.
async function arrive() {
  let state = await api("state");
  if (state.stage === "trial" && state.shown && "reply" in notesOn(state).read()) {
    state = (await send(state, notesOn(state).read())) ?? (await api("state"));
  }
  return state.stage === "trial" ? offerToContinue(state) : state;
}

async function main() {
  const stages = { welcome, trial, done: finish };
  for (let state = null; ; ) state = state ? await stages[state.stage](state) : await arrive();
}

// A page restored by the back button would hold maps that were already shown.
addEventListener("pagehide", () => tell(""));
addEventListener("pageshow", (event) => event.persisted && location.reload());
main().catch((error) => trouble(error.message));
