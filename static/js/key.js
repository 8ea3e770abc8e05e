import { api } from "./api.js";
import { byId } from "./dom.js";

byId("key-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const key = /** @type {HTMLInputElement} */ (byId("key")).value;
  api("/v1/auth/key", "POST", { key }).then(
    () => location.reload(),
    (error) => {
      byId("key-error").textContent = error.message;
    },
  );
});
