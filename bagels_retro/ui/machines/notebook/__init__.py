"""The notebook and its desk."""
