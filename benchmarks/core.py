"""What the core lessons build, on a usual input and on one ten times as large."""

from collections.abc import Callable

import numpy as np
import torch
from torch.utils.data import DataLoader

import w2v_helpers as w2v

from .measure import growth_table

V, D = 500, 64


def jobs(n: int) -> dict[str, Callable[[], object]]:
    """Each function on `n` tokens, or on a tenth as many examples where it makes (N, V) arrays."""
    rng = np.random.default_rng(0)
    corpus, counts = rng.zipf(1.3, n) % V, rng.integers(1, 1000, n)
    text = " ".join(f"w{i}" for i in corpus)
    contexts, targets = w2v.create_contexts_target(corpus[: n // 10], 2)
    x, W_in, W_out = w2v.one_hot(contexts, V), rng.normal(size=(V, D)), rng.normal(size=(D, V))
    scores, grad = w2v.cbow_forward(x, W_in, W_out), rng.normal(size=(n, D))
    probs, cbow, skipgram = w2v.softmax(scores), w2v.SimpleCBOW(V, D), w2v.SkipGram(V, D)
    loader = DataLoader(w2v.CBOWDataset(contexts, targets), batch_size=64)
    optimizer = torch.optim.SGD(cbow.parameters(), lr=0.1)
    batch = [torch.randint(V, (n // 16, width)) for width in (16, 16, 5)]
    negative_cbow, words, wide = w2v.NegativeCBOW(V, D), text.split(), w2v.SkipGram(n // 10, D)
    ids = torch.tensor(contexts), torch.tensor(targets)
    negatives, japanese = torch.randint(V, (len(targets), 5)), "吾輩は猫である。" * (n // 6)
    return {
        "count_word": lambda: w2v.count_word(words, "w1"),
        "tokenize": lambda: w2v.tokenize(text),
        "tokenize_japanese": lambda: w2v.tokenize_japanese(japanese),
        "preprocess": lambda: w2v.preprocess(text),
        "one_hot": lambda: w2v.one_hot(contexts, V),
        "cooccurrence": lambda: w2v.cooccurrence(corpus, V, 2),
        "cosine_similarity": lambda: w2v.cosine_similarity(corpus, counts),
        "create_contexts_target": lambda: w2v.create_contexts_target(corpus, 2),
        "skipgram_pairs": lambda: w2v.skipgram_pairs(corpus, 5),
        "cbow_forward": lambda: w2v.cbow_forward(x, W_in, W_out),
        "softmax": lambda: w2v.softmax(scores),
        "cross_entropy": lambda: w2v.cross_entropy(probs, targets),
        "cbow_gradients": lambda: w2v.cbow_gradients(x, targets, W_in, W_out),
        "embedding_backward": lambda: w2v.embedding_backward(corpus, grad, V),
        "noise_distribution": lambda: w2v.noise_distribution(counts),
        "keep_probability": lambda: w2v.keep_probability(counts),
        "train_epoch": lambda: w2v.train_epoch(cbow, loader, optimizer),
        "training_step": lambda: w2v.training_step(cbow, *ids, optimizer),
        "learn_vectors": lambda: w2v.learn_vectors(" ".join(words[: n // 10]), epochs=1),
        "full_softmax_loss": lambda: w2v.full_softmax_loss(cbow, *ids).backward(),
        "NegativeCBOW": lambda: w2v.negative_sampling_loss(*negative_cbow(*ids, negatives)),
        "input_vectors": lambda: w2v.input_vectors(wide),
        "output_vectors": lambda: w2v.output_vectors(wide),
        "skipgram_loss": lambda: w2v.skipgram_loss(skipgram, *batch).backward(),
        "small_world": lambda: w2v.small_world(sentences=n // 10),
    }


def main() -> None:
    growth_table(jobs, 15_000, repeat=5)
