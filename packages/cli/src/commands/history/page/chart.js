import { follow } from "../../../page/address.js";
import { $, element, number } from "../../../page/dom.js";

const [captionHeight, plotHeight, gap, axisHeight] = [22, 64, 12, 22];
const letterWidth = 7.5;

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** Draws a row of bars for each caption. A point has a `version`, a `mark`, a `text` and one of `values` for each row. */
export function drawChart(points, captions) {
  const width = $("#plot").clientWidth;
  const rowHeight = captionHeight + plotHeight + gap;
  const bottom = captions.length * rowHeight - gap;
  const step = width / points.length;
  const barWidth = Math.min(48, step > 5 ? step * 0.75 : step);
  const rows = captions.map((caption, row) => ({
    caption,
    most: Math.max(1, ...points.map(({ values }) => values[row] ?? 0)),
    base: row * rowHeight + captionHeight + plotHeight,
  }));

  const grid = rows.flatMap(({ caption, most, base }) => [
    shape("text", { class: "caption", y: base - plotHeight - 7 }, caption),
    shape("text", { x: width, y: base - plotHeight - 7, "text-anchor": "end" }, number(most)),
    shape("line", { x2: width, y1: base - plotHeight, y2: base - plotHeight, "stroke-dasharray": "3 3" }),
    shape("line", { x2: width, y1: base, y2: base }),
  ]);

  const readOut = ({ text }) => ($("#point").textContent = text);
  const columns = points.map((point, index) => {
    const bars = rows.map(({ most, base }, row) => {
      const height = point.mark === "failed" ? plotHeight : (plotHeight * (point.values[row] ?? 0)) / most;
      const x = (index + 0.5) * step - barWidth / 2;
      return shape("rect", { class: `bar ${point.mark}`, x, y: base - height, width: barWidth, height });
    });
    const area = shape("rect", { class: "area", x: index * step, width: step, height: bottom });
    const href = `#${new URLSearchParams({ release: point.version }).toString()}`;
    const column = shape(
      "a",
      { href, "aria-label": point.text, tabindex: index === points.length - 1 ? 0 : -1 },
      area,
      ...bars,
    );
    column.addEventListener("pointerenter", () => readOut(point));
    column.addEventListener("click", follow({ release: point.version, entry: "" }));
    return column;
  });

  // From the newest back, as many versions as have room.
  let edge = Infinity;
  const ticks = [...points.entries()].reverse().flatMap(([index, { version }]) => {
    const half = (version.length * letterWidth) / 2;
    const x = Math.min(Math.max((index + 0.5) * step, half), width - half);
    if (x + half > edge) return [];
    edge = x - half - 12;
    return shape("text", { x, y: bottom + axisHeight - 5, "text-anchor": "middle" }, version);
  });
  const svg = shape("svg", { width, height: bottom + axisHeight }, ...grid, ...columns, ...ticks);
  $("#plot").replaceChildren(svg);
  // The chart is one tab stop, and arrow keys move within it.
  $("#plot").onkeydown = (event) => {
    const [from, last] = [columns.indexOf(event.target), columns.length - 1];
    const to = {
      ArrowLeft: from - 1,
      ArrowRight: from + 1,
      PageUp: from - 10,
      PageDown: from + 10,
      Home: 0,
      End: last,
    }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    columns[Math.max(0, Math.min(last, to))].focus();
  };
  for (const [index, column] of columns.entries()) {
    column.onfocus = () => {
      for (const other of columns) other.setAttribute("tabindex", other === column ? 0 : -1);
      readOut(points[index]);
    };
  }
  readOut(points.at(-1));
  const marks = ["major", "minor", "patch", "changed", "unchanged", "failed"].filter((mark) =>
    points.some((point) => point.mark === mark),
  );
  $("#legend").replaceChildren(...marks.map((mark) => element("span", { className: mark }, mark)));
}
