// Signing in and out, on whichever page offers it.

import { api } from "./api.js";
import { byId } from "./dom.js";

const form = /** @type {HTMLFormElement | null} */ (document.getElementById("sign-in"));

form?.addEventListener("submit", (event) => {
  event.preventDefault();
  const action = event.submitter?.getAttribute("value") ?? "login";
  api(`/v1/auth/${action}`, "POST", Object.fromEntries(new FormData(form))).then(
    () => (location.pathname === "/account" ? location.assign("/") : location.reload()),
    (error) => {
      byId("sign-in-error").textContent = error.message;
    },
  );
});

document.getElementById("sign-out")?.addEventListener("click", async () => {
  await api("/v1/auth/logout", "POST");
  location.reload();
});
