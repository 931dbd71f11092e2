"""The campaign's screens: one hub, whose main area shows the village, the road or a page."""
