"""Distil the plan scorer's word vectors from all-MiniLM-L6-v2 (Apache-2.0).

    pip install huggingface_hub onnxruntime safetensors "tokenizers<0.23"
    python scripts/build_word_vectors.py harness/dictionary/vectors.npz

A word's vector joins the model's output for that word alone with its input embedding. The model's
vocabulary is topped up from RoBERTa's (MIT), whose order also says how common each word is.
A rebuilt table can differ in its last digit, so it counts as a new version of the scorer.
"""

import argparse
import json
import re
from collections import defaultdict
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
ONNX_EXPORT = "Xenova/all-MiniLM-L6-v2"
RANKED_WORDS = "FacebookAI/roberta-base"

DIMENSIONS = 256
SHARED_AXES = 3  # dropped, because they make all common words look alike
OUTPUT_WEIGHT = 1.2  # against 1 for the input embedding
LENGTH = 40  # of a stored vector, which leaves about 3.5 bits for each number
HALF_WEIGHT_RANK = 1000
BATCH = 256

Matrix = NDArray[np.float64]


def word_ranks() -> dict[str, int]:
    """Each word's place in a vocabulary that is sorted by frequency."""
    vocabulary = json.loads(Path(hf_hub_download(RANKED_WORDS, "vocab.json")).read_bytes())
    ranks: dict[str, int] = {}
    for token in sorted(vocabulary, key=vocabulary.get):
        if re.fullmatch("Ġ[A-Za-z]{2,}", token):
            ranks.setdefault(token[1:].lower(), vocabulary[token])
    return ranks


def model_outputs(sentences: list[list[int]]) -> Matrix:
    """The model's mean-pooled embedding of each list of token ids."""
    session = onnxruntime.InferenceSession(hf_hub_download(ONNX_EXPORT, "onnx/model.onnx"))
    by_length = defaultdict(list)
    for row, ids in enumerate(sentences):
        by_length[len(ids)].append(row)
    outputs = {}
    for rows in by_length.values():
        for start in range(0, len(rows), BATCH):
            batch = rows[start : start + BATCH]
            ids_in = np.array([sentences[row] for row in batch])
            feed = {
                "input_ids": ids_in,
                "attention_mask": np.ones_like(ids_in),
                "token_type_ids": np.zeros_like(ids_in),
            }
            outputs.update(zip(batch, session.run(None, feed)[0].mean(axis=1), strict=True))
    return np.array([outputs[row] for row in range(len(sentences))], dtype=np.float64)


def unit(rows: Matrix) -> Matrix:
    scaled: Matrix = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    return scaled


def build(target: Path) -> None:
    tokenizer = Tokenizer.from_file(hf_hub_download(ONNX_EXPORT, "tokenizer.json"))
    tokenizer.no_padding()
    ranks = word_ranks()
    pieces = {
        token: [number]
        for token, number in tokenizer.get_vocab().items()
        if re.fullmatch("(##)?[a-z]+", token)
    }
    for word in ranks.keys() - pieces.keys():
        pieces[word] = tokenizer.encode(word, add_special_tokens=False).ids
    words = sorted(pieces)

    first, last = tokenizer.token_to_id("[CLS]"), tokenizer.token_to_id("[SEP]")
    outputs = model_outputs([[first, *pieces[word], last] for word in words])
    weights = load_file(hf_hub_download(MODEL, "model.safetensors"))
    embeddings = weights["embeddings.word_embeddings.weight"]
    inputs = np.array([embeddings[pieces[word]].sum(axis=0) for word in words])

    joined = np.hstack([OUTPUT_WEIGHT * unit(outputs), unit(inputs)])
    rank = np.array([ranks.get(word, max(ranks.values())) for word in words])
    frequency = 1 / (rank + HALF_WEIGHT_RANK)
    joined -= np.average(joined, axis=0, weights=frequency)
    spread = (joined * frequency[:, None]).T @ joined
    axes = np.linalg.eigh(spread).eigenvectors[:, ::-1][:, SHARED_AXES : SHARED_AXES + DIMENSIONS]
    np.savez_compressed(
        target,
        words=np.frombuffer("\n".join(words).encode(), np.uint8),
        vectors=np.round(LENGTH * unit(joined @ axes)).astype(np.int8),
        weights=np.ceil(100 * rank / (rank + HALF_WEIGHT_RANK)).astype(np.uint8),
    )
    print(f"{len(words)} words, {target.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Distil the plan scorer's word vectors.")
    parser.add_argument("target", type=Path, help="the .npz file to write")
    build(parser.parse_args().target)
