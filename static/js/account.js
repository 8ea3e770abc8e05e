// Signing in and out, and deleting the account, on whichever page offers it.

import { api } from "./api.js";
import { byId } from "./dom.js";
import { clearProblems, showProblems } from "./problems.js";
import { t } from "./words.js";

/** Nothing of the last person's stays in this tab. */
function startAfresh() {
  sessionStorage.clear();
  if (location.pathname === "/account") location.replace("/");
  else location.reload();
}

/**
 * @param {string} id
 * @param {(fields: object, choice: string) => Promise<unknown>} send
 */
function onSubmit(id, send) {
  const form = /** @type {HTMLFormElement | null} */ (document.getElementById(id));
  form?.addEventListener("submit", (event) => {
    event.preventDefault();
    clearProblems(form);
    const choice = event.submitter?.getAttribute("value") ?? "login";
    send(Object.fromEntries(new FormData(form)), choice).then(startAfresh, (error) => {
      const signUp = /** @type {HTMLElement | null} */ (form.querySelector("[value=signup]"));
      const mayBeNew = signUp && error.status === 401;
      byId(`${id}-error`).textContent = mayBeNew ? t("account.unknown") : showProblems(form, error);
      if (mayBeNew) signUp.focus();
    });
  });
}

const refusals = { 401: t("account.wrong"), 409: t("account.taken") };
onSubmit("sign-in", (fields, choice) => api(`/v1/auth/${choice}`, "POST", fields, refusals));
onSubmit("delete-account", (fields) => api("/v1/auth/me", "DELETE", fields, refusals));

document.getElementById("sign-out")?.addEventListener("click", async () => {
  await api("/v1/auth/logout", "POST");
  startAfresh();
});

// Back can bring a page out of memory, as it was before someone signed out.
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  document.body.replaceChildren();
  location.reload();
});
