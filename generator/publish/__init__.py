"""Pages, feeds, forum posts and the preview server."""
