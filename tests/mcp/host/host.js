// A chat host in miniature: the official client and bridge, and a sandboxed frame for the view.

import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import {
  AppBridge,
  PostMessageTransport,
  getToolUiResourceUri,
} from "@modelcontextprotocol/ext-apps/app-bridge";

const INFO = { name: "test-host", version: "1" };
const CAPABILITIES = {
  openLinks: {},
  serverTools: {},
  updateModelContext: { text: {} },
  viewState: { maxBytes: 1000 },
};

/** As the specification tells hosts to build it. */
function policyFor({ resourceDomains = [] }) {
  const domains = resourceDomains.join(" ");
  return `default-src 'none'; script-src 'unsafe-inline' ${domains};
    style-src 'unsafe-inline' ${domains}; img-src data: ${domains}`;
}

class Host {
  client = new Client(INFO);
  links = [];
  contexts = [];
  errors = [];
  viewState = null;
  refusesLinks = false;

  async connect() {
    await this.client.connect(new StreamableHTTPClientTransport(new URL("/mcp", location)));
    [this.tool] = (await this.client.listTools()).tools;
  }

  /** What the host's model does. */
  async call(args) {
    return (this.result = await this.client.callTool({ name: this.tool.name, arguments: args }));
  }

  async openView({ context = {}, capabilities = CAPABILITIES, csp }) {
    await this.bridge?.teardownResource({});
    await this.bridge?.close();
    const read = await this.client.readResource({ uri: getToolUiResourceUri(this.tool) });
    const [{ text, _meta }] = read.contents;

    const frame = document.createElement("iframe");
    frame.sandbox = "allow-scripts";
    document.body.replaceChildren(frame);
    const hostContext = { ...context, viewState: this.viewState };
    const bridge = (this.bridge = new AppBridge(this.client, INFO, capabilities, { hostContext }));
    bridge.onerror = (error) => this.errors.push(String(error));
    bridge.onsizechange = ({ height }) => (frame.style.height = `${height}px`);
    bridge.onupdatemodelcontext = async ({ content }) => (this.contexts.push(content[0].text), {});
    bridge.onsetviewstate = async ({ state }) => ((this.viewState = state), {});
    bridge.onopenlink = async ({ url }) => (this.links.push(url), { isError: this.refusesLinks });

    const initialized = new Promise((resolve) => (bridge.oninitialized = resolve));
    await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
    const policy = policyFor(csp ?? _meta.ui.csp);
    frame.srcdoc = text.replace(
      "<head>",
      `<head><meta http-equiv="Content-Security-Policy" content="${policy}">`,
    );
    await initialized;
    this.setTheme(context.theme ?? "light");
  }

  setTheme(theme) {
    document.documentElement.style.colorScheme = theme;
    return this.bridge.sendHostContextChange({ theme });
  }

  showResult() {
    return this.bridge.sendToolResult(this.result);
  }
}

window.host = new Host();
