// Draws a chart from charts.py as SVG, for the room that it has. chart_tips.js follows in the same
// block. Streamlit drops a script in which a letter or a slash follows a less-than sign.
const [SMALL, TITLE, GAP, LEGEND_ROW] = [12, 14, 6, 22]; // pixels
const LEADING = 1.2;
const BAR_SHARE = 0.8;
const DASHES = ["", "8 6", "2 4", "8 4 2 4", "14 6", "14 4 2 4"];
const HATCHINGS = ["", "M-2 2l4-4M0 8l8-8M6 10l4-4", "M3 4h2", "M0 0l8 8M0 8l8-8", "M0 4h8", "M4 0v8"];
// Each has a radius of about 1: a circle, a square, a diamond, a triangle, a cross and a star.
const MARKERS = [
  "M1 0A1 1 0 0 1-1 0A1 1 0 0 1 1 0",
  "M-1-1H1V1H-1z",
  "M0-1.3L1.3 0 0 1.3-1.3 0z",
  "M0-1.2L1.2.9H-1.2z",
  "M0-.5L.7-1.2 1.2-.7.5 0 1.2.7.7 1.2 0 .5-.7 1.2-1.2.7-.5 0-1.2-.7-.7-1.2z",
  "M0-1.5L.4-.5 1.4-.5.6.2.9 1.2 0 .6-.9 1.2-.6.2-1.4-.5-.4-.5z",
];

const add = (parent, tag, attributes = {}) => {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) node.setAttribute(name, attributes[name]);
  return parent.appendChild(node);
};
const most = (values) => values.reduce((one, other) => Math.max(one, other), -Infinity);
const least = (values) => values.reduce((one, other) => Math.min(one, other), Infinity);
const each = (value, place) => (Array.isArray(value) ? value[place] : value);

// Words

// Markup as lines of runs. Only bold, breaks and cards' names are kept, and nothing in it can load.
const inert = document.createElement("template");
const linesOf = (markup) => {
  if (!/[<&]/.test(markup)) return [[{ words: markup }]];
  inert.innerHTML = markup;
  const lines = [[]];
  const read = (node, style) => {
    if (node.nodeType === Node.TEXT_NODE) lines.at(-1).push({ ...style, words: node.data });
    if (node.nodeName === "BR") lines.push([]);
    const isBold = style.isBold || node.nodeName === "B";
    for (const child of node.childNodes) read(child, { isBold, card: node.dataset?.card ?? style.card });
  };
  read(inert.content, {});
  return lines;
};

const ruler = document.createElement("canvas").getContext("2d");
const widths = new Map();
const MOST_WIDTHS = 5000;
let fontFamily;
const runWidth = ({ words, isBold }, size) => {
  const font = `${isBold ? 700 : 400} ${size}px ${fontFamily}`;
  if (widths.size > MOST_WIDTHS) widths.clear();
  if (!widths.has(font + words)) {
    ruler.font = font;
    widths.set(font + words, ruler.measureText(words).width);
  }
  return widths.get(font + words);
};
const lineWidth = (runs, size) => runs.reduce((sum, run) => sum + runWidth(run, size), 0);
const widthOf = (markup, size = SMALL) => most(linesOf(markup).map((runs) => lineWidth(runs, size)));
const heightOf = (markup, size = SMALL) => linesOf(markup).length * size * LEADING;

// A line that is too long is broken at the last space that fits, or else cut short.
const fitted = (runs, size, room, mayBreak) => {
  if (lineWidth(runs, size) <= room + 0.5) return [runs];
  const kept = [];
  for (const [place, run] of runs.entries()) {
    const fits = (words) => lineWidth([...kept, { ...run, words }], size) <= room;
    if (fits(run.words)) {
      kept.push(run);
      continue;
    }
    let end = Math.min(run.words.length, Math.ceil(room / 2));
    while (end > 0 && !fits(`${run.words.slice(0, end)}…`)) end--;
    const space = run.words.lastIndexOf(" ", end + 1);
    if (!mayBreak || (space < 0 && !place)) return [[...kept, { ...run, words: `${run.words.slice(0, end)}…` }]];
    const rest = [{ ...run, words: run.words.slice(space + 1) }, ...runs.slice(place + 1)];
    return [[...kept, { ...run, words: run.words.slice(0, Math.max(space, 0)) }], ...fitted(rest, size, room)];
  }
  return [kept];
};

// `y` is the middle of the words. Given their `room`, they take one line more at most.
const write = (parent, markup, x, y, { size = SMALL, room, mayBreak, ...attributes } = {}) => {
  let lines = linesOf(markup);
  if (room) lines = lines.flatMap((runs) => fitted(runs, size, room, mayBreak && lines.length === 1));
  if (size !== SMALL) attributes["font-size"] = size;
  lines.forEach((runs, row) => {
    const baseline = y + size * (0.35 + LEADING * (row - (lines.length - 1) / 2));
    const text = add(parent, "text", { x, y: baseline, ...attributes });
    for (const { words, isBold, card } of runs) {
      const style = { ...(isBold && { "font-weight": 700 }), ...(card && { "data-card": card }) };
      (isBold || card ? add(text, "tspan", style) : text).append(words);
    }
  });
};

// Axes. Each gives the `ticks` that fit between two pixels, and `at`, the pixel of a value.

const namedAxis = (values, isUpright) => {
  const names = [...new Set(values)];
  return (from, to) => {
    if (isUpright) [from, to] = [to, from];
    const band = (to - from) / names.length;
    const every = isUpright ? 1 : Math.ceil((most(names.map((name) => widthOf(name))) + 2) / band);
    const at = (name) => from + band * (names.indexOf(name) + 0.5);
    const ticks = names.filter((_, place) => place % every === 0).map((name) => [name, at(name)]);
    return { at, band, ticks, isNamed: true };
  };
};

const figure = (value, isPercent) => {
  const rounded = Number((isPercent ? 100 * value : value).toPrecision(isPercent ? 12 : 16));
  const [whole, part] = String(rounded).split(".");
  const digits = whole.replace(/\B(?=(\d{3})+$)/g, ",") + (part ? `.${part}` : "");
  return digits.replace("-", "−") + (isPercent ? "%" : "");
};

// Bars that stand on the axis need half their spacing beyond the first and the last.
const numberAxis = (values, options, isUpright, hasBars) => {
  const sorted = [...new Set(values)].sort((one, other) => one - other);
  const gaps = sorted.slice(1).map((value, place) => value - sorted[place]);
  const spacing = hasBars ? (gaps.length ? least(gaps) : 1) : 0;
  let [low, high] = options.range ?? [sorted[0] - spacing / 2, sorted.at(-1) + spacing / 2];
  if (options.from_zero) [low, high] = [Math.min(low, 0), Math.max(high, 0)];
  const isPercent = options.tickformat?.endsWith("%");
  if (low === high) {
    const room = isPercent ? 0.01 : Math.max(1, Math.abs(low) * 1e-9);
    [low, high] = [low && low - room, isPercent && high === 1 ? 1 : high + room];
  }
  const leastStep = options.dtick ?? (!isPercent && sorted.every(Number.isInteger) ? 1 : 0);
  const label = (value) => (options.names ? (options.names[value] ?? "") : figure(value, isPercent));

  return (from, to) => {
    const perUnit = Math.abs(to - from) / (high - low);
    const at = (value) => from + ((to - from) * (value - low)) / (high - low);
    const apart = isUpright ? 30 : leastStep ? 22 : 40;
    const fit = (labels) => (width) =>
      labels.slice(1).every((words, place) => (widthOf(words) + widthOf(labels[place])) / 2 + 2 * GAP <= width);
    for (let power = Math.floor(Math.log10(apart / perUnit)); ; power++) {
      for (const digit of [1, 2, 5]) {
        const step = Number(`${digit}e${power}`);
        if (step < leastStep || step * perUnit < apart) continue;
        const first = Math.ceil(low / step - 1e-9);
        const length = Math.floor(high / step + 1e-9) - first + 1;
        const marked = Array.from({ length }, (_, place) => (first + place) * digit).map((count) =>
          power < 0 ? count / 10 ** -power : count * 10 ** power,
        );
        if (!isUpright && !fit(marked.map(label))(step * perUnit)) continue;
        return { at, band: spacing * perUnit, ticks: marked.map((value) => [label(value), at(value)]) };
      }
    }
  };
};

const axisFor = (chart, traces, side) => {
  const isUpright = side === "y";
  let values = traces.flatMap((trace) => trace[side]);
  if (typeof values[0] === "string") return namedAxis(values, isUpright);
  const hasBars = traces.some(({ type }) => type === "bars");
  const isSize = side === (traces[0].is_sideways ? "x" : "y");
  if (isSize && chart.is_stacked) {
    values = traces[0][side].map((_, place) => traces.reduce((sum, trace) => sum + trace[side][place], 0));
  }
  const from_zero = isSize && (hasBars || traces.some((trace) => trace.is_filled));
  return numberAxis(values, { from_zero, ...chart[side] }, isUpright, hasBars && !isSize);
};

// Marks. Each kind gives its spots: where a pointer finds a value, and what is said there.

let patterns = 0;
const paint = (parent, { hatching }, colour) => {
  if (!hatching) return colour;
  const id = `hatching-${patterns++}`;
  const pattern = add(parent, "pattern", { id, width: 8, height: 8, patternUnits: "userSpaceOnUse" });
  add(pattern, "rect", { width: 8, height: 8, fill: colour, opacity: 0.25 });
  add(pattern, "path", { d: HATCHINGS[hatching], stroke: colour, "stroke-width": 2.2 });
  return `url(#${id})`;
};

const drawBars = (svg, trace, { x, y, traces, chart }) => {
  const [along, size, places, sizes] = trace.is_sideways ? [y, x, "y", "x"] : [x, y, "x", "y"];
  const [rank, abreast] = chart.is_stacked ? [0, 1] : [traces.indexOf(trace), traces.length];
  const thick = Math.max((BAR_SHARE * along.band) / abreast, 1);
  const under = chart.is_stacked ? traces.slice(0, traces.indexOf(trace)) : [];
  const hatched = trace.hatching && paint(svg, trace, trace.colour);
  return trace[sizes].map((value, place) => {
    const base = under.reduce((sum, other) => sum + other[sizes][place], 0);
    const [start, end] = [size.at(base), size.at(base + value)];
    const centre = along.at(trace[places][place]);
    const middle = centre + thick * (rank - (abreast - 1) / 2);
    const [a, b, long] = [middle - thick / 2, Math.min(start, end), Math.abs(end - start)];
    const shape = trace.is_sideways
      ? { x: b, y: a, width: long, height: thick }
      : { x: a, y: b, width: thick, height: long };
    const colour = each(trace.colour, place);
    add(svg, "rect", { ...shape, class: chart.is_stacked ? "bar layer" : "bar", fill: hatched || colour });
    const text = trace.text?.[place];
    const outwards = value < 0 ? -1 : 1;
    if (text && chart.is_stacked) {
      const [across, down] = [shape.x + shape.width / 2, shape.y + shape.height / 2];
      if (widthOf(text) + 2 <= shape.width) write(svg, text, across, down, { class: "on-fill" });
    } else if (text && trace.is_sideways) {
      write(svg, text, end + 4 * outwards, middle, { "text-anchor": value < 0 ? "end" : "start" });
    } else if (text) write(svg, text, middle, end - 9 * outwards, { size: along.band < 36 ? SMALL : 13 });
    const spot = trace.is_sideways ? { x: end, y: centre } : { x: centre, y: end };
    return { ...spot, colour, hover: trace.hover[place], band: along.band };
  });
};

const marker = (parent, { series, colour, size = 7 }, x, y, place) => {
  const transform = `translate(${x} ${y}) scale(${each(size, place) / 2})`;
  add(parent, "path", { d: MARKERS[series], fill: colour, transform, class: "marker" });
};
const stroke = (parent, { series, colour, width = 2 }, d) =>
  add(parent, "path", { d, class: "line", stroke: colour, "stroke-width": width, "stroke-dasharray": DASHES[series] });

const drawLine = (svg, trace, { x, y }) => {
  const { colour, quartiles } = trace;
  // A box's dots are spread across it, in the same way each time.
  const aside = (place) => (quartiles ? 0.4 * x.band * (((place * 0.618) % 1) - 0.5) : 0);
  const spots = trace.x.map((value, place) => ({
    x: x.at(value) + aside(place), y: y.at(trace.y[place]), colour, hover: trace.hover[place],
  }));
  const d = `M${spots.map((spot) => `${spot.x.toFixed(1)} ${spot.y.toFixed(1)}`).join("L")}`;
  if (trace.is_filled) add(svg, "path", { d: `${d}V${y.at(0)}H${spots[0].x}z`, fill: colour, opacity: 0.16 });
  if (quartiles) {
    const [middle, half] = [x.at(trace.x[0]), x.band / 4];
    const [lowest, low, median, high, highest] = [least(trace.y), ...quartiles, most(trace.y)].map(y.at);
    const body = `M${middle - half} ${low}V${high}h${2 * half}V${low}z`;
    add(svg, "path", { d: body, fill: colour, opacity: 0.25 });
    const whiskers = `M${middle} ${lowest}V${low}M${middle} ${high}V${highest}`;
    stroke(svg, trace, `${body}M${middle - half} ${median}h${2 * half}${whiskers}`);
  }
  if (trace.mode.includes("lines")) stroke(svg, trace, d);
  if (trace.mode.includes("markers")) spots.forEach((spot, place) => marker(svg, trace, spot.x, spot.y, place));
  return spots;
};

const shade = ({ scale, span: [low, high] }, value) => {
  const along = Math.min(Math.max((value - low) / (high - low), 0), 1) * (scale.length - 1);
  const below = Math.min(Math.floor(along), scale.length - 2);
  const channel = (at) => {
    const [from, to] = [below, below + 1].map((stop) => parseInt(scale[stop].slice(at, at + 2), 16));
    return Math.round(from + (to - from) * (along - below));
  };
  return `rgb(${[1, 3, 5].map(channel)})`;
};

const drawCells = (svg, trace, { x, y }) => {
  const centre = ([column, row]) => ({ x: x.at(trace.x[column]), y: y.at(trace.y[row]) });
  const outline = (cell, inset) => {
    const [at, width, height] = [centre(cell), x.band - 2 * inset, y.band - 2 * inset];
    return `M${at.x - width / 2} ${at.y - height / 2}h${width}v${height}h${-width}z`;
  };
  const [fills, words] = [add(svg, "g"), add(svg, "g", { class: "on-fill" })];
  const [byColour, spots] = [{}, []];
  trace.z.forEach((values, row) =>
    values.forEach((value, column) => {
      if (value === null) return;
      const [at, colour] = [centre([column, row]), shade(trace, value)];
      byColour[colour] = (byColour[colour] ?? "") + outline([column, row], y.band > 40 ? 1.5 : 0.5);
      write(words, trace.text[row][column], at.x, at.y, { size: trace.size });
      spots.push({ ...at, hover: trace.hover[row][column], cell: [x.band, y.band] });
    }),
  );
  for (const fill in byColour) add(fills, "path", { d: byColour[fill], fill });
  for (const cell of trace.boxed ?? []) add(svg, "path", { d: outline(cell, 1.5), class: "boxed" });
  for (const at of (trace.ringed ?? []).map(centre)) add(svg, "circle", { cx: at.x, cy: at.y, r: 14, class: "ringed" });
  return spots;
};

// The frame

// It gives the height that it takes.
const drawLegend = (svg, traces, hidden, width) => {
  if (traces.filter(({ name }) => name).length < 2) return 0;
  const SAMPLE = 30;
  let [x, y] = [GAP, LEGEND_ROW / 2];
  traces.forEach((trace, place) => {
    const long = Math.min(SAMPLE + widthOf(trace.name), width - GAP);
    if (x > GAP && x + long > width) [x, y] = [GAP, y + LEGEND_ROW];
    const entry = add(svg, "g", { "data-series": place, opacity: hidden.has(place) ? 0.45 : 1 });
    add(entry, "rect", { x, y: y - LEGEND_ROW / 2, width: long, height: LEGEND_ROW, fill: "transparent" });
    if (trace.type === "bars") {
      add(entry, "rect", { x: x + 11, y: y - 7, width: 14, height: 14, fill: paint(entry, trace, trace.colour) });
    }
    if (trace.mode?.includes("lines")) stroke(entry, trace, `M${x} ${y}h${SAMPLE - GAP}`);
    if (trace.mode?.includes("markers")) marker(entry, { ...trace, size: 7 }, x + (SAMPLE - GAP) / 2, y);
    write(entry, trace.name, x + SAMPLE, y, { "text-anchor": "start", room: long - SAMPLE });
    x += long + 2 * GAP;
  });
  return y + LEGEND_ROW / 2;
};

// The edges of the plot, inside the room that titles, ticks and the bars' own labels need.
const frameOf = (chart, traces, axes, width, height, legend) => {
  const [{ type, is_sideways }] = traces;
  const labels = (isWanted) =>
    traces.flatMap((trace) =>
      trace.type === "bars" && !chart.is_stacked
        ? (trace.text ?? []).filter((_, place) => isWanted(trace[is_sideways ? "x" : "y"][place]))
        : [],
    );
  const beyond = (isWanted) => most([0, ...labels(isWanted).map((text) => (is_sideways ? widthOf(text) + GAP : 14))]);
  const [before, after] = [beyond((value) => value < 0), beyond((value) => value >= 0)];
  const names = traces.flatMap((trace) => trace.x).filter((value) => typeof value === "string");
  const tickRow = most([SMALL * LEADING, ...names.map((name) => heightOf(name))]) + GAP;
  const titleRows = chart.x.title ? (widthOf(chart.x.title, TITLE) > width ? 2 : 1) : 0;
  const titleRow = titleRows && titleRows * TITLE * LEADING + GAP;
  const margin = type === "cells" || is_sideways ? 2 : 10;
  const top = legend + (chart.x.is_on_top ? tickRow + titleRow : margin + (is_sideways ? 0 : after));
  const bottom = height - (chart.x.is_on_top ? 4 : tickRow + titleRow + 2);
  const isPadded = type === "line";
  const y = axes.y(bottom - (is_sideways ? 0 : before) - (isPadded ? 4 : 0), top);

  const titleColumn = chart.y.title ? TITLE * LEADING + GAP : 2;
  const ticks = chart.y.is_hidden ? [] : y.ticks;
  const tickColumn = Math.min(most([0, ...ticks.map(([words]) => widthOf(words))]), 0.45 * width);
  const left = Math.max(chart.left, titleColumn + tickColumn + (ticks.length ? GAP : 0));
  const right = width - (type === "cells" ? 2 : GAP);
  const [start, end] = is_sideways ? [before, after] : isPadded && !names.length ? [8, 8] : [0, 0];
  const x = axes.x(left + start, Math.max(right - end, left + start + 1));
  return { x, y, left, right, top, bottom, tickRow, titleRow, tickColumn };
};

const drawAxes = (svg, chart, frame, width, height) => {
  const { x, y, left, right, top, bottom, tickRow, titleRow, tickColumn, isSideways } = frame;
  if (!chart.y.is_hidden) {
    const rules = isSideways
      ? x.ticks.map(([, at]) => `M${Math.round(at) + 0.5} ${top}V${bottom}`)
      : y.isNamed ? [] : y.ticks.map(([, at]) => `M${left} ${Math.round(at) + 0.5}H${right}`);
    add(svg, "path", { d: rules.join(""), class: "rules" });
    const ticks = add(svg, "g", { "text-anchor": "end" });
    for (const [words, at] of y.ticks) write(ticks, words, left - GAP, at, { room: tickColumn, mayBreak: true });
  }
  const isOnTop = chart.x.is_on_top;
  const inside = (at, half) => Math.max(Math.min(at, width - half), half);
  for (const [words, at] of x.ticks) {
    write(svg, words, inside(at, widthOf(words) / 2), isOnTop ? top - tickRow / 2 : bottom + tickRow / 2 + 2);
  }
  if (chart.x.title) {
    const middle = inside((left + right) / 2, Math.min(widthOf(chart.x.title, TITLE), width) / 2);
    const level = isOnTop ? top - tickRow - titleRow / 2 : height - titleRow / 2;
    write(svg, chart.x.title, middle, level, { size: TITLE, room: width, mayBreak: true });
  }
  if (chart.y.title) {
    const size = widthOf(chart.y.title, TITLE) > height ? SMALL : TITLE;
    const middle = Math.max((top + bottom) / 2, Math.min(widthOf(chart.y.title, size), height) / 2);
    write(svg, chart.y.title, -middle, TITLE * 0.6, { size, room: height, transform: "rotate(-90)" });
  }
};

const drawMark = (svg, mark, { x, y, left, right, top, bottom }) => {
  const at = x.at(mark.x);
  if (at < left || at > right) return;
  add(svg, "path", { d: `M${at} ${top}V${bottom}`, class: "mark", "stroke-dasharray": mark.is_dotted ? "3 3" : "" });
  if (!mark.text) return;
  const isLate = at > (left + right) / 2;
  const level = y.at(mark.y) + heightOf(mark.text, TITLE) / 2 + (isLate ? 26 : GAP);
  const style = { size: TITLE, class: "said", "text-anchor": isLate ? "end" : "start" };
  write(svg, mark.text, at + (isLate ? -8 : 8), level, style);
};

const DRAW = { bars: drawBars, line: drawLine, cells: drawCells };

// `hidden` has the numbers of the traces that the visitor has switched off.
const drawChart = (chart, width, height, hidden) => {
  const svg = add(new DocumentFragment(), "svg", { width, height, "aria-hidden": true });
  const traces = chart.data.filter((trace, place) => trace.x.length && !hidden.has(place));
  if (!traces.length) return { svg, spots: [] };
  const legend = drawLegend(svg, chart.data, hidden, width);
  const axes = { x: axisFor(chart, traces, "x"), y: axisFor(chart, traces, "y") };
  const frame = { ...frameOf(chart, traces, axes, width, height, legend), isSideways: traces[0].is_sideways };
  drawAxes(svg, chart, frame, width, height);
  const spots = traces.map((trace) => DRAW[trace.type](svg, trace, { ...frame, traces, chart }));
  if (chart.mark) drawMark(svg, chart.mark, frame);
  const isScattered = traces.some((trace) => trace.type === "cells" || trace.quartiles);
  return { svg, spots, frame, by: isScattered ? "" : frame.isSideways ? "y" : "x" };
};
