// Apart from scene.js, so that a page without WebGL never downloads three.js.

/** @type {boolean | undefined} */
let known;

export function hasWebGl() {
  if (known === undefined) {
    const context = document.createElement("canvas").getContext("webgl2");
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    known = Boolean(context);
  }
  return known;
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
