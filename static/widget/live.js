// Keeps a run's screen up to date: over a socket, and by polling in case that misses something.

import { headers, isRunning, page, showPushed, toast, view, visitor } from "./screen.js";

const POLL_MS = { alone: 700, besideSocket: 4000 };
const RECONNECT_MS = { first: 500, longest: 15000 };
const GONE = 4404;

let socket, socketPath, pollTimer, reconnectTimer;
let reconnectMs = RECONNECT_MS.first;
let held = null; // what arrived while the user's own request was on its way

export function keepLive() {
  page.addEventListener("screen", sync);
  document.addEventListener("visibilitychange", sync);
  sync();
}

export function pauseLive() {
  held ??= [];
}

export function resumeLive() {
  const messages = held ?? [];
  held = null;
  for (const [path, html] of messages) deliver(path, html);
}

function deliver(path, html) {
  if (held) held.push([path, html]);
  else if (path === view().dataset.path) showPushed(html);
}

// A finished run is watched for changes from other tabs, but not while nobody is looking.
function sync() {
  const { status, path } = view().dataset;
  const wanted = status && (isRunning() || !document.hidden) ? path : undefined;
  if (wanted !== socketPath) {
    clearTimeout(reconnectTimer);
    socket?.close(1000);
    socket = undefined;
    socketPath = wanted;
    reconnectMs = RECONNECT_MS.first;
    if (wanted) connect(`?unless=${view().dataset.revision}`);
  }
  schedulePoll();
}

// A second attempt asks for the screen in any case, as a sign that the connection is back.
function connect(query = "") {
  const path = socketPath;
  const address = `${location.origin.replace("http", "ws")}${path}socket/${query}`;
  let own;
  try {
    own = socket = new WebSocket(address, visitor.token ? ["giftgenius", visitor.token] : []);
  } catch {
    return; // forbidden in this browser: polling does the work
  }
  own.onmessage = ({ data }) => {
    reconnectMs = RECONNECT_MS.first;
    toast("offline", false);
    deliver(path, data);
    schedulePoll(); // only a silent socket needs checking
  };
  own.onopen = schedulePoll;
  own.onclose = ({ code }) => {
    if (own !== socket) return;
    if (code === GONE) return showGone(path);
    // Whatever the code: a server that restarts closes its sockets cleanly.
    reconnectTimer = setTimeout(connect, reconnectMs * (1 + Math.random()));
    reconnectMs = Math.min(reconnectMs * 2, RECONNECT_MS.longest);
    schedulePoll();
  };
}

function schedulePoll() {
  clearTimeout(pollTimer);
  const isOpen = socket?.readyState === 1;
  if (isRunning()) pollTimer = setTimeout(poll, isOpen ? POLL_MS.besideSocket : POLL_MS.alone);
}

async function poll() {
  const { path, revision } = view().dataset;
  try {
    const options = { headers: headers(), signal: AbortSignal.timeout(10000) };
    const response = await fetch(`${path}?unless=${revision}`, options);
    if (response.status === 404) return showGone(path);
    toast("offline", !response.ok);
    if (response.status === 200) deliver(path, await response.text());
  } catch {
    toast("offline", true);
  }
  schedulePoll();
}

function showGone(path) {
  if (path === view().dataset.path) htmx.ajax("GET", path, { source: page, target: page });
}
