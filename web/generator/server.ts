import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { paths } from "./paths.ts";

/** Serves build/site on localhost, under `base`. Port 0 is any free port. */
export async function serveSite(port: number, base = "/"): Promise<{ server: Server; address: string }> {
  const files = sirv(paths.site, { dev: true, etag: true });
  const server = createServer((request, response) => {
    const [, path, query] = /^([^?]*)(.*)$/s.exec(request.url ?? "") ?? [];
    if (!path.startsWith(base)) return response.writeHead(404).end();
    // A page's links are relative to its folder, so its address must end in a slash.
    const folder = /\/([\w-]+)$/.exec(path)?.[1];
    if (folder) return response.writeHead(302, { location: `${folder}/${query}` }).end();
    request.url = path.slice(base.length - 1) + query;
    return files(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}` };
}
