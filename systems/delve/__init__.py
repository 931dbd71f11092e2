"""The dungeon crawl. `visit` enters and leaves a site, and `sites` raises one and puts it away."""
