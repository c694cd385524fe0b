"""What the panels, the browser's rows and the status line say."""
