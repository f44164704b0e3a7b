// Serves build/site to this machine only, and prints its address.
import { existsSync } from "node:fs";
import { paths } from "./generator/paths.ts";
import { serveSite } from "./generator/server.ts";

if (!existsSync(paths.site)) {
  console.error("There is no site yet. Build it with ./run build.");
  process.exit(2);
}
const port = Number(process.env.PORT || 8080);
const { address } = await serveSite(port).catch(() => {
  console.error(`Port ${process.env.PORT || port} cannot be used, so a free one was taken.`);
  return serveSite(0);
});
console.log(address);
