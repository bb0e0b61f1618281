"""Answer free text: weigh the evidence, and judge how sure the result is."""
