"""The pictured hardware. Machines draw, and know no rules."""
