"""Each of these modules is one exercise. catalogue.py lists them."""
