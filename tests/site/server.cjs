// Serves build/site as the plainest of hosts would: under a path, with no compression, and with a
// content type only for pages, scripts and styles.
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");

const SITE = path.resolve("build/site");
const UNDER = "/some/course/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

async function serve(folder = SITE) {
  const host = { asked: [], bytes: 0, breaks: /^$/ };
  const server = http.createServer((request, response) => {
    const name = decodeURI(new URL(request.url, host.url).pathname);
    const file = path.join(folder, name.slice(UNDER.length).replace(/(^|\/)$/, "$1index.html"));
    host.asked.push(name);
    if (!name.startsWith(UNDER) || !fs.existsSync(file)) return response.writeHead(404).end();
    const bytes = fs.readFileSync(file);
    response.writeHead(200, { "Content-Type": TYPES[path.extname(file)] ?? "application/octet-stream" });
    if (host.breaks.test(name)) return response.write(bytes.subarray(0, 1000), () => response.destroy());
    host.bytes += bytes.length;
    response.end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${UNDER}`;
  host.close = () => (server.close(), server.closeAllConnections());
  return host;
}

module.exports = { SITE, serve };
