"""The MessagePad and its screen."""
