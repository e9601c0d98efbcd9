"""What lessons 09 to 14 build, on the State of the Union addresses, beside gensim and SciPy."""

from collections import Counter
from collections.abc import Callable

import numpy as np
from gensim.models import FastText, Phrases
from scipy.linalg import orthogonal_procrustes
from scipy.sparse.linalg import svds

from w2v_helpers import corpus_file, course_vectors, load_corpus
from w2v_helpers.change import procrustes
from w2v_helpers.contextual import find_uses
from w2v_helpers.count_models import count_pairs, glove_weight, ppmi, svd_vectors
from w2v_helpers.fasttext import train_pieces
from w2v_helpers.own_text import OwnText
from w2v_helpers.subwords import char_ngrams, merge_phrases, phrase_scores
from w2v_helpers.twins import plant_twins

from .measure import growth_table

# The settings of `train_pieces`. It hashes nothing, so gensim gets few rows to set up.
FASTTEXT = {"sg": 1, "vector_size": 64, "sample": 1e-4, "alpha": 0.05, "epochs": 1}
FASTTEXT |= {"workers": 1, "bucket": 100_000}


def jobs(n: int) -> dict[str, Callable[[], object]]:
    """Each function on `n` tokens. A table of counts has 4 cells a token."""
    tokens, path = load_corpus("sotu", n), corpus_file("sotu", n)
    sentences = [tokens[i : i + 1000] for i in range(0, n, 1000)]
    words = [word for word, _ in Counter(tokens).most_common(int(2 * n**0.5))]
    word_to_id = {word: i for i, word in enumerate(words)}
    corpus = np.array([word_to_id[word] for word in tokens if word in word_to_id])
    counts = count_pairs(corpus, len(words))
    association, phrases = ppmi(counts), set(phrase_scores(tokens, 20))
    A, B = np.random.default_rng(0).normal(size=(2, n // 50, 100))
    return {
        "load_corpus": lambda: load_corpus("sotu", n),
        "course_vectors": lambda: course_vectors("sotu", n),
        "OwnText": lambda: OwnText(path),
        "plant_twins": lambda: plant_twins(tokens, words[:20], [5, 20], 0),
        "count_pairs": lambda: count_pairs(corpus, len(words)),
        "ppmi": lambda: ppmi(counts),
        "glove_weight": lambda: glove_weight(counts),
        "svd_vectors": lambda: svd_vectors(association, 100),
        "scipy svds": lambda: svds(association, 100),
        "phrase_scores": lambda: phrase_scores(tokens),
        "gensim Phrases": lambda: Phrases(sentences),
        "merge_phrases": lambda: merge_phrases(tokens, phrases),
        "train_pieces": lambda: train_pieces(tokens, lambda w: [w, *char_ngrams(w)], epochs=1),
        "gensim FastText": lambda: FastText(sentences, **FASTTEXT),
        "procrustes": lambda: procrustes(A, B),
        "scipy orthogonal_procrustes": lambda: orthogonal_procrustes(A, B),
        "find_uses": lambda: find_uses("energy", tokens, 10),
    }


def main() -> None:
    growth_table(jobs, 150_000, repeat=3)
