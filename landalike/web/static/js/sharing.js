// Taking a search away: as files, as code, or as a link.

import { call, request } from "./api.js";
import { $, all, html } from "./dom.js";
import { reporting } from "./errors.js";
import { address, query } from "./state.js";

async function copy(text, button) {
  // Browsers offer the clipboard only on localhost and over HTTPS.
  if (!navigator.clipboard) return copyBySelection(text, button);
  await navigator.clipboard.writeText(text);
  confirmCopy(button);
}

function copyBySelection(text, button) {
  const field = html("textarea", {}, text);
  button.after(field);
  field.select();
  if (document.execCommand("copy")) confirmCopy(button);
  field.remove();
  button.focus();
}

function confirmCopy(button) {
  const label = button.lastChild;
  button.dataset.label ??= label.textContent;
  label.textContent = "Copied";
  setTimeout(() => (label.textContent = button.dataset.label), 1500);
}

async function download({ currentTarget: button }) {
  button.ariaBusy = true;
  try {
    const response = await request(button.dataset.file, query());
    const href = URL.createObjectURL(await response.blob());
    html("a", { href, download: button.dataset.file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } finally {
    button.ariaBusy = false;
    $("#downloads").close();
  }
}

async function showCode() {
  const { python, sql, no_sql } = await call("code", query());
  $("#python").textContent = python;
  $("#sql").textContent = sql;
  $("#no-sql").textContent = no_sql;
  $("#sql").hidden = $("[data-copy=sql]").hidden = !sql;
  $("#code").showModal();
}

$("#share").addEventListener("click", reporting(() => copy(address(), $("#share"))));
$("#open-code").addEventListener("click", reporting(showCode));
$("#open-downloads").addEventListener("click", () => $("#downloads").showModal());
for (const button of all("[data-file]")) button.addEventListener("click", reporting(download));
for (const button of all("[data-copy]")) {
  button.addEventListener("click", reporting(() => copy($(`#${button.dataset.copy}`).textContent, button)));
}
for (const button of all("[data-closes]")) button.addEventListener("click", () => button.closest("dialog").close());
