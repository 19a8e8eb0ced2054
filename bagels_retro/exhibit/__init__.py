"""The unattended exhibit: settings, idle and attract policy, lock-down and recovery."""

import bagels_retro.ui  # noqa: F401  (it sets up the environment that pygame reads on import)
