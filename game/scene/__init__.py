"""What one viewer knows, as plain data: all that the window draws and a recording holds."""
