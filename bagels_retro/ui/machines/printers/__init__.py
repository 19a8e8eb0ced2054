"""The terminals that print on paper."""
