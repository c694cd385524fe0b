"""The two main screens, the help and the dialogs."""
