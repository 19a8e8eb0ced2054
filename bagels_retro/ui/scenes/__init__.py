"""What fills the window, and the dialogs that lie over it."""
