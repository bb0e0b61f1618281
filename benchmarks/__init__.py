"""Accuracy, speed and load, measured outside the tests."""
