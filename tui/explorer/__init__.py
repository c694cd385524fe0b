"""The Textual application. It turns keys into calls on the session, and draws what the session holds."""
