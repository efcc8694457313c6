import { request } from "../server.js";

export const setup = JSON.parse(document.getElementById("console").dataset.setup);

// A refusal has the `line` and `column` of the fault where the server knows them.
export function post(path, body) {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": setup.csrf };
  return request(`/api/console/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
}

export const ask = async (path, body) => (await post(path, body)).json();
