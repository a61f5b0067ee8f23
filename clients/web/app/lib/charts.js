// Charts as SVG. Each has a caption that says what it shows, and every mark has a tooltip.

import { h } from "./dom.js";
import { t } from "./language.js";

/** @typedef {{index: number, title: string, onclick: () => unknown}} Mark a ring around one value of a line */

const [WIDTH, HEIGHT] = [420, 210];
const PLOT = { left: 38, right: WIDTH - 16, top: 14, bottom: HEIGHT - 24 };

/**
 * An axis with round steps that covers the values.
 * @param {number[]} values
 */
function axis(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(1, (most - least) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((each) => each * power >= rough) ?? 10) * power;
  const low = Math.floor(least / step) * step;
  const steps = Math.max(1, Math.ceil((most - low) / step));
  const y = (/** @type {number} */ value) => PLOT.bottom - ((value - low) / (steps * step)) * (PLOT.bottom - PLOT.top);
  const lines = Array.from({ length: steps + 1 }, (_, i) => low + i * step).map((value) => [
    h("path.grid", { d: `M${PLOT.left} ${y(value)}H${PLOT.right}` }),
    h("text.scale", { x: PLOT.left - 6, y: y(value) + 4 }, value),
  ]);
  return { y, lines };
}

/**
 * @param {string} name
 * @param {Ui.Child[]} marks
 */
const chart = (name, ...marks) =>
  h("svg.chart", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": name }, marks);

/**
 * Bars, each with a tick at what was to be expected.
 * @param {string} name
 * @param {{label: string, value: number, expected: number, props?: Ui.Props}[]} bars
 */
export function barChart(name, bars) {
  const { y, lines } = axis([0, ...bars.flatMap(({ value, expected }) => [value, expected])]);
  const slot = (PLOT.right - PLOT.left) / bars.length;
  const width = Math.min(slot * 0.66, 48);
  const marks = bars.map(({ label, value, expected, props }, index) => {
    const x = PLOT.left + slot * (index + 0.5);
    return h(
      "g",
      props,
      h("title", {}, t("chart-bar", { label, value, expected: Math.round(expected * 10) / 10 })),
      h("rect.column", { x: x - width / 2, y: y(value), width, height: y(0) - y(value), rx: 3 }),
      h("path.expected", { d: `M${x - width / 2 - 3} ${y(expected)}h${width + 6}` }),
      h("text", { x, y: HEIGHT - 7 }, label),
    );
  });
  return chart(name, lines, marks);
}

/**
 * @param {string} name
 * @param {{name: string, values: number[], props?: Ui.Props, end?: Ui.Child, marks?: Mark[]}[]} series `end` marks the last point
 * @param {[string, string]} span what to write at the two ends of the horizontal axis
 */
export function lineChart(name, series, [first, last]) {
  const { y, lines } = axis(series.flatMap(({ values }) => values));
  const marks = series.map(({ name, values, props, end, marks: rings = [] }, index) => {
    // Lines that share a value lie side by side, so that none is hidden.
    const shift = (index - (series.length - 1) / 2) * 2;
    const points = values.map(
      (value, i) =>
        `${PLOT.left + (i / Math.max(1, values.length - 1)) * (PLOT.right - PLOT.left)} ${y(value) + shift}`,
    );
    return h(
      "g",
      props,
      h("title", {}, name),
      h("path.series", { d: `M${points.join("L")}` }),
      h("g.end", { transform: `translate(${points.at(-1)})` }, end ?? h("circle", { r: 4 })),
      rings.map(({ index, title, onclick }) =>
        h("circle.ring", { r: 5, transform: `translate(${points.at(index)})`, onclick }, h("title", {}, title)),
      ),
    );
  });
  const ends = [
    h("text.first", { x: PLOT.left, y: HEIGHT - 7 }, first),
    h("text.scale", { x: PLOT.right, y: HEIGHT - 7 }, last),
  ];
  return chart(name, lines, marks, ends);
}
