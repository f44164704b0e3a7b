// A sample's page. The first figure follows the address; any others start from their own queries.
import { followInAddress, followLinks } from "../figure/address.ts";
import { mountFigure } from "../figure/mount.ts";
import { showSourceOnDemand } from "../figure/source.ts";

const [main, ...others] = document.querySelectorAll<HTMLElement>(".figure");
const embedded = document.documentElement.classList.contains("embed");
const figure = mountFigure(main, location.search);
figure.keepsSize = embedded;
void figure.ready.then(() => {
  followInAddress(figure);
  followLinks(figure);
});
if (!embedded) for (const root of others) mountFigure(root);
void showSourceOnDemand();
