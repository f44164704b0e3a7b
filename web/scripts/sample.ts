// A sample's page. The first figure follows the address; any others start from their own queries.
import { followInAddress, followLinks } from "../figure/address.ts";
import { whenOnScreen } from "../figure/dom.ts";
import { mountFigure } from "../figure/mount.ts";
import { showSourceOnDemand } from "../figure/source.ts";
import { enlivenLesson } from "../lesson/start.ts";

const [main, ...others] = document.querySelectorAll<HTMLElement>(".figure");
const embedded = document.documentElement.classList.contains("embed");
const figure = mountFigure(main, location.search);
figure.keepsSize = embedded;
void figure.ready.then(() => {
  followInAddress(figure);
  followLinks(figure);
});
// Until another is reached, the main figure has the GL canvas to itself and nothing else is downloaded.
const waiting = new Set(others);
for (const root of others)
  whenOnScreen(root, (onScreen) => onScreen && waiting.delete(root) && mountFigure(root));
if (!embedded) enlivenLesson();
void showSourceOnDemand();
