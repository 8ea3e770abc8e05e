// The draft's photo and location.

import { el } from "/static/js/dom.js";
import { photo } from "./controls.js";
import { pinMap } from "./pin.js";
import { t } from "./words.js";

const LARGEST_PHOTO_MIB = 25;
const LOCATING_MS = 15_000;

/**
 * @typedef {(path: string, method: string, body?: object, refusal?: string) => Promise<unknown>} Send
 * @param {Send} send
 * @param {(action: () => Promise<unknown>) => Promise<boolean>} attempt
 */
export function attachments(send, attempt) {
  const picker = el("input", {
    type: "file",
    accept: "image/*,.heic,.heif",
    hidden: true,
    ariaLabel: t("photo.label"),
  });
  picker.onchange = () =>
    attempt(() => {
      const [file] = picker.files ?? [];
      picker.value = "";
      if (file.size > LARGEST_PHOTO_MIB * 2 ** 20)
        throw new Error(t("photo.too_large", { size: LARGEST_PHOTO_MIB }));
      const body = new FormData();
      body.append("file", file);
      return send("/photo", "POST", body, t("photo.unreadable"));
    });
  const photoButton = el("button");
  const locationButton = el("button");
  const shown = el("div", { className: "city-attached" });
  const pinButton = el("button", {}, t("location.pin"));
  const actions = [photoButton, locationButton, pinButton, picker];
  const buttons = el("div", { className: "city-actions" }, ...actions);
  const map = pinMap((location) => attempt(() => send("", "PATCH", { location })));
  let isAskedFor = false;

  /** @param {any} state */
  function updateMap(state) {
    const spot = state?.location ?? state?.approximate ?? null;
    pinButton.hidden = Boolean(spot || isAskedFor);
    map.element.hidden = !pinButton.hidden;
    if (pinButton.hidden) map.show(spot, !state?.location, state?.draft.city);
    pinButton.onclick = () => {
      isAskedFor = true;
      updateMap(state);
    };
  }

  /** @param {any} state */
  function update(state) {
    photoButton.textContent = state?.photo ? t("photo.remove") : t("photo.add");
    photoButton.onclick = () =>
      state?.photo ? attempt(() => send("/photo", "DELETE")) : picker.click();
    locationButton.textContent = state?.location ? t("location.remove") : t("location.add");
    locationButton.onclick = () =>
      attempt(async () => send("", "PATCH", { location: state?.location ? null : await here() }));
    if (state?.complaint_id && !state.asking) isAskedFor = false;
    updateMap(state);
    const key = state?.photo ?? "";
    if (shown.dataset.key === key) return;
    shown.dataset.key = key;
    shown.replaceChildren(...(state?.photo ? [photo(state.photo)] : []));
  }

  return { nodes: [shown, map.element, buttons], update, close: map.close };
}

/** @returns {Promise<{latitude: number, longitude: number}>} */
function here() {
  return new Promise((resolve, reject) =>
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude } }) => resolve({ latitude, longitude }),
      (error) => {
        const isRefused = error.code === error.PERMISSION_DENIED;
        reject(new Error(t(isRefused ? "location.refused" : "location.not_found")));
      },
      { enableHighAccuracy: true, timeout: LOCATING_MS },
    ),
  );
}
