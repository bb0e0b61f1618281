"""Released functions that the product itself no longer calls. `mkrules_moved` leads to them."""


def explanation_id(slug: str) -> str:
    """The id of the base rule that says what a trait, site or scenario is, if there is one."""
    return f"basics-{slug.removesuffix('-trait')}"
