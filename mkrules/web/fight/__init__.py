"""The fight form: what was typed, the changes that its buttons ask for, and what it offers."""
