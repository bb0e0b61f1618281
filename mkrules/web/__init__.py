"""The Flask application: its pages and its JSON API."""
