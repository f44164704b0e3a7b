import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

export const paths = {
  root,
  web: join(root, "web"),
  samples: join(root, "samples"),
  modules: join(root, "build/web/bin"),
  programs: join(root, "build/native/bin"),
  pictures: join(root, "build/pictures"),
  cache: join(root, "build/site-cache"),
  site: join(root, "build/site"),
};
