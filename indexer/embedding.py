"""Sentence vectors from MiniLM, run with ONNX Runtime."""

import logging

import numpy as np
from numpy.typing import NDArray

MODEL = "Xenova/all-MiniLM-L6-v2"
DIMENSIONS = 384
Vectors = NDArray[np.float32]

_FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
_LONGEST_INPUT = 128
_SECONDS_TO_REACH_THE_HUB = 4


class ModelUnavailableError(Exception):
    pass


class Encoder:
    def __init__(self) -> None:
        """Load the model, downloading it first if need be."""
        try:
            self._load(*_cached_files() or _downloaded_files())
        except Exception as error:  # The hub, its HTTP client and the runtime share no base class.
            raise ModelUnavailableError(type(error).__name__) from error

    def _load(self, model: str, vocabulary: str) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        tokenizer = Tokenizer.from_file(vocabulary)
        tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=_LONGEST_INPUT)
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        # One thread a question: a server's parallelism comes from its requests.
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])

    def encode(self, text: str) -> Vectors:
        """One text at a time: in a quantised model a batch would change its members' vectors."""
        ids = np.array(
            [self._tokenizer.encode(text.encode(errors="replace").decode()).ids], np.int64
        )
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": ids * 0}
        vector: Vectors = self._session.run(None, inputs)[0][0].mean(axis=0)
        return vector / np.linalg.norm(vector)


def _cached_files() -> list[str]:
    from huggingface_hub import try_to_load_from_cache

    found = [
        path for file in _FILES if isinstance(path := try_to_load_from_cache(MODEL, file), str)
    ]
    return found if len(found) == len(_FILES) else []


def _downloaded_files() -> list[str]:
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    # A download retries for minutes. This fails at once where there is no network.
    get_hf_file_metadata(hf_hub_url(MODEL, _FILES[0]), timeout=_SECONDS_TO_REACH_THE_HUB)
    return [hf_hub_download(MODEL, file) for file in _FILES]
