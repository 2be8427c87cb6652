import { $ } from "./dom.js";

export function showError(error) {
  if (error.name === "AbortError") return;
  $("#error").hidden = false;
  $("#error span").textContent = error.message;
}

export function clearError() {
  $("#error").hidden = true;
}

/** An event handler whose failure the user gets to read. */
export function reporting(work) {
  return async (...given) => {
    try {
      await work(...given);
    } catch (error) {
      showError(error);
    }
  };
}

$("#error button").addEventListener("click", clearError);
