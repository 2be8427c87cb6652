// Calls of the server. A refusal becomes an Error that holds the server's own sentence.

export async function request(path, body, signal) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, { ...post, signal }).catch((error) => {
    throw signal?.aborted ? error : new Error("The server does not answer. Is landalike serve still running?");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.error ?? `The server answered ${response.status} ${response.statusText}.`);
}

export const call = async (...given) => (await request(...given)).json();

/** A function that gives a new abort signal, and aborts the one before: only the newest answer counts. */
export function newest() {
  let controller;
  return () => {
    controller?.abort();
    controller = new AbortController();
    return controller.signal;
  };
}

export function pictureUrl(path, { name, version }, more = {}) {
  return `api/${path}?${new URLSearchParams({ layer: name, version, ...more })}`;
}
