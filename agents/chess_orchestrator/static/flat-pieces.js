// The pieces as drawings, on a grid of 100 by 100.

import { pieceName } from "./position.js";

const FOOT = "M25 88v-5q0-6 7-6h36q7 0 7 6v5z";

/** @type {Record<string, {body: string, lines?: string}>} */
const DRAWINGS = {
  P: {
    body: "M33 77q11-9 11-26h-6q-2-6 6-8a12 12 0 1 1 12 0q8 2 6 8h-6q0 17 11 26z",
  },
  R: {
    body: "M32 77l4-7 2-29-8-6V17h9v7h6v-7h10v7h6v-7h9v18l-8 6 2 29 4 7z",
    lines: "M39 41h22M37 70h26",
  },
  N: {
    body: "M32 77c0-15 14-19 16-31-4 4-9 4-13 7l-5 5q-3 2-5-1-7-1-6-8l12-19 5-5-1-12 9 8 5-9 4 10c17 4 24 24 20 55z",
    lines: "M37 34l2-2M24 51l1-1M56 30q10 10 10 38",
  },
  B: {
    body: "M35 77q6-5 6-11h-5q-2-5 3-7c-13-11-3-26 8-36a6 6 0 1 1 6 0c11 10 21 25 8 36q5 2 3 7h-5q0 6 6 11z",
    lines: "M50 36v14M43 43h14M40 59h20",
  },
  Q: {
    body: "M31 77l1-10-13-32a5 5 0 1 1 3-1l13 19-1-28a5 5 0 1 1 3 0l8 26 4-30a5 5 0 1 1 2 0l4 30 8-26a5 5 0 1 1 3 0l-1 28 13-19a5 5 0 1 1 3 1L68 67l1 10z",
    lines: "M34 67q16-5 32 0",
  },
  K: {
    body: "M31 77V67C11 51 18 35 31 35q7 0 12 5-2-7 4-11v-6h-7v-6h7v-7h6v7h7v6h-7v6q6 4 4 11 5-5 12-5c13 0 20 16 0 32v10z",
    lines: "M33 67q17-5 34 0M43 40q7 9 7 23 0-14 7-23",
  },
};

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...Node} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} piece such as `wK` */
export function drawing(piece) {
  const { body, lines = "" } = DRAWINGS[piece[1]];
  const name = pieceName(piece);
  return svg(
    "svg",
    {
      viewBox: "0 0 100 100",
      class: `chess-piece ${piece[0] === "w" ? "white" : "black"}`,
      role: "img",
      "aria-label": name,
    },
    svg("path", { d: body + FOOT }),
    svg("path", { d: lines, class: "detail" }),
  );
}
