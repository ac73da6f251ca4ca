"""The pictures of link previews. `parts` lays them out, for the build and for the browser alike."""
