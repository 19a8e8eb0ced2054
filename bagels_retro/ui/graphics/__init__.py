"""Geometry, paint, fonts, glyphs and ink."""
