"""Sentence vectors from MiniLM, run with ONNX Runtime."""

import hashlib
import logging
import os
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

# Both libraries report usage by default and read these as they load, so we import them later.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
DIMENSIONS = 384
Vectors = NDArray[np.float32]

_WEIGHTS, _VOCABULARY = "onnx/model_quantized.onnx", "tokenizer.json"
_SHA256 = {
    _WEIGHTS: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    _VOCABULARY: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
_LONGEST_INPUT = 128
_SECONDS_TO_REACH_THE_HUB = 4


class ModelUnavailableError(Exception):
    pass


class Encoder:
    def __init__(self) -> None:
        """Load the model, downloading it first if need be."""
        if find_spec("onnxruntime") is None:
            raise ModelUnavailableError("onnxruntime is not installed")
        try:
            self._load(_intact_file(_WEIGHTS), _intact_file(_VOCABULARY))
        except ModelUnavailableError:
            raise
        except Exception as error:  # The hub, its HTTP client and the runtime share no base class.
            raise ModelUnavailableError(type(error).__name__) from error

    def _load(self, model: str, vocabulary: str) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        # Builds that trace through Windows itself ignore the variable.
        onnxruntime.disable_telemetry_events()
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


def _intact_file(name: str) -> str:
    from huggingface_hub import try_to_load_from_cache

    cached = try_to_load_from_cache(MODEL, name, revision=REVISION)
    if isinstance(cached, str) and _is_intact(name, cached):
        return cached
    downloaded = _download(name)
    if not _is_intact(name, downloaded):
        raise ModelUnavailableError(f"{name} arrived damaged")
    return downloaded


def _is_intact(name: str, path: str) -> bool:
    """Loading is no proof: damaged weights load, and give wrong vectors."""
    with Path(path).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == _SHA256[name]


def _download(name: str) -> str:
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    # A download retries for minutes. This fails at once where there is no network.
    url = hf_hub_url(MODEL, name, revision=REVISION)
    get_hf_file_metadata(url, token=False, timeout=_SECONDS_TO_REACH_THE_HUB)
    # The model is public, and a stored token would tell the hub who is asking.
    return hf_hub_download(MODEL, name, revision=REVISION, token=False, force_download=True)
