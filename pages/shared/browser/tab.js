// The browser's half of tab.py. It adds a note to each input that Streamlit sends, knows whether
// the server has heard the latest, and keeps the tab's memory. shell.js follows in the same block.
const tab = { sent: 0, reconnections: 0, onSend: () => {} };

// Memory, in sessionStorage: it lasts through a reload and a restart, and each tab has its own.
const MEMORY = "tabletop-odds.tab";
const memory = { pages: {}, kept: {} };
try {
  Object.assign(memory, JSON.parse(sessionStorage.getItem(MEMORY)));
} catch {} // Where storage is blocked, the memory lasts until a reload.

const stamp = () => document.querySelector("[data-heard]")?.dataset;
tab.queryOf = (path) => memory.pages[path] ?? "";
tab.remember = ({ pathname, search } = location) => {
  if (!new URLSearchParams(search).has("menu")) memory.pages[pathname] = search;
  Object.assign(memory.kept, JSON.parse(stamp()?.kept ?? "{}"));
  try {
    sessionStorage.setItem(MEMORY, JSON.stringify(memory));
  } catch {}
};
addEventListener("pagehide", () => tab.remember());

const app = () => document.querySelector("[data-testid=stApp]").dataset;
tab.isConnected = () => app().testConnectionState === "CONNECTED";
tab.isHeard = () => Number(stamp()?.heard ?? 0) >= tab.sent;
tab.isDrawn = () => tab.isHeard() && app().testScriptState === "notRunning";

// For each widget's key, the number of the first note after the visitor last worked it.
const edits = new Map();
const MOST_EDITS = 40;
const BOX = "textarea, input:is([type=text], [type=number])";
let latestKey;
for (const kind of ["pointerdown", "click", "keydown", "input"]) {
  const note = ({ target, key, type }) => {
    // A list of options opens outside the page, and belongs to the widget that was touched last.
    if (target.closest?.("[data-testid=stMain]")) {
      latestKey = target.closest(".stElementContainer")?.className.match(/st-key-(\S+)/)?.[1];
    } else if (!target.closest?.("[role=listbox]")) return;
    const isBox = target.matches(BOX);
    const isOnlyFocus = key === "Tab" || (isBox && type !== "input" && type !== "keydown");
    if (!latestKey || isOnlyFocus) return;
    edits.delete(latestKey);
    edits.set(latestKey, tab.sent + 1);
    if (edits.size > MOST_EDITS) edits.delete(edits.keys().next().value);
  };
  addEventListener(kind, note, true);
}

// Protocol buffers, as far as a note needs them. Two encoded messages, joined, decode as one with
// the fields of both. The numbers are from Streamlit's BackMsg.proto and ClientState.proto.
const RERUN_SCRIPT = 11, FRAGMENT_ID = 5, CACHED_MESSAGE_HASHES = 7, IS_HISTORY_NAVIGATION = 9;
const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >>> 7)]);
const field = (number, bytes) => [number * 8 + 2, ...varint(bytes.length), ...bytes];
const fieldsOf = (bytes) => {
  const fields = {};
  let at = 0;
  const next = () => (bytes[at] < 128 ? bytes[at++] : (bytes[at++] & 127) + 128 * next());
  while (at < bytes.length) {
    const [tag, value] = [next(), next()];
    fields[tag >> 3] = tag & 7 ? bytes.subarray(at, (at += value)) : value;
  }
  return fields;
};

let lastSocket;
let isNewConnection = false;
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (message) {
  const rerun = this.url.endsWith("/_stcore/stream") && fieldsOf(message)[RERUN_SCRIPT];
  const asked = rerun && fieldsOf(rerun);
  // A fragment runs without the shell, which would never say that it had heard.
  if (!asked || asked[FRAGMENT_ID]?.length) return send.call(this, message);
  const note = { is_behind: !tab.isDrawn(), number: ++tab.sent, edits: Object.fromEntries(edits) };
  if (asked[IS_HISTORY_NAVIGATION] || this !== lastSocket) {
    tab.remember();
    Object.assign(note, memory);
  }
  [lastSocket, isNewConnection] = [this, false];
  tab.onSend(Boolean(asked[IS_HISTORY_NAVIGATION]));
  const text = new TextEncoder().encode(`note:${JSON.stringify(note)}`);
  const added = field(RERUN_SCRIPT, field(CACHED_MESSAGE_HASHES, text));
  send.call(this, new Uint8Array([...message, ...added]));
};

// Streamlit runs nothing on reconnecting, so a new session would know nothing of what is on the
// screen. R is its key for a rerun. A hidden tab waits, so that a restart does not wake them all.
const wake = () => {
  if (!isNewConnection || !tab.isConnected() || document.hidden) return;
  for (const kind of ["keydown", "keyup"]) {
    document.body.dispatchEvent(new KeyboardEvent(kind, { key: "r", bubbles: true }));
  }
};
new MutationObserver(() => {
  isNewConnection ||= !tab.isConnected();
  tab.reconnections += tab.isConnected();
  setTimeout(wake);
}).observe(document.querySelector("[data-testid=stApp]"), {
  attributeFilter: ["data-test-connection-state"],
});
document.addEventListener("visibilitychange", wake);
