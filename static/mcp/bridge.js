// The view's end of the MCP Apps protocol: JSON-RPC with the host, over postMessage.

class Bridge {
  #waiting = new Map();
  #lastId = 0;
  #handlers;

  /** `handlers` maps each of the host's notifications to a function of its parameters. */
  constructor(handlers) {
    this.#handlers = new Map(Object.entries(handlers));
    addEventListener("message", ({ source, data }) => {
      if (source === parent && data?.jsonrpc === "2.0") this.#receive(data);
    });
  }

  initialize() {
    return this.request("ui/initialize", {
      protocolVersion: "2026-01-26",
      appInfo: { name: "GiftGenius", version: "1" },
      appCapabilities: { availableDisplayModes: ["inline"] },
    });
  }

  request(method, params) {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      this.#post({ id, method, params });
    });
  }

  notify(method, params = {}) {
    this.#post({ method, params });
  }

  #post(message) {
    parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
  }

  #receive({ id, method, params, result, error }) {
    if (method === undefined) {
      const caller = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (error) caller?.reject(error);
      else caller?.resolve(result);
    } else if (id === undefined) {
      this.#handlers.get(method)?.(params);
    } else if (method === "ping" || method === "ui/resource-teardown") {
      this.#post({ id, result: {} });
    } else {
      this.#post({ id, error: { code: -32601, message: "Method not found" } });
    }
  }
}
