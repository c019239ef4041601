import { drawFigures } from "../web/static/plots/figures.js";

drawFigures(document.body);
