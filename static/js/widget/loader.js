// Served as /widget.js. It is a classic script, so that it can find its own tag.

{
  const tag = /** @type {HTMLScriptElement} */ (document.currentScript);
  import(new URL("static/js/widget/widget.js", tag.src).href).then(
    (module) => module.mount(tag),
    () => console.error(`Maatu did not load. Does MAATU_ALLOWED_ORIGINS list ${location.origin}?`),
  );
}
