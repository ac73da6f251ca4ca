"""A module per kind of page. `publish.site` lists them."""
