// Gives each screen an entry in the browser's history, so that Back goes back a screen and a reload finds its place.

import { decode } from "./bridge.js";
import { send } from "./events.js";

// A `Place` of app/mod.rs. Each entry's state is one too.
let place;
// Whether the next step through the history is ours, and not the player's.
let stepping = false;

const depthOfEntry = () => history.state?.depth ?? 0;

function follow() {
  if (stepping) return;
  if (depthOfEntry() > place.depth) {
    stepping = true;
    return history.go(place.depth - depthOfEntry());
  }
  try {
    for (let depth = depthOfEntry() + 1; depth <= place.depth; depth++) history.pushState({ depth, sitting: null }, "");
    history.replaceState(place, "");
  } catch {
    // Safari limits how often the history may change. The next change of screen catches up.
  }
}

/** Takes the fragment off the link, or a reload would open it again. One that came in mid-game made an entry. */
export function dropFragment() {
  history.replaceState(place ? { depth: place.depth + 1, sitting: null } : null, "", location.pathname + location.search);
}

export function places() {
  const reloadedAt = location.hash ? null : history.state;
  addEventListener("popstate", () => {
    const wasOurs = stepping;
    stepping = false;
    if (!place || location.hash) return;
    if (!wasOurs && depthOfEntry() < place.depth) send("Back");
    else follow();
  });
  return {
    reloadedAt: () => reloadedAt && JSON.stringify(reloadedAt),
    setPlace(_, bytes) {
      place = JSON.parse(decode(bytes));
      follow();
    },
  };
}
