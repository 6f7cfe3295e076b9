// Keeps a page in step with the journal. The pages work without it, but stand still.
"use strict";

const byId = id => document.getElementById(id);
const all = selector => Array.from(document.querySelectorAll(selector));

let pulse = null; // the feed's last message, and when it came
let source = null;
let watchdog = 0;

// timeLeft counts down from the last pulse, and never from its own last answer, so it cannot drift.
function timeLeft(name) {
  return Math.max(pulse[name] - (pulse.running ? performance.now() - pulse.at : 0), 0);
}

function tick() {
  if (!pulse) return;
  for (const element of all("[data-clock]")) {
    const seconds = Math.ceil(timeLeft(element.dataset.clock) / 1000);
    const text = Math.floor(seconds / 60) + ":" + String(seconds % 60).padStart(2, "0");
    if (element.textContent !== text) element.textContent = text;
  }
  document.dispatchEvent(new Event("tick"));
}

function connect() {
  if (source) source.close();
  expectPulse(8000);
  if (document.hidden && !document.querySelector(".room")) return; // a phone in a pocket needs no feed
  source = new EventSource("/feed");
  source.onmessage = message => {
    pulse = Object.assign(JSON.parse(message.data), { at: performance.now() });
    const wasOffline = !byId("offline").hidden;
    byId("offline").hidden = true;
    expectPulse(8000);
    tick();
    if (wasOffline || pulse.version !== byId("page").dataset.version) refresh();
  };
  source.onerror = () => {
    source.close();
    expectPulse(1000);
  };
}

// expectPulse also catches a connection that dies without a word, as Wi-Fi does.
function expectPulse(within) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    byId("offline").hidden = document.hidden;
    connect();
  }, within);
}

// patch makes old look like fresh, and keeps the focus, what is typed and what is unfolded.
function patch(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) return old.replaceWith(fresh);
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const chosen = old.nodeName === "SELECT" ? old.value : null;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const olds = Array.from(old.childNodes), freshes = Array.from(fresh.childNodes);
  freshes.forEach((node, i) => olds[i] ? patch(olds[i], node) : old.append(node));
  olds.slice(freshes.length).forEach(node => node.remove());
  if (chosen !== null) old.value = chosen; // the same player, though the list has shifted
}

let latest = 0; // of the requests for a page; an earlier one's answer is dropped
let posting = false;

async function load(address, options) {
  const mine = ++latest;
  const abort = new AbortController();
  setTimeout(() => abort.abort(), 10000);
  const response = await fetch(address, Object.assign({ signal: abort.signal }, options));
  const text = await response.text();
  if (mine !== latest) return;
  const fresh = new DOMParser().parseFromString(text, "text/html").getElementById("page");
  if (!fresh) throw new RangeError(text);
  const moved = response.ok && new URL(response.url).pathname !== location.pathname;
  if (response.ok) history[moved ? "pushState" : "replaceState"](null, "", response.url);
  if (moved) {
    byId("page").replaceWith(fresh);
    scrollTo(0, 0);
    document.querySelector("main").focus({ preventScroll: true });
  } else {
    patch(byId("page"), fresh);
  }
  filter();
  tick();
}

function refresh() {
  if (!posting) load(location.href).catch(() => {}); // the next pulse tries again
}

let lastPost = -Infinity;

document.addEventListener("submit", async event => {
  const form = event.target;
  if (form.method !== "post") return;
  event.preventDefault();
  // The second half of a double tap would land on whatever the first has put there.
  if (posting || performance.now() - lastPost < 400) return;
  posting = true;
  lastPost = performance.now();
  try {
    await load(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) });
    const atFault = document.querySelector("[aria-invalid]");
    if (atFault) atFault.focus();
    else if (!document.querySelector(".refused")) form.reset();
  } catch (error) {
    if (error instanceof RangeError) alert(error.message);
    else byId("offline").hidden = false;
  }
  posting = false;
  if (pulse && pulse.version !== byId("page").dataset.version) refresh();
});

document.addEventListener("click", event => {
  const link = event.target.closest("a[data-soft]");
  if (!link) return;
  event.preventDefault();
  history.replaceState(null, "", link.href);
  refresh();
});

function filter() {
  if (!byId("filter")) return;
  const fold = text => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase().trim();
  const rows = all("[data-name]"), wanted = fold(byId("filter").value);
  for (const row of rows) row.hidden = !fold(row.dataset.name).includes(wanted);
  byId("nobody").hidden = rows.some(row => !row.hidden);
}

document.addEventListener("input", filter);
document.addEventListener("visibilitychange", connect);
addEventListener("popstate", () => location.reload());
setInterval(tick, 200);
connect();
