"""How each family of programs judges a guess, step by step. The statements are not copied."""
