// Keeps every chart drawn, and gives its values to a pointer, a finger or the arrow keys.
const SAME_PLACE_PX = 2;
const drawn = new WeakMap();

const redraw = (box, changes) => {
  const state = { hidden: new Set(), ...drawn.get(box), ...changes };
  if (!state.width) return;
  fontFamily ??= getComputedStyle(box).fontFamily;
  const picture = drawChart(JSON.parse(box.dataset.chart), state.width, state.height, state.hidden);
  if (tip?.box === box) hideTip();
  drawn.set(box, { ...state, ...picture });
  box.replaceChildren(picture.svg);
};

// The browser reports a size between layout and paint, so a chart shows in the frame that brings it.
const boxes = document.getElementsByClassName("chart");
const watched = new Set();
const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) redraw(target, { width: contentRect.width, height: contentRect.height });
});
const watch = () => {
  for (const box of watched) {
    if (!box.isConnected && watched.delete(box)) sizes.unobserve(box);
  }
  for (const box of boxes) {
    if (!watched.has(box) && watched.add(box)) sizes.observe(box);
  }
};
new MutationObserver(watch).observe(document.body, { childList: true, subtree: true });
watch();
document.fonts.addEventListener("loadingdone", () => {
  widths.clear();
  watched.forEach((box) => redraw(box));
});

// One tip is on show at a time. A tap pins it, so that the cards that it names can be reached.
let tip;
const hideTip = () => {
  tip?.parts.forEach((part) => part.remove());
  tip = undefined;
};

const nearest = (spots, distance) =>
  spots.reduce((best, spot) => (distance(spot) < distance(best) ? spot : best), spots[0]);

const tipLine = (spot, hasKey) => {
  const line = document.createElement("div");
  if (hasKey) line.style.borderLeft = `4px solid ${spot.colour}`;
  linesOf(spot.hover).forEach((runs, row) => {
    if (row) line.append(document.createElement("br"));
    for (const { words, isBold, card } of runs) {
      const part = line.appendChild(document.createElement(card ? "button" : isBold ? "b" : "span"));
      part.textContent = words;
      if (card) Object.assign(part, { className: "card-name", ariaHasPopup: "dialog" }).dataset.card = card;
    }
  });
  return line;
};

const showTip = (box, spot, isPinned) => {
  if (tip?.spot === spot) return void (tip.isPinned ||= isPinned);
  hideTip();
  const { svg, spots, frame, by, width, height } = drawn.get(box);
  const apart = (other) => Math.abs(other[by] - spot[by]);
  const shown = by
    ? spots.map((ofTrace) => nearest(ofTrace, apart)).filter((other) => apart(other) <= SAME_PLACE_PX)
    : [spot];

  const pointer = add(svg, "g", { class: "pointer" });
  const [wide, tall] = spot.cell ?? (by === "y" ? [0, spot.band] : [spot.band ?? 1, 0]);
  const [x, y] = [wide ? spot.x - wide / 2 : frame.left, tall ? spot.y - tall / 2 : frame.top];
  if (by || spot.cell) add(pointer, "rect", { x, y, width: wide || frame.right - x, height: tall || frame.bottom - y });
  if (!spot.cell && !spot.band) shown.forEach((dot) => add(pointer, "circle", { cx: dot.x, cy: dot.y, r: 5, stroke: dot.colour }));

  const words = box.appendChild(Object.assign(document.createElement("div"), { className: "tip", role: "status" }));
  words.append(...shown.filter(({ hover }) => hover).map((other) => tipLine(other, by && spots.length > 1)));
  // Above the place, where a finger does not cover it, or else beside or under it.
  const { offsetWidth, offsetHeight } = words;
  const clear = 10 + tall / 2;
  let [left, top] = [spot.x - offsetWidth / 2, least(shown.map((other) => other.y)) - offsetHeight - clear];
  if (top < 0 && tall) top = spot.y + clear;
  else if (top < 0) [left, top] = [2 * spot.x > width ? spot.x - offsetWidth - 14 : spot.x + 14, 0];
  words.style.left = `${Math.max(Math.min(left, width - offsetWidth), 0)}px`;
  words.style.top = `${Math.min(top, height - offsetHeight)}px`;
  tip = { box, spot, isPinned, parts: [pointer, words] };
};

const point = ({ target, clientX, clientY }, isPinned) => {
  if (target.closest?.(".tip, dialog")) return;
  const box = target.closest?.(".chart");
  const { spots, by } = drawn.get(box) ?? {};
  if (!spots?.length || target.closest("[data-series], [data-card]")) return hideTip();
  const { left, top } = box.getBoundingClientRect();
  const at = { x: clientX - left, y: clientY - top };
  const distance = (spot) => (by ? Math.abs(spot[by] - at[by]) : Math.hypot(spot.x - at.x, spot.y - at.y));
  showTip(box, nearest(spots.flat(), distance), isPinned);
};

addEventListener("pointermove", (event) => {
  const isKept = tip?.isPinned && tip.box.isConnected && tip.box.querySelector(".tip button");
  if (event.pointerType === "mouse" && !isKept) point(event, false);
});

addEventListener("click", (event) => {
  point(event, true);
  const entry = event.target.closest(".chart [data-series]");
  if (!entry) return;
  const box = entry.closest(".chart");
  const { hidden, spots } = drawn.get(box);
  const series = Number(entry.dataset.series);
  if (!hidden.delete(series) && spots.length > 1) hidden.add(series);
  redraw(box);
});

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.target.closest("dialog")) return hideTip();
  const { spots, by, frame } = drawn.get(event.target) ?? {};
  const row = spots?.[0]?.[0].cell ? frame.x.ticks.length : 1;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key];
  if (!spots?.length || !step || event.altKey) return;
  event.preventDefault();
  const byPlace = () => [...new Map(spots.flat().map((spot) => [spot[by], spot])).values()];
  const stops = by ? byPlace().sort((one, other) => one[by] - other[by]) : spots.flat();
  const isHere = (spot) => (by ? spot[by] === tip.spot[by] : spot === tip.spot);
  const next = tip?.box === event.target ? stops[stops.findIndex(isHere) + step] : stops[0];
  if (next) showTip(event.target, next, true);
});
addEventListener("focusin", ({ target }) => target.closest?.("dialog") || tip?.box.contains(target) || hideTip());
