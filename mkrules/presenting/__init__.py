"""What the web and the terminal both show. Nothing here knows Flask."""
