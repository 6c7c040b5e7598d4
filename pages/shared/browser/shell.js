// What the shell does in the browser: history, links and taps. It is set up once, after tab.js.
const DOUBLE_TAP_MS = 500;
const FINGER_PX = 30;
const HOLD_MS = 5000;
const POLL_MS = 30;
const SLOW_MS = 450;
const shell = (window.tabletopOdds = { guardedUntil: 0, tab });
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
const until = async (isTrue) => {
  while (!isTrue()) await pause(POLL_MS);
};

// A box sends its text when it loses the focus, a moment after the tap that took the focus away.
// This waits for that, and for the server's answer. Without a connection none would come.
let typedIn;
addEventListener("input", ({ target }) => (typedIn = target), true);
const caughtUp = async (isAnswered = tab.isHeard) => {
  if (typedIn) {
    typedIn.blur(); // Safari leaves the focus in a box when a button is tapped.
    typedIn = undefined;
    for (let turn = 0; turn < 3; turn++) await pause(POLL_MS); // React renders, and then sends.
  }
  await until(() => isAnswered() || !tab.isConnected());
};

// History. Streamlit adds an entry whenever the address changes. A change that no input caused
// replaces the entry instead, or Back would stop at addresses that the visitor never saw.
const push = history.pushState.bind(history);
const replace = history.replaceState.bind(history);
let hasInput = false;
for (const kind of ["pointerup", "keydown", "input", "click"]) {
  addEventListener(kind, () => (hasInput = true), true);
}
let left; // The address that the latest input led away from.
let hasMoved = false; // Through the history.
addEventListener("popstate", () => ([hasInput, left, hasMoved] = [false, undefined, true]));
history.pushState = (state, title, address) => {
  const { pathname, search } = new URL(address, location);
  const isNewPage = pathname !== location.pathname;
  if (isNewPage && hasMoved && !hasInput && !left) return; // It is from a run that Back overtook.
  // `st.switch_page` first gives the new page's query to the old page, in an entry of its own.
  const isSwitch = isNewPage && search === location.search && left?.pathname === location.pathname;
  tab.remember(isSwitch ? left : location);
  if (hasInput) left = new URL(location);
  ((hasInput || isNewPage) && !isSwitch ? push : replace)(state, title, address);
  tab.remember();
  hasInput = false;
};

// Our own links open without a reload, as an entry of the history does.
let destination;
const go = async (target, isMenu) => {
  const address = (destination = new URL(target, location));
  if (isMenu) await caughtUp(); // So that the page being left is remembered as it was typed.
  if (destination !== address) return;
  tab.remember();
  if (isMenu) {
    address.search = tab.queryOf(address.pathname);
    address.searchParams.set("menu", "1");
  }
  push({}, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
};

// A button with an address of its own has the new one only when it has been drawn again.
const addressFor = async (button) => {
  const place = [...document.querySelectorAll("[data-copy]")].indexOf(button);
  const now = () => (button.isConnected ? button : document.querySelectorAll("[data-copy]")[place]);
  const isRedrawn = () => tab.isHeard() && !now()?.closest("[data-stale=true]");
  await caughtUp(button.dataset.copy ? isRedrawn : tab.isHeard);
  // Community Cloud serves the app in a frame, under /~/+/.
  const address = new URL(now()?.dataset.copy ?? "", location).href.replace("/~/+", "");
  return { address: now()?.dataset.text ?? address, shown: now() ?? button };
};

const copy = async (button) => {
  const say = (shown, words) => {
    const label = shown.querySelector("span");
    shown.dataset.label ??= label.textContent;
    label.textContent = words ?? shown.dataset.label;
  };
  say(button, "Copying…");
  const ready = addressFor(button);
  try {
    // Safari lets only the tap itself write to the clipboard, but takes a promise of the text.
    const text = ready.then(({ address }) => new Blob([address], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    const { shown } = await ready;
    say(shown, "Copied");
    setTimeout(() => say(shown), 2000);
  } catch {
    const { address, shown } = await ready;
    say(shown);
    prompt(shown.dataset.text ? "Copy this text:" : "Copy this link:", address);
  }
};

// A double tap acts once. It is judged by place, because the first tap often replaces its button.
const ONCE = "[data-testid=stButton] button, [data-testid=stFormSubmitButton] button, [data-tap]";
const REPEATS = "[data-repeats], [class*=--repeats]";
let last = { x: 0, y: 0 };
const isSecondTap = (event) =>
  event.timeStamp < shell.guardedUntil &&
  (event.detail
    ? Math.hypot(event.clientX - last.x, event.clientY - last.y) < FINGER_PX
    : event.target === last.target);

// A tap acts on what the visitor saw. So after one, or a move through the history, buttons that act
// once take no other until the server has drawn them again. frame.css dims them meanwhile.
const waiting = document.documentElement.dataset;
const isOutdated = (button) =>
  waiting.awaits === "answer" || (waiting.awaits && button.closest("[data-stale=true]"));
let hasTapped = false;
tab.onSend = async (isHistory) => {
  noteIfSlow();
  if (!hasTapped && !isHistory) return;
  const number = (shell.awaited = tab.sent);
  hasTapped = false;
  waiting.awaits = "answer";
  await until(tab.isHeard);
  if (shell.awaited === number) waiting.awaits = "drawing";
  await until(tab.isDrawn);
  if (shell.awaited !== number) return;
  delete waiting.awaits;
  refocus();
};

// Nothing is dimmed until an answer has been awaited for long enough to notice.
const noteIfSlow = async () => {
  const number = tab.sent;
  await pause(SLOW_MS);
  if (!tab.isDrawn() && (number === tab.sent || !tab.isHeard())) waiting.slow = "";
  await until(tab.isDrawn);
  delete waiting.slow;
};

// When a tap replaces its own button, the focus goes to the one now nearest to where it was.
let lostFocus;
const refocus = () => {
  const { button, box } = lostFocus ?? {};
  lostFocus = undefined;
  if (!button || button.isConnected || document.activeElement !== document.body) return;
  const distance = (other) => {
    const { x, y } = other.getBoundingClientRect();
    return Math.hypot(x - box.x, y - box.y);
  };
  const others = [...document.querySelectorAll(ONCE)].filter((each) => each.offsetParent);
  others.sort((one, other) => distance(one) - distance(other))[0]?.focus({ preventScroll: true });
};

// Streamlit does not send a number that is out of its box's range, so a button beside the box
// would act on the number before. The tap is refused, with the reason. Stop reads no box.
const refusesNumber = (button) => {
  if (button.closest("[class*=-stop]")) return false;
  const scope = button.closest("[class*=st-key-card-]") ?? document;
  const wrong = [...scope.querySelectorAll("input[type=number]")].find(
    ({ validity }) => validity.rangeOverflow || validity.rangeUnderflow || validity.badInput,
  );
  if (!wrong) return false;
  const [low, high] = [wrong.min, wrong.max].map((end) => Number(end).toLocaleString("en"));
  const box = wrong.closest(".stElementContainer");
  box.dataset.refusal = `This must be a number from ${low} to ${high}.`;
  for (const kind of ["input", "click"]) {
    box.addEventListener(kind, () => delete box.dataset.refusal, { once: true });
  }
  wrong.focus();
  return true;
};

// A button that repeats stays under the finger while its tap adds or removes lines above it.
// Only a change of its place in the page is undone, so the visitor can still scroll.
let release = () => {};
const hold = (button) => {
  release();
  const page = button?.closest("[data-testid=stMain]");
  if (!page) return;
  let [top, scrolled] = [button.getBoundingClientRect().top, page.scrollTop];
  const keep = () => {
    if (!button.offsetParent) return release();
    const moved = button.getBoundingClientRect().top - top;
    if (Math.abs(moved + page.scrollTop - scrolled) > 1) page.scrollTop += moved;
    [top, scrolled] = [button.getBoundingClientRect().top, page.scrollTop];
  };
  // Not once a frame: a tap can come between a change and the frame that shows it.
  const changes = new MutationObserver(keep);
  changes.observe(page, { childList: true, subtree: true });
  const sizes = new ResizeObserver(keep);
  for (let box = button; box !== page; box = box.parentElement) sizes.observe(box);
  page.addEventListener("scroll", keep);
  const timer = setTimeout(() => release(), HOLD_MS);
  release = () => {
    changes.disconnect();
    sizes.disconnect();
    page.removeEventListener("scroll", keep);
    clearTimeout(timer);
  };
};

// What a jump leads to may be short, and at the foot of the page, until its answer arrives. It is
// brought up again as it grows, until the visitor does anything else.
const follow = (goal) => {
  if (!goal) return;
  const sizes = new ResizeObserver(() => goal.scrollIntoView());
  sizes.observe(goal);
  goal.scrollIntoView();
  const done = new AbortController();
  const stop = () => {
    sizes.disconnect();
    done.abort();
  };
  for (const kind of ["wheel", "pointerdown", "keydown", "popstate"]) {
    addEventListener(kind, stop, { capture: true, passive: true, signal: done.signal });
  }
};

// A tap straight after typing would reach the server before the text, whose run could then cut the
// tap's short. So the tap is made again once the text has been sent.
let delayed;
const tapAfterText = async (button) => {
  waiting.typing = "";
  await caughtUp(() => true);
  (delayed = button).click();
  delayed = undefined;
  await pause(POLL_MS); // The tap too is sent a moment later.
  delete waiting.typing;
};

addEventListener(
  "click",
  (event) => {
    const { target } = event;
    const once = target.closest(REPEATS) ? null : target.closest(ONCE);
    const reader = target.closest("[data-copy]") ?? (once?.closest(".stButton") && once);
    const isRefused =
      target !== delayed &&
      (isSecondTap(event) || (once && isOutdated(once)) || (reader && refusesNumber(reader)));
    if (once && !isRefused && target !== delayed) {
      lostFocus = { button: once, box: once.getBoundingClientRect() };
      last = { x: event.clientX, y: event.clientY, target };
      shell.guardedUntil = event.timeStamp + DOUBLE_TAP_MS;
    }
    const isEarly = once && once === reader && typedIn?.matches(BOX);
    if (isRefused || isEarly) {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (!isRefused) tapAfterText(once);
      return;
    }
    hasTapped = Boolean(once);
    hold(target.closest(REPEATS));
    const link = target.closest("[data-go]");
    if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      go(link.getAttribute("href") ?? link.dataset.go, link.dataset.go === "menu");
    }
    const jump = target.closest("[data-jump]");
    if (jump) follow(document.querySelector(jump.dataset.jump));
    const copier = target.closest("[data-copy]");
    if (copier) copy(copier);
  },
  true,
);
