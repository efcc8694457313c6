// Requests to the web app. A refusal is thrown with the server's message, and whatever else it said.
export async function request(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Error(document.body.dataset.unreachable);
  });
  if (response.ok) return response;
  const fault = await response.json().catch(() => ({ error: document.body.dataset.unreachable }));
  throw Object.assign(new Error(fault.error), fault);
}

export const getJson = async (address) => (await request(address)).json();
