// The viewer's subjects run in one process, so that they share a server and a browser.

import "./viewer/home.mjs";
import "./viewer/playing.mjs";
import "./viewer/panels.mjs";
import "./viewer/thoughts.mjs";
import "./viewer/actor.mjs";
import "./viewer/history.mjs";
import "./viewer/jobs.mjs";
import "./viewer/place.mjs";
