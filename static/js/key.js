import { api } from "./api.js";
import { byId } from "./dom.js";
import { t } from "./words.js";

byId("key-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const key = /** @type {HTMLInputElement} */ (byId("key")).value;
  api("/v1/auth/key", "POST", { key }, { 401: t("key.wrong") }).then(
    () => location.reload(),
    (error) => {
      byId("key-error").textContent = error.message;
    },
  );
});
