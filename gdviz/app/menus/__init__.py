"""This package declares the menus, and the commands that they and the keys give."""
