"""A lesson is a list of pages, each with a scene, its words, and a beat for each press of the clicker."""
