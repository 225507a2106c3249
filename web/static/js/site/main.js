// The first script of the static site. Imports run in their order, so the page starts on the back end of the first.

import "./local.js";
import "../main.js";
import "./versions.js";
