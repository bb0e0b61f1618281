"""A reference fight states only part of its outcome."""


def cut_to(got, expected):
    if isinstance(expected, dict):
        return {key: cut_to(got[key], value) for key, value in expected.items()}
    if isinstance(expected, list):
        return [cut_to(*pair) for pair in zip(got, expected, strict=True)]
    return got
