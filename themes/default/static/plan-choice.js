// Leads on to the planner of the reader's club, with the player whom he wants to try.
"use strict";

for (const link of document.querySelectorAll("#planners a")) {
  link.hash = location.hash;
  if (link.dataset.club === window.united?.get("club")) location.replace(link.href);
}
