// The API's reference page, made from its OpenAPI description.

import { $, html } from "./dom.js";

const MOST_SHOWN = 4000;
const [spec, { layers = [] }] = await Promise.all(["openapi.json", "api/layers"].map(async (url) => (await fetch(url)).json()));
const nameOf = (schema) => schema.$ref.split("/").pop();

function typeOf(schema) {
  const choices = schema.anyOf ?? schema.oneOf;
  const joined = (items, between) => items.flatMap((item, number) => [number ? between : "", ...typeOf(item)]);
  if (schema.$ref) return [html("a", { href: `#${nameOf(schema)}` }, nameOf(schema))];
  if (choices) return joined(choices, " | ");
  if (schema.prefixItems) return ["[", ...joined(schema.prefixItems, ", "), "]"];
  if (schema.items) return [...typeOf(schema.items), "[]"];
  if (schema.const ?? schema.enum) return [[schema.const ?? schema.enum].flat().map((each) => `"${each}"`).join(" | ")];
  return [schema.type];
}

function fieldTable(fields) {
  const row = ({ name, schema, required }) => {
    const notes = [schema.description, required && "Required.", "default" in schema && `Default: ${JSON.stringify(schema.default)}.`];
    const cells = [html("code", {}, name), html("code", {}, typeOf(schema)), notes.filter(Boolean).join(" ")];
    return html("tr", {}, cells.map((cell) => html("td", {}, cell)));
  };
  return fields?.length && html("table", {}, fields.map(row));
}

function sampleBody(schema) {
  const { properties, required } = spec.components.schemas[nameOf(schema)];
  const sample = required.map((name) => [name, name === "layer" ? layers[0]?.name : properties[name].examples[0]]);
  return JSON.stringify(Object.fromEntries(sample));
}

function trial(method, path, parameters = [], body) {
  const needed = parameters.filter((each) => each.required && each.in === "query");
  const search = new URLSearchParams(needed.map(({ name }) => [name, name === "layer" ? layers[0]?.name : 100]));
  const url = html("input", { value: path.slice(1) + (search.size ? `?${search}` : ""), "aria-label": "Path" });
  const text = body && html("textarea", { rows: 3, "aria-label": "Body" }, sampleBody(body));
  const answer = html("pre", { hidden: "" });

  async function onclick() {
    const response = await fetch(url.value, { method, body: text?.value, headers: { "Content-Type": "application/json" } });
    const file = await response.blob();
    const said = file.type.includes("json") ? JSON.stringify(JSON.parse(await file.text()), null, 1) : `${file.size} bytes of ${file.type}`;
    answer.textContent = `${response.status} ${said.slice(0, MOST_SHOWN)}${said.length > MOST_SHOWN ? "…" : ""}`;
    answer.hidden = false;
  }

  return html("details", {}, html("summary", {}, "Try it"), url, text, html("button", { onclick }, "Send"), answer);
}

function operation(path, method, { description, parameters, requestBody, responses }) {
  const body = requestBody?.content["application/json"].schema;
  const [[mediaType, { schema }]] = Object.entries(responses[200].content);
  return html(
    "section",
    {},
    html("h3", {}, html("b", {}, method.toUpperCase()), " ", path),
    html("p", {}, description),
    html("p", { class: "quiet" }, body && ["Takes ", ...typeOf(body), ". "], "Gives ", schema ? typeOf(schema) : mediaType, "."),
    fieldTable(parameters),
    trial(method, path, parameters, body),
  );
}

function model([name, { description, properties, required = [] }]) {
  const fields = Object.entries(properties).map(([field, schema]) => ({ name: field, schema, required: required.includes(field) }));
  return html("section", { id: name }, html("h3", {}, name), description && html("p", {}, description), fieldTable(fields));
}

$("#description").textContent = spec.info.description;
$("#operations").append(
  ...Object.entries(spec.paths).flatMap(([path, methods]) => Object.entries(methods).map((each) => operation(path, ...each))),
);
$("#models").append(...Object.entries(spec.components.schemas).map(model));
