"""Load and check the YAML that ships with the product."""
